//! The plumbing of a run, which knows no clan, item or boss: the grid, stable ids, random streams,
//! turn phases, commands, events and snapshots. Mechanics reach it through [`prelude`].

mod bounds;
mod cause;
mod changes;
pub mod checkpoint;
mod checksum;
mod command;
mod dry_run;
mod event;
mod floors;
mod fraction;
mod grid;
mod lint;
mod look;
mod mechanic;
mod message;
mod names;
mod order;
mod permission;
mod pos;
mod random;
mod ranking;
mod register;
mod report;
mod rulebook;
mod search;
mod setup;
pub mod snapshot;
mod stages;
mod steps;
mod tool;
pub mod turn;
mod unit;
mod withheld;

use bevy_app::App;
pub use bounds::Bounds;
pub use cause::{Cause, CauseNames, add_cause_names};
pub use changes::{Changes, lasting_parts};
pub use checksum::{Checksum, checksum};
pub use command::Command;
pub use dry_run::{DryRun, KeepsSums, Sum, Term, happens};
pub use event::{Event, Events, Party, Subject};
pub use floors::Floors;
pub use fraction::{Fraction, share};
pub use grid::Grid;
pub use lint::{Lint, lint};
pub use look::{Colour, Look};
pub use mechanic::Mechanic;
pub use message::{EventKind, Message, Narrator, Span, Tone, event_kinds};
pub use names::{Name, lasting as lasting_name, read as read_name};
pub use order::{Aim, Order, Quote, Refusal, Words, usages};
pub use permission::{Permission, Tag, allows, permit};
pub use pos::{Direction, Pos};
pub use random::{Dice, Seed, random};
pub use ranking::{cheat, is_unranked, unrank};
pub use register::{Register, Vocabulary};
pub use report::{EventList, MessageList, Report};
pub use rulebook::{Library, Rulebook};
pub use search::{Search, StepCounts, Visit};
pub use setup::{Setup, SetupOption};
pub use stages::{Stages, ask, run_stages, tied_stages};
pub use steps::{Exits, can_step};
pub use tool::{LabTool, NumberFlag};
pub use turn::{Clock, Outcome, Phase};
pub use unit::{Identity, Player, Position, Roster, Side, UnitId, Units, enrol};
pub use withheld::{Withheld, is_withheld};

static TEXT: text::TextFile =
    text::TextFile::new("engine", include_str!("../../../../assets/text/en/engine.ftl"));

/// What nearly every mechanic needs.
pub mod prelude {
    pub use bevy_app::App;
    pub use bevy_ecs::prelude::{Component, Entity, Query, Res, ResMut, Resource, With, World};
    pub use content::{
        Amount, Content, Count, Definition, Holder, Id, Lenient, Named, Part, Parts, Reach,
        Settings,
    };
    pub use serde::{Deserialize, Serialize};
    pub use text::{Text, TextFile, text};

    pub use crate::{
        Aim, Direction, Event, Fraction, Look, Mechanic, Order, Phase, Pos, Quote, Refusal,
        Register, Rulebook, Side, Tag, UnitId, Units, Words, ask, permit, random, run_stages,
    };
}

/// The grid, turns, random streams, events and their messages.
#[content::documented]
pub fn plugin(app: &mut App) {
    app.add_plugins((turn::plugin, unit::plugin, random::plugin, ranking::plugin, message::plugin))
        .add_fleeting::<Position>()
        .add_fleeting::<Clock>()
        .add_fleeting::<random::Streams>()
        .init_resource::<Events>()
        .init_resource::<checksum::LastChecksum>()
        .add_section::<Tag>();
}
