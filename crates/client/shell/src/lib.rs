//! The play screen and its general panels. It knows no mechanic: a feature describes what it adds
//! with the types here and in [`session`], and draws its own panel through [`AddPanel`].

pub mod chart;
mod faults;
mod figures;
mod odds;
mod panel;
mod panels;
mod parts;
mod play;

use bevy::prelude::*;

pub use figures::chief_figures;
pub use panel::{AddPanel, Panel};
pub use parts::{
    ActionButton, Badge, BossGauge, Caption, Chart, Counter, EndFigure, Ending, Epitaph, Figure,
    Gauge, Goal, Link, Note, Offering, PanelButton, Relic, StatusField, Stop, Title, Trait,
    Triumph, Warning,
};
pub use play::column::Column;
pub use play::drama::Announcement;
pub use play::forecast::verdict;
pub use play::log::{RECENT, messages};

static TEXT: rules::TextFile =
    rules::TextFile::new("shell", include_str!("../../../../assets/text/en/shell.ftl"));

/// Adds the play screen.
pub fn plugin(app: &mut App) {
    app.add_plugins((play::plugin, panels::plugin, faults::plugin));
}
