//! Plain data that says what happened. Text, particles and sound are derived from it.

use bevy_ecs::prelude::*;
use content::Id;
use serde::{Deserialize, Serialize};
use text::Text;

use crate::names::{self, Name};
use crate::{Identity, Look, Pos, Side, UnitId, Units};

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// Its stable name, such as `hit`, which is also the id of its message.
    #[serde(deserialize_with = "names::read")]
    pub kind: Name,
    /// Who did it, if the player could see them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actor: Option<Party>,
    /// Who it was done to, if the player could see them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Party>,
    /// The ability, status or item concerned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subject: Option<Subject>,
    /// The tile concerned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<Pos>,
    /// The area covered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tiles: Vec<Pos>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "names::numbers")]
    values: Vec<(Name, i64)>,
}

/// A unit as it was at the moment of an event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Party {
    /// Its id.
    pub id: UnitId,
    /// Its name.
    pub name: Text,
    /// Where it stood.
    pub pos: Pos,
    /// Its side.
    pub side: Side,
}

impl Party {
    fn of(world: &World, unit: Entity) -> Self {
        let Identity { name, side } = world.of::<Identity>(unit).clone();
        Self { id: world.id_of(unit), name, pos: world.pos_of(unit), side }
    }
}

/// What an event is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Subject {
    /// The id of its entry in the content.
    #[serde(deserialize_with = "names::read")]
    pub id: Name,
    /// Its name.
    pub name: Text,
}

impl Subject {
    /// A subject with any id and name.
    pub fn new(id: &'static str, name: impl Into<Text>) -> Self {
        Self { id, name: name.into() }
    }

    /// The subject for an entry of the content.
    pub fn of<T>(id: Id<T>, look: &Look) -> Self {
        Self::new(id.as_str(), &look.name)
    }
}

impl Event {
    /// An event of this kind, with nothing else said yet.
    pub fn new(kind: &'static str) -> Self {
        let (tiles, values) = (Vec::new(), Vec::new());
        Self { kind, actor: None, target: None, subject: None, at: None, tiles, values }
    }

    /// Says who did it.
    pub fn by(self, world: &World, unit: Entity) -> Self {
        Self { actor: Some(Party::of(world, unit)), ..self }
    }

    /// Says who it was done to.
    pub fn on(self, world: &World, unit: Entity) -> Self {
        Self { target: Some(Party::of(world, unit)), ..self }
    }

    /// Says what it is about.
    pub fn about(self, subject: Subject) -> Self {
        Self { subject: Some(subject), ..self }
    }

    /// Says where.
    pub fn at(self, pos: Pos) -> Self {
        Self { at: Some(pos), ..self }
    }

    /// Says which tiles it covered.
    pub fn over(self, tiles: Vec<Pos>) -> Self {
        Self { tiles, ..self }
    }

    /// Adds a named number or flag. Zero and false are the same as leaving it out.
    pub fn with(mut self, name: &'static str, value: impl Into<i64>) -> Self {
        let value = value.into();
        if value != 0 {
            // Room for those of a hit, which is the commonest event that has any.
            self.values.reserve(if self.values.is_empty() { 8 } else { 0 });
            self.values.push((name, value));
        }
        self
    }

    /// Takes some of its numbers away.
    #[must_use]
    pub fn without(mut self, names: &[&str]) -> Self {
        self.values.retain(|(name, _)| !names.contains(name));
        self
    }

    /// The names of its numbers.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.values.iter().map(|(name, _)| *name)
    }

    /// A named number, or 0.
    pub fn value(&self, name: &str) -> i64 {
        self.values.iter().find(|(other, _)| *other == name).map_or(0, |&(_, value)| value)
    }

    /// Reports it to the player, wherever it happened.
    pub fn tell(self, world: &mut World) {
        world.resource_mut::<Events>().0.push(self);
    }
}

/// The events of the command being carried out.
#[derive(Resource, Default)]
pub struct Events(pub(crate) Vec<Event>);

impl Events {
    /// Those that the player has been told of so far.
    pub fn so_far(&self) -> &[Event] {
        &self.0
    }

    /// The same, for a mechanic that changes what the player makes of them.
    pub fn so_far_mut(&mut self) -> &mut [Event] {
        &mut self.0
    }
}
