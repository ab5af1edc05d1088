//! The known places that can be travelled to.

use assist::{Activity, Destination, Plan, Upkeep};
use bevy_egui::egui::{Context, Key, Ui};
use rules::{Direction, Pos};
use session::Intent;

use super::Panel;
use crate::kit::listing::{self, Listing};
use crate::kit::text::counted;
use crate::kit::{button, focus, layout, text};
use crate::theme::{self, MUTED, PINK, TEXT, WHITE};

pub(super) fn show(ctx: &Context, panel: &Panel) {
    let seen = &panel.run.seen;
    let (places, unready) = (assist::destinations(seen), assist::ready(seen).err());
    let explorable = Activity::begin(Plan::Explore, Upkeep::Keep, seen).map(drop);
    // Only the way down is chosen by Enter: nobody wants to go back up by habit.
    let is_way_down = |place: &Destination| {
        !place.sealed && seen.map.terrain(place.pos).is_some_and(|it| it.id == "stairs_down")
    };
    layout::modal(ctx, "Destinations", 560.0, |ui| {
        if let Some(stop) = &unready {
            text::body(stop.to_string(), 16.0, PINK).show_centred(ui);
        } else if let Err(done) = &explorable {
            text::body(done.to_string(), 16.0, TEXT).show_centred(ui);
        } else if places.is_empty() {
            let words = "You have found no stairs, shop or machine on this floor yet.";
            text::italic(words, 16.0, MUTED).show_centred(ui);
        }
        layout::modal_body(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 5.0;
            for (index, place) in places.iter().enumerate() {
                ui.push_id(index, |ui| {
                    row(ui, place, unready.is_none(), is_way_down(place), panel)
                });
            }
        });
        if button::small(ui, "Explore", ui.available_width(), explorable.is_ok()).clicked() {
            set_out(panel, Intent::Explore);
        }
        panel.close(ui, "Close");
    });
}

fn set_out(panel: &Panel, intent: Intent) {
    panel.ask(Intent::Back);
    panel.ask(intent);
}

fn row(ui: &mut Ui, place: &Destination, ready: bool, is_usual: bool, panel: &Panel) {
    let about = |ui: &mut Ui| {
        let picture = |ui: &mut Ui| panel.pictures.sprite(ui, place.look, None);
        layout::beside(ui, picture, |ui| {
            let colour = theme::mix(theme::of(place.look), WHITE, 0.3);
            let seal = text::bold(if place.sealed { "Sealed" } else { "" }, 14.0, PINK);
            layout::ends(ui, text::heading(&place.look.name, 18.0, colour), seal);
            if !place.beneath.is_empty() {
                let names = rules::Text::list(place.beneath.iter().map(|look| &look.name));
                text::body(rules::text!("pile-also-has", names = names), 14.5, MUTED).show(ui);
            }
            match &place.steps {
                Ok(steps) => {
                    let words = whereabouts(*steps, panel.player.unit.pos, place.pos);
                    text::body(words, 14.5, TEXT).show(ui);
                }
                Err(stop) => listing::reason(ui, &stop.to_string()),
            }
        });
    };
    let action = |ui: &mut Ui| {
        let underfoot = place.steps == Ok(0);
        let enabled = underfoot || (ready && place.steps.is_ok());
        let label = if underfoot { "Use" } else { "Travel" };
        let response = button::small(ui, label, ui.available_width(), enabled);
        let by_enter = is_usual && enabled;
        if by_enter {
            focus::prefer(&response);
            text::body(panel.keys.of("confirm"), 13.5, MUTED).show_centred(ui);
        }
        if response.clicked() || by_enter && button::tapped(ui.ctx(), Key::Enter) {
            set_out(panel, Intent::Travel(place.pos));
        }
    };
    Listing::new(None, 110.0).show(ui, about, action);
}

fn whereabouts(steps: usize, from: Pos, to: Pos) -> String {
    let way = match Direction::towards(from, to) {
        None => return "Underfoot".into(),
        Some(Direction::North) => "north",
        Some(Direction::East) => "east",
        Some(Direction::South) => "south",
        Some(Direction::West) => "west",
        Some(Direction::NorthEast) => "north-east",
        Some(Direction::SouthEast) => "south-east",
        Some(Direction::SouthWest) => "south-west",
        Some(Direction::NorthWest) => "north-west",
    };
    format!("{} away, to the {way}", counted(steps as i64, "step"))
}
