//! How a run was lost: its last turns, and what was still in hand.

use bevy_egui::egui::{Align2, Color32, Ui, pos2};
use rules::{label, text};
use session::{Call, Recap, TurnRecap};
use widgets::theme::{FAINT, GOLD_LIGHT, MUTED, PURPLE, RED, TEXT, WHITE};
use widgets::{layout, text};

const SIZE: f32 = 15.0;
const ROW: f32 = 20.0;
/// Where each column begins, and the last ends.
const COLUMNS: [f32; 6] = [0.0, 56.0, 260.0, 670.0, 735.0, 800.0];

pub(super) fn show(ui: &mut Ui, recap: &Recap, calls: &[Call], has_energy: bool) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let standing =
        calls.iter().filter(|it| it.rank == Call::STANDING).map(|it| it.label.to_string());
    let unused = Vec::from_iter(recap.unused.iter().cloned().chain(standing));
    if !unused.is_empty() {
        let unused = text::body(unused.join(".  ") + ".", SIZE, TEXT);
        text::bold(label!("last-turns-still-hand"), SIZE, GOLD_LIGHT).then(unused).show(ui);
        ui.add_space(6.0);
    }
    row(
        ui,
        [
            label!("last-turns-turn"),
            label!("last-turns-you"),
            label!("last-turns-damage-taken"),
            label!("last-turns-health"),
            if has_energy { label!("last-turns-energy") } else { "" },
        ]
        .map(|it| (it.to_owned(), GOLD_LIGHT)),
    );
    let height = (ui.available_height() / ROW).floor().max(1.0) * ROW;
    layout::scroll("last turns").max_height(height).stick_to_bottom(true).show(ui, |ui| {
        recap.turns.iter().for_each(|turn| rows(ui, turn, has_energy));
    });
}

fn rows(ui: &mut Ui, turn: &TurnRecap, has_energy: bool) {
    let mut harm = turn.harm.iter().map(|(source, damage)| {
        (text!("damage-from", damage = *damage, source = source).to_string(), RED)
    });
    row(
        ui,
        [
            (turn.turn.to_string(), MUTED),
            (turn.deed.clone().into(), TEXT),
            harm.next().unwrap_or((text!("last-turns-none").into(), FAINT)),
            (turn.health.to_string(), WHITE),
            (if has_energy { turn.energy.to_string() } else { String::new() }, PURPLE),
        ],
    );
    let blank = || (String::new(), TEXT);
    harm.for_each(|more| row(ui, [blank(), blank(), more, blank(), blank()]));
}

fn row(ui: &mut Ui, cells: [(String, Color32); 5]) {
    let (rect, _) = layout::strip(ui, ROW);
    for ((words, colour), span) in cells.into_iter().zip(COLUMNS.windows(2)) {
        let cell = text::body(words, SIZE, colour).fitted(ui, span[1] - span[0] - 8.0);
        cell.paint(ui, pos2(rect.left() + span[0], rect.center().y), Align2::LEFT_CENTER);
    }
}
