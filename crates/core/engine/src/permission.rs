//! The check that lets one mechanic forbid what another does.

use bevy_ecs::prelude::*;
use content::Definition;
use serde::Deserialize;
use text::Text;

use crate::{Refusal, ask};

/// Words that sort deeds and units, so that other content can pick them out. The text completes
/// "Prevents …". The rules themselves mark every deed but waiting `act`, a step `move`, a
/// strike `melee`, and whatever touches the floor `ground`.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Tag(pub Text);

impl Tag {
    /// Marks every deed but waiting.
    pub const ACT: &str = "act";
    /// Marks a step, a swap and taking stairs.
    pub const MOVE: &str = "move";
    /// Marks a strike at close quarters.
    pub const MELEE: &str = "melee";
    /// Marks picking something up, taking stairs and setting off a trap.
    pub const GROUND: &str = "ground";
}

impl Definition for Tag {
    const SECTION: &'static str = "tags";
    const NOUN: &'static str = "tag";
}

/// May this unit do a deed with this tag?
pub struct Permission {
    /// Who would act.
    pub actor: Entity,
    /// One tag of the deed.
    pub tag: &'static str,
    /// Set by an answer that forbids it.
    pub refusal: Option<Refusal>,
}

impl Permission {
    /// The actor's own parts may forbid it.
    pub const PARTS: i32 = 0;
    /// An area that the actor stands in may forbid it.
    pub const AREAS: i32 = 100;
}

/// Asks whether `actor` may do a deed with these tags, and [`Tag::ACT`].
pub fn permit(
    world: &World,
    actor: Entity,
    tags: impl IntoIterator<Item = &'static str>,
) -> Result<(), Refusal> {
    std::iter::once(Tag::ACT).chain(tags).try_for_each(|tag| allows(world, actor, tag))
}

/// Asks about one tag alone, for deeds that are no action.
pub fn allows(world: &World, actor: Entity, tag: &'static str) -> Result<(), Refusal> {
    ask(world, Permission { actor, tag, refusal: None }).refusal.map_or(Ok(()), Err)
}
