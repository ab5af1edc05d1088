//! The lit cards at the foot of the sidebar, for what awaits the player.

use bevy_egui::egui::{Margin, Rect, Response, Ui};
use rules::{Observation, ProgressView};
use session::{Intent, Modal, Run};
use traps::Tells;

use super::View;
use crate::kit::card::Card;
use crate::kit::{layout, text};
use crate::theme::{GOLD, GOLD_LIGHT, TEXT, WHITE};

/// From one call to the next.
const PITCH: f32 = 44.0;

/// A title, a remark, the stable name of the key that answers it, and what that does.
struct Call<'a>(&'a str, &'static str, &'static str, Intent);

/// Stacks them up from the foot of `room`, and gives the room left.
pub(super) fn show(ui: &mut Ui, mut room: Rect, view: &mut View) -> Rect {
    if view.watching {
        return room;
    }
    let seen = view.seen;
    // Only the most pressing of these, or they would crowd the sidebar out.
    let at_hand = scene(seen)
        .or_else(|| landmark(seen))
        .or_else(|| find(view.run))
        .or_else(|| tell(seen))
        .or_else(|| insight(seen));
    for Call(title, remark, action, intent) in advancement(seen).into_iter().chain(at_hand) {
        let (above, place) = room.split_top_bottom_at_y(room.bottom() - PITCH);
        let ui = &mut layout::region(ui, title, place.with_min_y(place.top() + 3.0));
        if card(ui, title, remark, view.keys.of(action)).clicked() {
            view.intents.push(intent);
        }
        room = above;
    }
    room
}

fn advancement(seen: &Observation) -> Option<Call<'_>> {
    let why = "Your grade cannot rise until you finish it.";
    let call = Call("Advancement waiting", why, "advancement", Intent::Open(Modal::Advancement));
    ProgressView::of(&seen.player).can_advance.then_some(call)
}

fn scene(seen: &Observation) -> Option<Call<'_>> {
    let name = &seen.prompt.as_ref()?.look.name;
    Some(Call(name, "It waits for your choice.", "confirm", Intent::Open(Modal::Scene)))
}

fn landmark(seen: &Observation) -> Option<Call<'_>> {
    let terrain = seen.map.terrain(seen.player.unit.pos)?;
    let (remark, intent) = match terrain.id.as_str() {
        "shop" => ("Browse its wares.", Intent::Open(Modal::Shop)),
        "pachinko" => ("Try your luck.", Intent::Open(Modal::Pachinko)),
        "stairs_up" | "stairs_down" if !terrain.sealed => ("Take them.", Intent::Stairs(0)),
        _ => return None,
    };
    Some(Call(&terrain.look.name, remark, "confirm", intent))
}

fn find(run: &Run) -> Option<Call<'_>> {
    let (item, intent) = session::underfoot(run)?;
    let remark = match intent {
        Intent::Pick(pack::DROP) => "Drop something to make room.",
        _ if item.verbs.contains(&devouring::DEVOUR) => "Devour it. That takes a turn.",
        _ => "Pick it up.",
    };
    Some(Call(&item.look.name, remark, "confirm", intent))
}

fn tell(seen: &Observation) -> Option<Call<'_>> {
    let tell = seen.map.list::<Tells>().iter().find(|tell| tell.in_reach)?;
    Some(Call(&tell.name, "A turn's search will settle it.", "search", Intent::Search))
}

fn insight(seen: &Observation) -> Option<Call<'_>> {
    let call = Call(
        "Insight",
        "Identify an unknown thing.",
        "identify",
        Intent::Pick(identification::IDENTIFY),
    );
    (!session::fitting(seen, identification::IDENTIFY).is_empty()).then_some(call)
}

/// It names the key which does the same as a click.
fn card(ui: &mut Ui, title: &str, remark: &str, key: &str) -> Response {
    let card = Card { padding: Margin::symmetric(10, 3), ..Card::new(title, GOLD, true) };
    card.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let title = text::heading(title, 16.0, GOLD_LIGHT).fitted(ui, ui.available_width() - 80.0);
        let press = if key.is_empty() { String::new() } else { format!("Press {key}") };
        layout::ends(ui, title, text::bold(press, 14.0, WHITE));
        text::body(remark, 13.5, TEXT).show(ui);
    })
}
