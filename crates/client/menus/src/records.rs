//! What runs leave behind: the score table, each run's report, and the archive.

mod archive;
mod archive_page;
mod epilogue;
mod report;
mod report_text;
mod scores;
mod table;
mod tally;

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Sense, Ui, vec2};
use rules::label;
use session::{Layer, Modal, SaveState};
use storage::{Error, Store};
use widgets::theme::{GOLD_LIGHT, MUTED};
use widgets::{layout, text};

pub use epilogue::Epilogue;
pub use report::Reading;
pub use table::Table;

/// The finished runs.
pub const SCORES: Modal = Modal::new("scores", Layer::Menu);
/// The report of one finished run.
pub const REPORT: Modal = Modal::new("report", Layer::Menu);
/// Every creature, ability and item met.
pub const ARCHIVE: Modal = Modal::new("archive", Layer::Menu);

pub fn plugin(app: &mut App) {
    app.add_plugins((scores::plugin, report::plugin, epilogue::plugin, archive::plugin));
}

/// Waits for the store's answer, so it is not for every frame. A failure is given in words.
fn ask<T: Send + 'static>(
    save_state: Option<&SaveState>,
    question: impl FnOnce(&mut Store) -> Result<T, Error> + Send + 'static,
) -> Result<T, String> {
    save_state
        .ok_or(label!("no-data-folder"))?
        .worker
        .ask(question)
        .map_err(|error| error.to_string())
}

/// Takes the room that a modal has above its buttons.
fn body(ui: &mut Ui, tallest: f32) -> Rect {
    let size = vec2(ui.available_width(), layout::modal_room(ui).min(tallest));
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    ui.add_space(6.0);
    rect
}

/// Says in the middle of an area why there is nothing in it.
fn vacancy(ui: &mut Ui, area: Rect, title: &str, reason: &str) {
    let ui = &mut layout::region(ui, "vacancy", area);
    ui.add_space((area.height() * 0.36).round());
    text::heading(title, 24.0, GOLD_LIGHT).show_centred(ui);
    text::italic(capitalised(reason), 18.0, MUTED).show_centred(ui);
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
