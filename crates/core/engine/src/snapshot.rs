//! The state of a run, or of one floor, as data under stable names.

use std::collections::BTreeMap;

use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Error, Value};

use crate::{Checksum, Roster, UnitId, Units, run_stages};

type Record = BTreeMap<String, Value>;

/// Resources and units.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Snapshot {
    resources: Record,
    units: Vec<SavedUnit>,
}

impl Snapshot {
    /// The fingerprint of everything in it.
    pub fn checksum(&self) -> Checksum {
        Checksum::of(&to_value(self))
    }
}

/// Work done after a snapshot was put back, to rebuild what is derived from it.
pub struct Restored;

impl Restored {
    /// What the terrain means for steps and sight is worked out.
    pub const GEOMETRY: i32 = 0;
    /// Units are put on their tiles.
    pub const OCCUPANCY: i32 = 10;
    /// Cached paths are dropped.
    pub const PATHS: i32 = 20;
    /// Cached sight is dropped.
    pub const SIGHT: i32 = 30;
    /// Each unit's sheet is derived.
    pub const SHEETS: i32 = 100;
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lifetime {
    Run,
    Floor,
}

#[derive(Clone, Copy)]
pub(crate) struct SavedComponent {
    pub name: &'static str,
    pub id: ComponentId,
    pub save: fn(EntityRef) -> Option<Value>,
    load: fn(&mut EntityWorldMut, &Value) -> Result<(), Error>,
}

#[derive(Clone, Copy)]
pub(crate) struct SavedResource {
    pub name: &'static str,
    pub id: ComponentId,
    lifetime: Lifetime,
    pub save: fn(&World) -> Value,
    /// With no value, it goes back to its default.
    load: fn(&mut World, Option<&Value>) -> Result<(), Error>,
}

/// Each list is in the order of its names.
#[derive(Resource, Clone, Default)]
pub(crate) struct Registry {
    pub components: Vec<SavedComponent>,
    pub resources: Vec<SavedResource>,
}

fn to_value(state: &impl Serialize) -> Value {
    serde_json::to_value(state).expect("saved state has only text and numbers for map keys")
}

pub(crate) fn add_component<T: Component + Serialize + DeserializeOwned>(
    world: &mut World,
    name: &'static str,
) {
    // A marker has no data, and must still count in the checksum: it is stored as `true`.
    let saved = SavedComponent {
        name,
        id: world.register_component::<T>(),
        save: |unit| {
            unit.get::<T>().map(|it| if is_marker::<T>() { true.into() } else { to_value(it) })
        },
        load: |unit, value| {
            unit.insert(T::deserialize(if is_marker::<T>() { &Value::Null } else { value })?);
            Ok(())
        },
    };
    let all = &mut world.get_resource_or_init::<Registry>().into_inner().components;
    all.insert(all.partition_point(|it| it.name < name), saved);
}

fn is_marker<T>() -> bool {
    size_of::<T>() == 0
}

pub(crate) fn add_resource<T: Resource + Default + Serialize + DeserializeOwned>(
    world: &mut World,
    name: &'static str,
    lifetime: Lifetime,
) {
    let saved = SavedResource {
        name,
        id: world.init_resource::<T>(),
        lifetime,
        save: |world| to_value(world.resource::<T>()),
        load: |world, value| {
            world.insert_resource(value.map_or_else(|| Ok(T::default()), T::deserialize)?);
            Ok(())
        },
    };
    let all = &mut world.get_resource_or_init::<Registry>().into_inner().resources;
    all.insert(all.partition_point(|it| it.name < name), saved);
}

pub(crate) fn saved_resources(world: &World) -> impl Iterator<Item = ComponentId> {
    world.resource::<Registry>().resources.iter().map(|it| it.id)
}

fn capture(world: &World, units: &[Entity], wanted: impl Fn(&SavedResource) -> bool) -> Snapshot {
    let registry = world.resource::<Registry>();
    let resources = registry.resources.iter().filter(|it| wanted(it));
    Snapshot {
        resources: resources.map(|it| (it.name.into(), (it.save)(world))).collect(),
        units: units.iter().map(|&unit| save_unit(world, unit)).collect(),
    }
}

/// The saved components of one unit.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedUnit(Record);

pub(crate) fn save_unit(world: &World, unit: Entity) -> SavedUnit {
    let (unit, all) = (world.entity(unit), world.resource::<Registry>().components.iter());
    SavedUnit(all.filter_map(|it| Some((it.name.into(), (it.save)(unit)?))).collect())
}

impl SavedUnit {
    fn load(&self, registry: &Registry, unit: &mut EntityWorldMut) -> Result<(), Error> {
        let mut saved = registry.components.iter();
        saved.try_for_each(|it| self.0.get(it.name).map_or(Ok(()), |value| (it.load)(unit, value)))
    }

