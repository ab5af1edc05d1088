//! A recording is gzipped lines of JSON: a header, a frame for each command with what the player
//! then saw, checksums among them, and an end.

mod content_versions;
mod file;
mod format_1;
mod frame_check;
mod patch;
mod reading;
mod recorder;
mod verify;

use content_versions::ContentVersions;
pub use file::RecordingFile;
pub use reading::{Frame, Mark, Recording};
pub(crate) use recorder::Recorder;
use rules::{Command, Game, Report, Rules};
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use verify::Verdict;

use crate::Start;

const FORMAT: &str = "cursedrl-recording";
const VERSION: u32 = 2;

/// The last line, without which a recording is cut off.
pub(crate) const END: &str = "\"end\"\n";
/// The line that stands for lost commands.
pub(crate) const GAP: &str = "\"gap\"\n";

/// How a recording names some rules.
fn label(rules: &Rules) -> String {
    format!("{}-{}", rules.name(), rules.fingerprint())
}

/// Whether a recording with this label was made under these rules. `classic` has had a second
/// fingerprint, for content that says the same without triggers.
fn is_label_of(text: &str, rules: &Rules) -> bool {
    let is_classic = rules.name() == "classic" && !rules.is_modified();
    text == label(rules) || (is_classic && text == "classic-18a48d54e5497f99")
}

/// Whether a label is a bare fingerprint, which earlier versions took over the wording too. No
/// rules have such a fingerprint now, so only running the recording can tell whether they fit it.
fn is_bare(label: &str) -> bool {
    !label.contains('-')
}

/// The first line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u32,
    /// The ruleset's name.
    pub ruleset: String,
    /// The name and fingerprint of the rules that the run began under.
    pub rules: String,
    /// The seed, as digits.
    pub seed: String,
    /// How the run began.
    pub start: Start,
}

impl Header {
    pub(crate) fn of(start: &Start, game: &Game) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            ruleset: game.rules().name().into(),
            rules: label(game.rules()),
            seed: game.observe().seed.to_string(),
            start: start.clone(),
        }
    }
}

/// Any other line. `R` and `V` let a first reading pass over what it does not need.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line<R = Report, V = Value> {
    Frame {
        /// None where the run began, or was taken up again.
        command: Option<Command>,
        turn: u64,
        floor: u32,
        report: R,
        /// Whether `seen` is a whole observation, and not a patch to the last.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        whole: bool,
        seen: V,
        /// Present where the content was reloaded.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        content: Option<ContentVersions>,
    },
    /// Of the state after the last frame.
    Checksum(String),
    /// The run goes on under the rules with this fingerprint.
    Rules(String),
    /// Commands were lost here, with a damaged database.
    Gap,
    End,
}
