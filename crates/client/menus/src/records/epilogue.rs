//! What Game Over and Victory share: the run's place in the table, and the ways to its records.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use rules::{label, text};
use session::{Intent, SaveState, Screen};
use storage::Score;
use widgets::clipboard::Clipboard;
use widgets::text::Text;
use widgets::theme::GOLD_LIGHT;
use widgets::{button, text};

use super::report::Reading;
use super::{REPORT, SCORES};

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
        None | Some(Score { number: 0, .. }) => text!("epilogue-not-stored-score").into(),
        Some(score) => match super::ask(save_state.as_deref(), |store| store.scores()) {
            Ok(scores) => place_in_words(score.number, &scores),
            Err(why) => text!("epilogue-no-scores", reason = why).into(),
        },
    };
    *standing = Standing { words, copied: false };
}

/// `scores` are in the store's order.
fn place_in_words(number: i64, scores: &[Score]) -> String {
    let own =
        scores.iter().find(|score| score.number == number).map(Score::table).unwrap_or_default();
    let own = own.as_str();
    let ranked = || scores.iter().filter(|score| score.ranked && score.table() == own);
    // A player of one ruleset need not be told which.
    let named = scores.iter().any(|it| it.table() != own);
    match (ranked().position(|score| score.number == number), ranked().count()) {
        (None, _) => text!("place-unranked"),
        (Some(_), 1) => text!("place-first-run", named = named, ruleset = own),
        (Some(0), all) => text!("place-best", all = all, named = named, ruleset = own),
        (Some(above), all) => {
            text!("place", place = above + 1, all = all, named = named, ruleset = own)
        }
    }
    .into()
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
                (label!("epilogue-report"), 0.22, true),
                (
                    if self.standing.copied {
                        label!("epilogue-copied")
                    } else {
                        label!("epilogue-copy-summary")
                    },
                    0.36,
                    true,
                ),
                (label!("epilogue-watch"), 0.21, score.number != 0),
                (label!("epilogue-scores"), 0.21, true),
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
            return (report || !self.standing.copied).then_some(Intent::Open(REPORT));
        }
        watch
            .then_some(viewer::watch_stored(score.number))
            .or(scores.then_some(Intent::Open(SCORES)))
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
            "Place 12 of 30 ranked runs",
            "Place 22 of 30 ranked runs",
            "In the score table, unranked",
        ];
        assert_eq!(words, expected);
        let haunted = |number| Score { ruleset: "haunted".into(), ..run(number) };
        let mixed = [run(1), haunted(2), haunted(3)];
        assert_eq!(place_in_words(2, &mixed), "A new best: 1st of 2 haunted runs");
    }
}
