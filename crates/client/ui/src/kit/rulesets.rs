//! The row in which a ruleset is chosen.

use bevy_egui::egui::{Color32, Margin, Ui};
use session::{Intent, Lobby};

use super::card::Card;
use super::{text, tip};
use crate::theme::{GOLD_LIGHT, MUTED, PURPLE, TEXT};

struct Offer {
    id: &'static str,
    title: &'static str,
    colour: Color32,
    line: &'static str,
    more: &'static str,
}

const OFFERS: [Offer; 2] = [
    Offer {
        id: "haunted",
        title: "Haunted",
        colour: PURPLE,
        line: "Suggested. Named curses, and choices with a price.",
        more: "The tower has swallowed pieces of the city, and each is a curse's territory. Fights \
               are fewer and longer than in Classic, and Close Combat costs more.",
    },
    Offer {
        id: "classic",
        title: "Classic",
        colour: GOLD_LIGHT,
        line: "The tower and its keepers, and nothing else.",
        more: "Fifteen floors of ronin, curses and rival clans. It has its own places in the score \
               table.",
    },
];
const UNFIT: &str = "The content that is loaded does not fit it.";

/// The colour of the ruleset with this name.
pub fn colour(ruleset: &str) -> Color32 {
    OFFERS.iter().find(|offer| offer.id == ruleset).map_or(MUTED, |offer| offer.colour)
}

/// Adds a card for each, and gives what was asked for. A narrow card leaves its line to the tooltip.
pub fn show(ui: &mut Ui, lobby: &Lobby) -> Option<Intent> {
    const ROOM_FOR_A_LINE: f32 = 300.0;
    let mut asked = None;
    ui.columns_const(|columns: &mut [Ui; OFFERS.len()]| {
        for (ui, offer) in columns.iter_mut().zip(&OFFERS) {
            let available = lobby.named(offer.id).is_some();
            let line = if available { offer.line } else { UNFIT };
            let card = Card::new(offer.title, offer.colour, lobby.rules.name() == offer.id);
            let card = Card { available, padding: Margin::symmetric(14, 6), ..card };
            let contents = |ui: &mut Ui| {
                let mut words = text::heading(offer.title, 19.0, offer.colour);
                if ui.available_width() >= ROOM_FOR_A_LINE {
                    words = words.then(text::body(format!("   {line}"), 15.0, TEXT));
                }
                words.fitted(ui, ui.available_width()).show_line(ui);
            };
            let response = ui.vertical(|ui| card.show(ui, contents)).inner;
            tip::titled(&response, offer.title, offer.colour, &[line, offer.more]);
            if response.clicked() && available {
                asked = Some(Intent::ChooseRuleset(offer.id.into()));
            }
        }
    });
    asked
}
