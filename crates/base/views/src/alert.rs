//! What mechanics tell whoever plays many turns for the player.

use std::hash::{BuildHasher, Hash};

use engine::Command;
use engine::prelude::*;
use rustc_hash::FxBuildHasher;

/// A reason to stop exploring, travelling or resting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alert {
    /// Its stable name, which the lab prints as `stop`.
    pub id: &'static str,
    /// A sentence for the player.
    pub text: Text,
    /// When it counts.
    pub trigger: Trigger,
    /// Whether exploring deals with it and goes on.
    pub routine: bool,
}

impl Alert {
    /// One that stops exploring too.
    pub fn new(id: &'static str, text: Text, trigger: Trigger) -> Self {
        Self { id, text, trigger, routine: false }
    }

    /// The same, for what exploring settles by an [`Errand`] or walks round as a [`Hazard`].
    #[must_use]
    pub fn routine(self) -> Self {
        Self { routine: true, ..self }
    }
}

/// When an [`Alert`] counts, the most urgent first. One with a key counts only if the observation
/// before had no alert with the same id and trigger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// A question awaits an answer.
    Asks,
    /// Nothing may begin while it holds.
    Forbids,
    /// No rest may begin or go on while it holds.
    ForbidsRest,
    /// A new danger.
    Danger(u64),
    /// Something new to beware of, which is no danger yet.
    Caution(u64),
    /// The last command made things worse.
    Warning,
    /// The last command brought good news.
    News,
    /// The same, but the log has told it already.
    ToldNews,
    /// Something new that is worth a look.
    Find(u64),
}

impl Trigger {
    /// A key by which one danger or find is told from another.
    pub fn key(identity: impl Hash) -> u64 {
        FxBuildHasher.hash_one(identity)
    }
}

/// Ground for a walk to keep off, though its terrain is harmless.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hazard {
    /// Its tiles.
    pub tiles: Vec<Pos>,
    /// What it is called, such as "marked ground".
    pub name: Text,
    /// How it is to be treated.
    pub kind: HazardKind,
}

/// How a [`Hazard`] is to be treated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HazardKind {
    /// It will be over soon, so once it is out of sight it is worth going to see.
    Passing,
    /// It stays until it is dealt with.
    Lasting,
    /// It stays, and what lies in it can be explored only from its edge.
    Zone,
}

/// A place for exploring to walk up to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Errand {
    /// Where it is.
    pub pos: Pos,
    /// The command that settles it, once the player is near enough.
    pub command: Option<Command>,
}
