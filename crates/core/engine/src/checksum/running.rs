//! The checksum of a run in play. It equals that of its snapshot, but only what has changed since
//! the last one is serialised again.

use std::sync::{Mutex, PoisonError};

use bevy_ecs::change_detection::Tick;
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;

use crate::changes::is_changed;
use crate::snapshot::Registry;
use crate::{Checksum, Units};

/// Taking a checksum does not change a run, so it has only `&World`.
#[derive(Resource, Default)]
pub(crate) struct LastChecksum(Mutex<Fields>);

/// The checksum of each field that is not a default, by its place in the [`Registry`].
#[derive(Default)]
struct Fields {
    taken: Option<Tick>,
    resources: Vec<Option<Checksum>>,
    units: EntityHashMap<Vec<Option<Checksum>>>,
}

/// The fingerprint of a whole run.
pub fn checksum(world: &World) -> Checksum {
    let Registry { components, resources } = world.resource();
    let mut last =
        world.resource::<LastChecksum>().0.lock().unwrap_or_else(PoisonError::into_inner);
    let since = last.taken.replace(world.read_change_tick());
    let is_stale = |ticks| since.is_none_or(|since| is_changed(world, ticks, since));
    let field = |name, value| Checksum::of_field(name, Checksum::unless_default(&value));

    last.resources.resize(resources.len(), None);
    for (kept, saved) in last.resources.iter_mut().zip(resources) {
        if is_stale(world.get_resource_change_ticks_by_id(saved.id)) {
            *kept = field(saved.name, (saved.save)(world));
        }
    }
    let resources = Checksum::of_object(last.resources.iter().flatten().copied());

    let mut before = std::mem::take(&mut last.units);
    let units = Checksum::of_list(world.units().map(|entity| {
        let (unit, old) = (world.entity(entity), before.remove(&entity));
        let is_new = old.is_none();
        let mut fields = old.unwrap_or_else(|| vec![None; components.len()]);
        for (kept, saved) in fields.iter_mut().zip(components) {
            match unit.get_change_ticks_by_id(saved.id) {
                None => *kept = None,
                ticks if is_new || is_stale(ticks) => {
                    *kept = (saved.save)(unit).and_then(|value| field(saved.name, value));
                }
                Some(_) => {}
            }
        }
        let checksum = Checksum::of_object(fields.iter().flatten().copied());
        last.units.insert(entity, fields);
        checksum.unwrap_or(Checksum::START)
    }));
    let both = [Checksum::of_field("resources", resources), Checksum::of_field("units", units)];
    Checksum::of_object(both.into_iter().flatten()).unwrap_or(Checksum::START)
}
