//! What the parts of the window share: the run, the screen, the open modals and the player's
//! [`Intent`]s. It knows no mechanic. Each adds to it through [`Additions`] and the stages here.

mod additions;
mod books;
pub mod commands;
mod display;
mod entrances;
mod faults;
mod folders;
mod ground;
mod intent;
mod item_uses;
mod keys;
mod lobby;
pub mod modal;
mod pacing;
pub mod packs;
mod phase;
pub mod profile;
pub mod question;
pub mod recap;
mod run;
mod save_state;
pub mod screen;
mod settings;
mod shared;
mod sound;
mod starting;

use bevy::prelude::*;

pub use additions::{AddToWindow, Additions, Call};
pub use books::{Current, follow};
pub use commands::AfterCommand;
pub use display::{MapDisplay, Terminal};
pub use entrances::Entered;
pub use faults::Faults;
pub use folders::{FilesChanged, Folders};
pub use ground::{Mark, Reach, Threatened};
pub use intent::{Input, Intent, Request, Scope};
pub use item_uses::{ItemAim, ItemUse, fitting};
pub use keys::KeyNames;
pub use lobby::Lobby;
pub use modal::{Closed, Keys, Layer, Modal, Modals, Unread};
pub use packs::Packs;
pub use phase::Phase;
pub use profile::Profile;
pub use question::Question;
pub use recap::{Recap, TurnRecap};
pub use run::{Arrived, Played, Run, is_low};
pub use save_state::{SaveState, remember};
pub use screen::{Screen, ScreenChanged};
pub use settings::{Animation, Palette, Settings};
pub use shared::{Art, Inspection, MapProjection, MapViewport, ViewChange, shared_picture};
pub use sound::Cue;
pub use starting::{
    GivenSeed, OpeningReinforcement, begin_run, choose_ruleset, restart, resume_run, start,
};

static TEXT: rules::TextFile =
    rules::TextFile::new("session", include_str!("../../../../assets/text/en/session.ftl"));

/// Adds the shared state. The app must insert a [`Lobby`], and may insert a [`SaveState`].
pub fn plugin(app: &mut App) {
    app.add_plugins((
        phase::plugin,
        screen::plugin,
        modal::plugin,
        question::plugin,
        shared::plugin,
        keys::plugin,
        sound::plugin,
        settings::plugin,
    ));
    app.add_plugins((
        run::plugin,
        additions::plugin,
        starting::plugin,
        intent::plugin,
        pacing::plugin,
        save_state::plugin,
        folders::plugin,
        entrances::plugin,
        packs::plugin,
        profile::plugin,
    ));
}
