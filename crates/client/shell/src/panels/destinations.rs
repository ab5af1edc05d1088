//! The known places that can be travelled to.

use assist::{Activity, Destination, Plan, Upkeep};
use bevy_egui::egui::{Context, Ui};
use orders::walking;
use rules::{Direction, Pos, label, text};
use session::{Intent, recap};
use widgets::listing::Listing;
use widgets::theme::{MUTED, ORANGE, PINK, TEXT, WHITE};
use widgets::{button, layout, text, theme};

use crate::Panel;

pub(super) fn show(ctx: &Context, panel: &Panel) {
    let seen = &panel.run.seen;
    let (places, unready) = (assist::destinations(seen), assist::ready(seen).err());
    let explorable = Activity::begin(Plan::Explore, Upkeep::Keep, seen).map(drop);
    // Only the way down is chosen by Enter: nobody wants to go back up by habit.
    let is_way_down = |place: &Destination| {
        !place.sealed && seen.map.terrain(place.pos).is_some_and(|it| it.leads > 0)
    };
    layout::modal(ctx, label!("destinations"), 560.0, |ui| {
        if let Some(stop) = &unready {
            text::body(stop.to_string(), 16.0, PINK).show_centred(ui);
        } else if let Err(done) = &explorable {
            text::body(done.to_string(), 16.0, TEXT).show_centred(ui);
        } else if places.is_empty() {
            let words = label!("destinations-found-no-place");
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
        if button::small(
            ui,
            label!("destinations-explore"),
            ui.available_width(),
            explorable.is_ok(),
        )
        .clicked()
        {
            set_out(panel, walking::explore());
        }
        panel.close(ui, label!("destinations-close"));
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
            let seal = text::bold(
                if place.sealed { label!("destinations-sealed") } else { "" },
                14.0,
                PINK,
            );
            layout::ends(ui, text::heading(&place.look.name, 18.0, colour), seal);
            if !place.beneath.is_empty() {
                let names = rules::Text::list(place.beneath.iter().map(|look| &look.name));
                text::body(text!("pile-also-has", names = names), 14.5, MUTED).show(ui);
            }
            match &place.steps {
                Ok(steps) => {
                    let words = whereabouts(*steps, panel.player.unit.pos, place.pos);
                    text::body(words, 14.5, TEXT).show(ui);
                }
                Err(stop) => _ = text::body(stop.to_string(), 14.5, ORANGE).show(ui),
            }
        });
    };
    let action = |ui: &mut Ui| {
        let underfoot = place.steps == Ok(0);
        let enabled = underfoot || (ready && place.steps.is_ok());
        let label =
            if underfoot { label!("destinations-use") } else { label!("destinations-travel") };
        let response = match is_usual && enabled {
            true => button::default(ui, label, ui.available_width()),
            false => button::small(ui, label, ui.available_width(), enabled),
        };
        if response.clicked() {
            set_out(panel, Intent::Travel(place.pos));
        }
    };
    Listing::new(None, 110.0).show(ui, about, action);
}

fn whereabouts(steps: usize, from: Pos, to: Pos) -> rules::Text {
    match Direction::towards(from, to).map(recap::compass) {
        None => text!("destinations-underfoot"),
        Some(way) => text!("destinations-steps-away", steps = steps, way = way),
    }
}
