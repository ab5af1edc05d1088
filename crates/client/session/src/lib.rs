//! What the parts of the window share. Controls and panels send an [`Intent`]; only this crate
//! changes the run, and everything is drawn from its [`Observation`](rules::Observation).

mod aiming;
mod books;
mod caution;
mod choosing;
mod clicks;
mod continuing;
mod debugging;
mod editing;
mod ending;
mod entrances;
mod forecast_state;
mod handling;
mod haste;
mod intent;
mod keys;
mod lobby;
mod look;
mod modal;
mod pacing;
mod question;
mod recap;
mod reinforcing;
mod run;
mod save_state;
mod screen;
mod settings;
mod shared;
mod sound;
mod targets;
mod viewer;
mod walking;

use bevy::prelude::*;

pub use aiming::{Aimed, Aiming, ChosenAmount};
pub use books::{Current, follow};
pub use caution::omens_on;
pub use clicks::one_click_acts;
pub use debugging::{Placing, SavedScenario};
pub use editing::{Faults, FilesChanged, Folders, Notice, Watched, open_language};
pub use entrances::Entered;
pub use forecast_state::{Exchange, ForecastState, Pointed, is_low};
pub use handling::{Noting, fitting, underfoot};
pub use haste::Unread;
pub use intent::Intent;
pub use keys::KeyNames;
pub use lobby::Lobby;
pub use look::Looking;
pub use modal::{Modal, Modals};
pub use question::Question;
pub use recap::{Recap, TurnRecap};
pub use run::{Arrived, GivenSeed, OpeningReinforcement, Played, Run, begin_run};
pub use save_state::{SaveState, remember};
pub use screen::Screen;
pub use settings::{Animation, Palette, Settings};
pub use shared::{Art, Inspection, MapProjection, MapViewport, ViewChange, shared_picture};
pub use sound::Cue;
pub use viewer::{Chapter, Transport, Viewer, watch, watch_bot};
pub use walking::{UpkeepQuestion, Walking};

static TEXT: rules::TextFile =
    rules::TextFile::new("session", include_str!("../../../../assets/text/en/session.ftl"));

/// Adds the screens and the handling of intents. The app must insert a [`Lobby`], and may insert
/// a [`SaveState`].
pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Phase::Input, Phase::Apply, Phase::Draw).chain());
    app.add_plugins((
        look::plugin,
        screen::plugin,
        modal::plugin,
        aiming::plugin,
        shared::plugin,
        keys::plugin,
        sound::plugin,
        settings::plugin,
        run::plugin,
        intent::plugin,
        walking::plugin,
        ending::plugin,
        pacing::plugin,
        forecast_state::plugin,
        save_state::plugin,
    ));
    app.add_plugins((viewer::plugin, editing::plugin, entrances::plugin, haste::plugin));
}

/// The order of a frame's [`Update`], so that a key shows its result in the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Keys and clicks become intents.
    Input,
    /// Intents change the run.
    Apply,
    /// The picture follows the run.
    Draw,
}
