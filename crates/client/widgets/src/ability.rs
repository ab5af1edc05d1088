//! The words of an ability, which are the same wherever it is shown.

use bevy_egui::egui::Response;
use rules::{AbilityView, label, text};

use crate::text::Text;
use crate::theme::{ICE, MUTED, ORANGE, PURPLE, TEXT};
use crate::{text, theme, tip};

/// What an ability costs to use and to keep up.
pub fn price(ability: &AbilityView) -> Text {
    let other = text::bold(&ability.price, 14.0, ORANGE);
    let words = match (ability.cost, ability.upkeep) {
        (0, 0) if !ability.price.is_empty() => return other,
        (0, 0) => text!("price-free"),
        (cost, 0) => text!("ability-ce", cost = cost),
        (0, upkeep) => text!("ability-ce-turn", upkeep = upkeep),
        (cost, upkeep) => text!("ability-ce-turn-2", cost = cost, upkeep = upkeep),
    };
    match ability.price.is_empty() {
        true => text::bold(words, 14.0, PURPLE),
        false => text::bold(format!("{words} + "), 14.0, PURPLE).then(other),
    }
}

/// Its tooltip.
pub fn explain(response: &Response, ability: &AbilityView) {
    tip::custom(response, |ui| {
        text::heading(&ability.look.name, 17.0, theme::of(&ability.look)).show(ui);
        if ability.amounts.is_empty() {
            price(ability).show(ui);
        }
        text::body(&ability.summary, 15.0, TEXT).show(ui);
        text::body(&ability.look.description, 15.0, MUTED).show(ui);
        if let Some(refusal) = &ability.refusal {
            text::body(refusal, 15.0, ORANGE).show(ui);
        } else if ability.active {
            text::body(label!("ability-force-use-again"), 15.0, ICE).show(ui);
        }
    });
}
