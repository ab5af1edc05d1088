//! What outlives a launch: saves, scores, settings, the archive and recordings.
//!
//! A [`RunLog`] follows a run command by command, and a [`Store`] writes it to the database.
//! The lab does both at once; the window leaves both to a [`SaveWorker`] on another thread.

mod archive;
mod calendar;
mod crash;
mod error;
mod packing;
pub mod profile_file;
mod recording;
mod report;
mod run_log;
mod save_worker;
mod scenarios;
mod score;
mod start;
mod store;
mod table;
mod tally;

pub use archive::{ArchiveEntry, Count};
pub use calendar::{calendar_for, daily_seed, this_week, today};
pub use crash::CrashReporter;
pub use error::Error;
pub use recording::{Frame, Header, Mark, Recording, RecordingFile, Verdict};
pub use report::{ReportLine, ReportSection, RunReport};
pub use run_log::{RunId, RunLog};
pub use save_worker::SaveWorker;
pub use scenarios::{save_scenario, save_scenario_as};
pub use score::{Ending, NameIds, Score};
pub use start::Start;
pub use store::{Saved, Store, default_folder};
pub use table::{saves_as_table, scores_as_csv, scores_as_table};

static TEXT: rules::TextFile =
    rules::TextFile::new("storage", include_str!("../../../assets/text/en/storage.ftl"));
