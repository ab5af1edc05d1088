//! The working behind the numbers of a forecast.

use bevy_egui::egui::{Align2, Color32, Stroke, Ui, pos2};
use rules::{Effort, Forecast, Round, Term, label, text};

use crate::theme::{EDGE_LIGHT, GOLD_LIGHT, MUTED, PURPLE, TEXT, WHITE};
use crate::{layout, text};

const SIZE: f32 = 14.5;
/// A longer fight shows its first turns and its last.
const MOST_ROUNDS: usize = 8;

/// Each hit with its terms. Equal ones in a row stand once.
pub fn hits(ui: &mut Ui, effort: &Effort) {
    ui.spacing_mut().item_spacing.y = 1.0;
    if effort.hits.is_empty() {
        text::italic(label!("sums-no-hit"), SIZE, MUTED).show(ui);
    }
    for same in effort.hits.chunk_by(|one, next| one == next) {
        let name = rules::Text::verbatim(&same[0].name).capitalized();
        let times = same.len();
        let title = if times > 1 { text!("sums-times", name = name, times = times) } else { name };
        sum(ui, &title, &same[0].terms, WHITE);
    }
}

/// Each payment of energy.
pub fn payments(ui: &mut Ui, title: &str, effort: &Effort) {
    ui.spacing_mut().item_spacing.y = 1.0;
    sum(ui, title, &effort.payments, PURPLE);
}

/// A number over its terms.
pub fn sum(ui: &mut Ui, title: &str, terms: &[Term], colour: Color32) {
    let total: i32 = terms.iter().map(|term| term.change).sum();
    let title = layout::ends(
        ui,
        text::bold(title, SIZE, GOLD_LIGHT),
        text::bold(total.to_string(), 15.0, colour),
    );
    ui.painter().hline(title.rect.x_range(), title.rect.bottom(), Stroke::new(1.0, EDGE_LIGHT));
    self::terms(ui, terms);
    ui.add_space(5.0);
}

/// The terms of a sum, one to a line.
pub fn terms(ui: &mut Ui, terms: &[Term]) {
    for (index, Term { label, change, .. }) in terms.iter().enumerate() {
        let figure = match change {
            ..0 => format!("−{}", change.unsigned_abs()),
            _ if index > 0 => format!("+{change}"),
            _ => change.to_string(),
        };
        layout::ends(ui, text::body(label, SIZE, TEXT), text::body(figure, SIZE, TEXT));
    }
}

/// The repeated attack, turn by turn.
pub fn rounds(ui: &mut Ui, forecast: &Forecast) {
    ui.spacing_mut().item_spacing.y = 1.0;
    table_row(
        ui,
        [
            label!("sums-turn"),
            label!("sums-takes"),
            label!("sums-heals"),
            label!("sums-its-hp"),
            label!("sums-its-ce"),
            label!("sums-take"),
        ]
        .map(String::from),
        GOLD_LIGHT,
    );
    let count = forecast.rounds.len();
    for (index, round) in forecast.rounds.iter().enumerate() {
        let Round { damage, healed, health, energy, suffered, .. } = *round;
        if index + 2 < MOST_ROUNDS || index + 1 == count || count <= MOST_ROUNDS {
            table_row(
                ui,
                [index as i32 + 1, damage, healed, health, energy, suffered]
                    .map(|it| it.to_string()),
                TEXT,
            );
        } else if index + 2 == MOST_ROUNDS {
            table_row(ui, ["…"; 6].map(String::from), MUTED);
        }
    }
    let suffered = forecast.rounds.iter().map(|it| i64::from(it.suffered)).sum::<i64>();
    let note = text!("sums-one-against-one", suffered = suffered);
    text::italic(note, 14.0, MUTED).show(ui);
}

fn table_row(ui: &mut Ui, cells: [String; 6], colour: Color32) {
    const ENDS: [f32; 6] = [0.11, 0.27, 0.43, 0.61, 0.78, 1.0];
    let (rect, _) = layout::strip(ui, 18.0);
    for (cell, end) in cells.into_iter().zip(ENDS) {
        let at = pos2((rect.left() + rect.width() * end).round(), rect.center().y);
        text::body(cell, 14.0, colour).paint(ui, at, Align2::RIGHT_CENTER);
    }
}
