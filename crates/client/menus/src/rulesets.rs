//! The row in which a ruleset is chosen.

use bevy_egui::egui::{Color32, Margin, Ui};
use rules::label;
use session::{Intent, Lobby, Run, Screen};
use widgets::card::Card;
use widgets::theme::{GOLD_LIGHT, MUTED, PURPLE, TEXT};
use widgets::{text, tip};

struct Offer {
    id: &'static str,
    title: &'static str,
    colour: Color32,
    line: &'static str,
    more: &'static str,
}

fn offers() -> [Offer; 3] {
    [
        Offer {
            id: "haunted",
            title: label!("rulesets-haunted"),
            colour: PURPLE,
            line: label!("rulesets-suggested-named-curses"),
            more: label!("rulesets-tower-swallowed-pieces"),
        },
        Offer {
            id: "classic",
            title: label!("rulesets-classic"),
            colour: GOLD_LIGHT,
            line: label!("rulesets-tower-its-keepers"),
            more: label!("rulesets-fifteen-floors-ronin"),
        },
        Offer {
            id: "rogue",
            title: label!("rulesets-rogue"),
            colour: widgets::theme::GREEN,
            line: label!("rulesets-rogue-line"),
            more: label!("rulesets-rogue-more"),
        },
    ]
}

fn unfit() -> &'static str {
    label!("rulesets-content-loaded-does")
}

/// The colour of the ruleset with this name.
pub fn colour(ruleset: &str) -> Color32 {
    offers().iter().find(|offer| offer.id == ruleset).map_or(MUTED, |offer| offer.colour)
}

/// Adds a card for each, and gives what was asked for. A narrow card leaves its line to the tooltip.
pub fn show(ui: &mut Ui, lobby: &Lobby) -> Option<Intent> {
    const ROOM_FOR_A_LINE: f32 = 300.0;
    let mut asked = None;
    ui.columns_const(|columns: &mut [Ui; 3]| {
        for (ui, offer) in columns.iter_mut().zip(&offers()) {
            let available = lobby.named(offer.id).is_some();
            let line = if available { offer.line } else { unfit() };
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
                asked = Some(session::choose_ruleset(offer.id));
            }
        }
    });
    asked
}

/// The ruleset of the run on the screen, or else the one that a new run would have.
pub fn at_hand(run: Option<&Run>, lobby: &Lobby, screen: Screen) -> rules::Ruleset {
    let in_play = run.filter(|_| screen == Screen::Playing).and_then(Run::rules);
    in_play.unwrap_or(&lobby.rules).ruleset()
}
