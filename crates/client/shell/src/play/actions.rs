//! The buttons beside the hotbar, with which a mouse alone gets about.

use bevy_egui::egui::{Rect, Ui};
use orders::walking;
use rules::label;
use session::{Intent, Modal};
use widgets::button::Flat;
use widgets::theme::GOLD_LIGHT;
use widgets::{button, layout, tip};

use super::hotbar::Arranging;
use super::view::View;

const GAP: f32 = 2.0;

pub(super) fn show(
    ui: &mut Ui,
    area: Rect,
    walking: bool,
    arranging: &mut Arranging,
    view: &mut View,
) {
    if walking {
        let stop = label!("actions-stop");
        let response = button::flat(ui, area, view.keys.of("back"), (stop, stop), Flat::Lit);
        tip::note(&response, label!("actions-any-key-click"));
        return view.intents.extend(response.clicked().then_some(Intent::Interrupt));
    }
    let unready = assist::ready(view.seen).err().map(|stop| stop.to_string());
    let unready = unready.as_deref();
    let here = view.seen.player.unit.pos;
    let in_reach = view.seen.enemies().any(|enemy| enemy.nearest_tile(here).within(1, here));
    let nobody = (!in_reach).then_some(label!("actions-no-enemy-within"));
    let explore = label!("actions-fetch-items-walk");
    let places = label!("actions-travel-place-item");
    let rest = if view.seen.player.mends {
        label!("actions-wait-until-healed")
    } else {
        label!("actions-wait-until-energy")
    };
    let finish = label!("actions-strike-least-reinforcement");
    let own = view.added.all::<crate::ActionButton>().first();
    let last = own.map_or_else(
        || ("finish", label!("actions-finish"), finish, orders::finish(), nobody),
        |it| (it.action, it.label.as_str(), it.help.as_str(), it.intent.clone(), unready),
    );
    let actions = [
        ("explore", label!("actions-explore"), explore, walking::explore(), unready),
        ("destinations", label!("actions-go"), places, Intent::Open(Modal::DESTINATIONS), None),
        ("rest", label!("actions-rest"), rest, walking::rest(), unready),
        ("wait", label!("actions-wait"), label!("actions-let-one-turn"), Intent::Wait, None),
        last,
    ];
    let (upper, lower) = area.split_top_bottom_at_fraction(0.5);
    let rows = [upper.with_max_y(upper.bottom() - 1.0), lower.with_min_y(lower.top() + 1.0)];
    let place = |index: usize| layout::column(rows[index / 3], index % 3, 3, GAP);
    // One that would be refused is dim, and a click on it puts the reason in the log.
    for (index, (action, label, help, intent, refusal)) in actions.into_iter().enumerate() {
        let tone = if refusal.is_some() { Flat::Dim } else { Flat::Plain };
        let response = button::flat(ui, place(index), view.keys.of(action), (label, label), tone);
        tip::titled(&response, label, GOLD_LIGHT, &[help, refusal.unwrap_or_default()]);
        view.intents.extend(response.clicked().then_some(intent));
    }

    let (label, tone) =
        (label!("actions-arrange"), if arranging.is_on() { Flat::Lit } else { Flat::Plain });
    let response = button::flat(ui, place(5), "", (label, label), tone);
    tip::titled(&response, label, GOLD_LIGHT, &[label!("actions-choose-two-slots")]);
    if response.clicked() {
        *arranging = if arranging.is_on() { Arranging::Off } else { Arranging::On };
    }
}
