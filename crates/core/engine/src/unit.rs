//! What every unit has, and the list of those on the current floor.

use bevy_app::App;
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};
use text::Text;

use crate::{Pos, Register};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Roster>()
        .save_resource::<LastId>("last_id")
        .add_fleeting::<LastId>()
        .save_component::<UnitId>("id")
        .save_component::<Position>("position")
        .save_component::<Player>("player");
}

/// A unit's number for the whole run. A lower one is older.
#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct UnitId(pub u32);

/// Where a unit stands.
#[derive(Component, Clone, Copy, Serialize, Deserialize)]
pub struct Position(pub Pos);

/// Marks a unit of the player's own. A mode may make several; the oldest takes the commands.
#[derive(Component, Clone, Serialize, Deserialize)]
pub struct Player {
    /// The name that was typed.
    pub given_name: String,
}

/// Whose side a unit is on, seen from the player.
#[content::documented]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all(serialize = "lowercase"))]
#[non_exhaustive]
pub enum Side {
    /// Refused: only the player's character is on this side.
    #[serde(alias = "player")]
    Player,
    /// They act just after the player, who can swap places with them.
    #[serde(alias = "ally")]
    Ally,
    /// They act last, and give points.
    #[serde(alias = "enemy")]
    Enemy,
    /// They fight nobody, and nobody fights them.
    #[serde(alias = "neutral")]
    Neutral,
}

/// How events name a unit. It is derived from the unit's kind, and not saved.
#[derive(Component, Clone)]
pub struct Identity {
    /// Its name.
    pub name: Text,
    /// Its side.
    pub side: Side,
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct LastId(u32);

/// The living units of this floor, oldest first. The player's last one stays when dead.
#[derive(Resource, Default)]
pub struct Roster {
    pub(crate) living: Vec<(UnitId, Entity)>,
    /// Those of them that are the player's own.
    players: Vec<Entity>,
    /// Kept until the command ends, so that an entity which is in hand can always be read.
    pub(crate) departed: Vec<Entity>,
}

impl Roster {
    /// The living units that are younger than an id, oldest first.
    pub fn after(&self, id: UnitId) -> &[(UnitId, Entity)] {
        &self.living[self.living.partition_point(|&(other, _)| other <= id)..]
    }

    /// Takes a unit off the list. Its entity is despawned when the command ends.
    pub fn remove(&mut self, unit: Entity) {
        if let Some(index) = self.living.iter().position(|&(_, other)| other == unit) {
            self.departed.push(self.living.remove(index).1);
            self.players.retain(|&other| other != unit);
        }
    }
}

/// Spawns an entity with the next id, and lists it as living.
pub fn enrol(world: &mut World, bundle: impl Bundle) -> Entity {
    let mut last = world.resource_mut::<LastId>();
    last.0 += 1;
    let id = UnitId(last.0);
    let unit = world.spawn((id, bundle)).id();
    let is_players = world.get::<Player>(unit).is_some();
    let mut roster = world.resource_mut::<Roster>();
    roster.living.push((id, unit));
    roster.players.extend(is_players.then_some(unit));
    unit
}

/// Finds the player's units again, after a snapshot was put back.
pub(crate) fn find_players(world: &mut World) {
    world.resource_mut::<Roster>().players = world.units_with::<Player>();
}

/// Questions about units.
pub trait Units {
    /// The living units, oldest first.
    fn units(&self) -> impl Iterator<Item = Entity>;
    /// The living unit with this id.
    fn unit(&self, id: UnitId) -> Option<Entity>;
    /// The living units that have a component, oldest first. It costs only as many as have it.
    fn units_with<T: Component>(&self) -> Vec<Entity> {
        self.units_where(|_: &T| true)
    }

    /// The same for those whose component is `wanted`.
    fn units_where<T: Component>(&self, wanted: impl Fn(&T) -> bool) -> Vec<Entity>;

    /// A component that every unit has.
    fn of<T: Component>(&self, unit: Entity) -> &T;

    /// The player's own units, oldest first.
    fn players(&self) -> &[Entity];

    /// The one of them that takes the commands.
    fn player(&self) -> Entity {
        *self.players().first().expect("every mode makes a unit for the player")
    }

    /// A unit's id.
    fn id_of(&self, unit: Entity) -> UnitId {
        *self.of(unit)
    }

    /// Where a unit stands.
    fn pos_of(&self, unit: Entity) -> Pos {
        self.of::<Position>(unit).0
    }

    /// Whose side a unit is on.
    fn side_of(&self, unit: Entity) -> Side {
        self.of::<Identity>(unit).side
    }
}

impl Units for World {
    fn players(&self) -> &[Entity] {
        &self.resource::<Roster>().players
    }

    fn units(&self) -> impl Iterator<Item = Entity> {
        self.resource::<Roster>().living.iter().map(|&(_, unit)| unit)
    }

    fn unit(&self, id: UnitId) -> Option<Entity> {
        let living = &self.resource::<Roster>().living;
        living.binary_search_by_key(&id, |&(id, _)| id).ok().map(|index| living[index].1)
    }

    fn units_where<T: Component>(&self, wanted: impl Fn(&T) -> bool) -> Vec<Entity> {
        let archetypes = self.archetypes();
        let holders = self.component_id::<T>().and_then(|id| archetypes.component_index().get(&id));
        let entities = holders.into_iter().flatten().flat_map(|(&id, _)| archetypes[id].entities());
        let mut found: Vec<(UnitId, Entity)> = entities
            .filter(|entity| self.get(entity.id()).is_some_and(&wanted))
            .filter_map(|entity| Some((*self.get::<UnitId>(entity.id())?, entity.id())))
            .filter(|&(id, unit)| self.unit(id) == Some(unit))
            .collect();
        found.sort_unstable_by_key(|&(id, _)| id);
        found.into_iter().map(|(_, unit)| unit).collect()
    }

    fn of<T: Component>(&self, unit: Entity) -> &T {
        self.get(unit).expect("every unit has this component")
    }
}
