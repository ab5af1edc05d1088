//! The panel with one run's report, and what can be done with that run.

use crate::creation::OfferedSeed;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use rules::{label, text};
use session::{Intent, SaveState, modal};
use storage::{RunReport, Score};
use widgets::clipboard::Clipboard;
use widgets::theme::{GREEN, ORANGE, TEXT};
use widgets::{Draw, button, layout, listing, text};

use super::{REPORT, report_text};

pub fn plugin(app: &mut App) {
    app.insert_resource(Reading { score: default(), text: Err(default()), remark: None })
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Modal).run_if(modal::on_top(REPORT)),
        );
}

const WIDTH: f32 = 952.0;
const TALLEST: f32 = 720.0;

/// The run that [`REPORT`] shows.
#[derive(Resource)]
pub struct Reading {
    /// How it went.
    pub score: Score,
    /// Its report, or why there is none.
    pub text: Result<RunReport, String>,
    /// What came of the last button, good or bad.
    pub remark: Option<Result<String, String>>,
}

impl Reading {
    /// Fetches the report. A run that could not be stored is still with the worker.
    pub(super) fn of(score: Score, save_state: Option<&SaveState>) -> Self {
        let text = match score.number {
            0 => Ok(save_state.and_then(SaveState::unstored_report)),
            number => super::ask(save_state, move |store| store.report(number)),
        };
        let text = text.and_then(|text| text.ok_or(text!("run-not-saved").into()));
        Self { score, text, remark: None }
    }

    /// Copies the summary, and says whether that worked.
    pub(super) fn copy(&mut self, clipboard: &mut Clipboard) -> bool {
        let summary = self.score.summary();
        let copied = clipboard.copy(&summary);
        self.remark = Some(match &copied {
            Ok(()) => Ok(text!("report-copied", summary = summary).into()),
            Err(why) => {
                Err(text!("report-not-copied", reason = why.to_string(), summary = summary).into())
            }
        });
        copied.is_ok()
    }

    fn export(&mut self, save_state: Option<&SaveState>) {
        let number = self.score.number;
        self.remark = Some(match super::ask(save_state, move |store| store.export(number)) {
            Ok(folder) => Ok(text!(
                "report-report-recording-run",
                number = number,
                folder = folder.display().to_string()
            )
            .into()),
            Err(why) => Err(text!("report-files-cannot-written", reason = why).into()),
        });
    }
}

fn draw(
    mut contexts: EguiContexts,
    save_state: Option<Res<SaveState>>,
    mut reading: ResMut<Reading>,
    mut clipboard: ResMut<Clipboard>,
    mut offered: ResMut<OfferedSeed>,
    mut intents: MessageWriter<Intent>,
) -> Result {
    layout::modal(contexts.ctx_mut()?, label!("report"), WIDTH, |ui| {
        let body = super::body(ui, TALLEST);
        let page = &mut layout::region(ui, "page", body);
        if let Some(remark) = &reading.remark {
            let (Ok(words) | Err(words)) = remark;
            let colour = if remark.is_ok() { GREEN } else { ORANGE };
            listing::banner(page, colour, text::body(words, 15.0, TEXT));
        }
        crate::mods::name_all(page, &reading.score.packs);
        let Score { number, seed, .. } = reading.score.clone();
        match &reading.text {
            Ok(report) => {
                let area = layout::scroll(&format!("{number}/{seed}"));
                area.show(page, |ui| report_text::show(ui, &reading.score, report));
            }
            Err(why) => super::vacancy(page, body, label!("report-report-cannot-read"), why),
        }

        ui.columns_const(|[copy, watch, save, play, close]: &mut [Ui; 5]| {
            let width = close.available_width();
            let pressed = |ui: &mut Ui, label, enabled| {
                ui.add_space((button::HEIGHT - button::SMALL_HEIGHT) / 2.0);
                button::small(ui, label, width, enabled).clicked()
            };
            if pressed(copy, label!("report-copy-summary"), true) {
                reading.copy(&mut clipboard);
            }
            if pressed(watch, label!("report-watch"), number != 0) {
                intents.write(session::packs::use_those_of(reading.score.packs.clone()));
                intents.write(viewer::watch_stored(number));
            }
            if pressed(save, label!("report-save-files"), number != 0) {
                reading.export(save_state.as_deref());
            }
            if pressed(play, label!("report-play-seed"), true) {
                intents.write(session::choose_ruleset(&reading.score.ruleset));
                intents.write(offered.new_game(seed));
            }
            if button::close(close, label!("report-close"), width).clicked() {
                intents.write(Intent::Back);
            }
        });
    });
    Ok(())
}
