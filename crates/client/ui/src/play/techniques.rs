//! The player's abilities, as cards that can be clicked.

use bevy_egui::egui::{Align, Layout, Margin, Ui, vec2};
use rules::AbilityView;
use session::Intent;

use super::View;
use crate::kit::card::Card;
use crate::kit::text::Text;
use crate::kit::{button, frame, layout, text, tip};
use crate::theme::{self, ICE, MUTED, ORANGE, PURPLE, WHITE};

pub(super) fn show(ui: &mut Ui, view: &mut View) {
    let abilities = &view.seen.player.abilities;
    if !abilities.is_empty() {
        frame::section(ui, "Techniques");
    }
    for ability in abilities {
        let aimed = view.aiming.is_some_and(|aiming| aiming.ability == ability.id);
        let card = Card {
            available: ability.refusal.is_none(),
            padding: Margin::symmetric(7, 4),
            ..Card::new(&ability.look.name, theme::of(&ability.look), aimed || ability.active)
        };
        let response = card.show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            let marks = |ui: &mut Ui| {
                let row = Layout::left_to_right(Align::Center);
                ui.allocate_ui_with_layout(vec2(0.0, 34.0), row, |ui| {
                    match ability.key {
                        Some(key) => {
                            button::key_cap(ui, &key.to_string(), ability.refusal.is_none());
                        }
                        None => ui.add_space(button::CAP + 5.0),
                    }
                    view.pictures.icon(ui, &ability.look, 1.0);
                });
            };
            layout::beside(ui, marks, |ui| describe(ui, ability, aimed));
        });
        tip::about(&response, &ability.look, &ability.summary);
        if response.clicked() {
            view.intents.push(Intent::UseAbility(ability.id.clone()));
        }
    }
}

fn describe(ui: &mut Ui, ability: &AbilityView, aimed: bool) {
    ui.spacing_mut().item_spacing.y = 0.0;
    layout::ends(ui, text::bold(&ability.look.name, 15.0, WHITE), price(ability));
    text::body(&ability.summary, 13.5, if aimed { ICE } else { MUTED }).show(ui);
    if let Some(refusal) = &ability.refusal {
        ui.set_opacity(1.0);
        text::body(without_subject(refusal, &ability.look.name), 13.5, ORANGE).show(ui);
    } else if ability.active {
        text::body("In force", 13.5, ICE).show(ui);
    }
}

/// A sentence about an ability, without the name that its card already shows.
fn without_subject(sentence: &str, name: &str) -> String {
    let rest = sentence.strip_prefix(name).and_then(|rest| rest.strip_prefix(' '));
    let mut letters = rest.unwrap_or(sentence).chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// What an ability costs to use and to keep up.
pub fn price(ability: &AbilityView) -> Text {
    let words = match (ability.cost, ability.upkeep) {
        (0, 0) => "Free".into(),
        (cost, 0) => format!("{cost} CE"),
        (0, upkeep) => format!("{upkeep} CE/turn"),
        (cost, upkeep) => format!("{cost} CE + {upkeep}/turn"),
    };
    text::bold(words, 14.0, PURPLE)
}
