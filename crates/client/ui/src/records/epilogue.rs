//! What Game Over and Victory share: the run's place in the table, and the ways to its records.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use session::{Intent, Modal, SaveState, Screen};
use storage::Score;

use super::report::Reading;
use crate::clipboard::Clipboard;
use crate::kit::text::Text;
use crate::kit::{button, text};
use crate::theme::GOLD_LIGHT;

pub fn plugin(app: &mut App) {
    app.init_resource::<Standing>().add_systems(OnEnter(Screen::GameOver), find_place);
}

#[derive(Resource, Default)]
struct Standing {
    words: String,
    copied: bool,
}

fn find_place(save_state: Option<Res<SaveState>>, mut standing: ResMut<Standing>) {
    let words = match save_state.as_ref().and_then(|save_state| save_state.finished.as_ref()) {
        None | Some(Score { number: 0, .. }) => "Not stored in the score table".into(),
        Some(score) => match super::ask(save_state.as_deref(), |store| store.scores()) {
            Ok(scores) => place_in_words(score.number, &scores),
            Err(why) => format!("No scores: {why}"),
        },
    };
    *standing = Standing { words, copied: false };
}

/// `scores` are in the store's order.
fn place_in_words(number: i64, scores: &[Score]) -> String {
    let own = scores.iter().find(|score| score.number == number).map_or("", |it| &it.ruleset);
    let ranked = || scores.iter().filter(|score| score.ranked && score.ruleset == own);
    // A player of one ruleset need not be told which.
    let kind =
        if scores.iter().all(|it| it.ruleset == own) { String::new() } else { format!("{own} ") };
    match (ranked().position(|score| score.number == number), ranked().count()) {
        (None, _) => "In the score table, unranked".into(),
        (Some(_), 1) => format!("Your first ranked {kind}run"),
        (Some(0), all) => format!("A new best: 1st of {all} {kind}runs"),
        (Some(above), all) => format!("{} of {all} ranked {kind}runs", ordinal(above + 1)),
    }
}

fn ordinal(place: usize) -> String {
    let ending = match (place % 100, place % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{place}{ending}")
}

/// The records of the run that has just ended.
#[derive(SystemParam)]
pub struct Epilogue<'w> {
    save_state: Option<Res<'w, SaveState>>,
    standing: ResMut<'w, Standing>,
    reading: ResMut<'w, Reading>,
    clipboard: ResMut<'w, Clipboard>,
}

impl Epilogue<'_> {
    /// Its place in the table.
    pub fn place(&self) -> Text {
        text::heading(&self.standing.words, 18.0, GOLD_LIGHT)
    }

    /// Adds a row of small buttons across the width, and gives what was asked for.
    pub fn buttons(&mut self, ui: &mut Ui) -> Option<Intent> {
        const GAP: f32 = 4.0;
        let save_state = self.save_state.as_deref();
        let score = save_state?.finished.as_ref()?;
        let room = ui.available_width() - 3.0 * GAP;
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            [
                ("Report", 0.22, true),
                (if self.standing.copied { "Copied" } else { "Copy Summary" }, 0.36, true),
                ("Watch", 0.21, score.number != 0),
                ("Scores", 0.21, true),
            ]
            .map(|(label, share, on)| button::small(ui, label, room * share, on).clicked())
        });
        let [report, copy, watch, scores] = row.inner;
        if report || copy {
            *self.reading = Reading::of(score.clone(), save_state);
            if copy {
                self.standing.copied = self.reading.copy(&mut self.clipboard);
            }
            // The report's panel has room to say why nothing was copied.
            return (report || !self.standing.copied).then_some(Intent::Open(Modal::Report));
        }
        watch
            .then_some(Intent::Watch(score.number))
            .or(scores.then_some(Intent::Open(Modal::Scores)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_counts_only_ranked_runs() {
        let run = |number| Score { number, ranked: number <= 30, ..default() };
        let scores = Vec::from_iter((1..=31).map(run));
        let words = [1, 12, 22, 31].map(|number| place_in_words(number, &scores));
        let expected = [
            "A new best: 1st of 30 runs",
            "12th of 30 ranked runs",
            "22nd of 30 ranked runs",
            "In the score table, unranked",
        ];
        assert_eq!(words, expected);
        let haunted = |number| Score { ruleset: "haunted".into(), ..run(number) };
        let mixed = [run(1), haunted(2), haunted(3)];
        assert_eq!(place_in_words(2, &mixed), "A new best: 1st of 2 haunted runs");
    }
}