    /// Reads it as a passing entity that is on no floor; none if it cannot be loaded.
    pub fn read<T>(
        &self,
        world: &mut World,
        read: impl FnOnce(&mut World, Entity) -> Option<T>,
    ) -> Option<T> {
        let (registry, mut unit) = (world.resource::<Registry>().clone(), world.spawn_empty());
        let (loaded, unit) = (self.load(&registry, &mut unit), unit.id());
        let result = loaded.ok().and_then(|()| read(world, unit));
        world.despawn(unit);
        result
    }
}

fn put_back(world: &mut World, snapshot: &Snapshot, only: Option<Lifetime>) -> Result<(), Error> {
    let registry = world.resource::<Registry>().clone();
    for saved in registry.resources.iter().filter(|it| only.is_none_or(|l| l == it.lifetime)) {
        (saved.load)(world, snapshot.resources.get(saved.name))?;
    }
    for record in &snapshot.units {
        let mut unit = world.spawn_empty();
        record.load(&registry, &mut unit)?;
        let id = unit.get::<UnitId>().ok_or(serde::de::Error::missing_field("id"));
        let entry = (*id.map_err(|error: Error| error)?, unit.id());
        world.resource_mut::<Roster>().living.push(entry);
    }
    world.resource_mut::<Roster>().living.sort_by_key(|&(id, _)| id);
    crate::unit::find_players(world);
    Ok(())
}

/// The whole run.
pub fn save_run(world: &World) -> Snapshot {
    capture(world, &world.units().collect::<Vec<_>>(), |_| true)
}

/// Puts [`save_run`] back into a world that has been played in.
pub fn replace_run(world: &mut World, snapshot: &Snapshot) -> Result<(), Error> {
    despawn_units(world);
    restore_run(world, snapshot)
}

/// Takes every unit out of a world, and gives every saved resource its default.
pub fn clear_run(world: &mut World) {
    despawn_units(world);
    put_back(world, &Snapshot::default(), None).expect("an empty snapshot has nothing to misread");
}

pub(crate) fn despawn_units(world: &mut World) {
    for (_, unit) in std::mem::take(&mut world.resource_mut::<Roster>().living) {
        world.despawn(unit);
    }
}

/// Fills a new world from [`save_run`].
pub fn restore_run(world: &mut World, snapshot: &Snapshot) -> Result<(), Error> {
    put_back(world, snapshot, None)?;
    if world.players().is_empty() {
        return Err(serde::de::Error::missing_field("player"));
    }
    run_stages(world, Restored);
    Ok(())
}

/// Takes the current floor out of the world, and with it every unit but the travellers.
pub fn take_floor(world: &mut World, travellers: &[Entity]) -> Snapshot {
    let staying: Vec<Entity> = world.units().filter(|unit| !travellers.contains(unit)).collect();
    let snapshot = capture(world, &staying, |it| it.lifetime == Lifetime::Floor);
    world.resource_mut::<Roster>().living.retain(|(_, unit)| travellers.contains(unit));
    // At once, or this turn's queries would find them on the next floor.
    staying.into_iter().for_each(|unit| _ = world.despawn(unit));
    snapshot
}

/// Puts a floor from [`take_floor`] back; an empty snapshot clears the way for a new floor.
/// The caller runs [`Restored`] once the travellers have a place on it.
pub fn put_floor(world: &mut World, snapshot: &Snapshot) -> Result<(), Error> {
    put_back(world, snapshot, Some(Lifetime::Floor))
}

/// Reads a stored floor as [`put_floor`] would, but into a scratch world.
pub fn check_floor(world: &World, snapshot: &Snapshot) -> Result<(), Error> {
    let mut scratch = World::new();
    scratch.insert_resource(world.resource::<Registry>().clone());
    scratch.init_resource::<Roster>();
    put_floor(&mut scratch, snapshot)
}
