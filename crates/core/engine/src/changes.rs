//! Telling what has changed in a run since some moment, by Bevy's change ticks.

use bevy_ecs::change_detection::{ComponentTicks, Tick};
use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::*;

use crate::snapshot;

/// The components and resources that change in most turns, by the index of their id.
#[derive(Resource, Default)]
pub(crate) struct Fleeting(Vec<bool>);

pub(crate) fn add_fleeting<T: Component>(world: &mut World) {
    let index = world.register_component::<T>().index();
    let flags = &mut world.get_resource_or_init::<Fleeting>().into_inner().0;
    flags.resize(flags.len().max(index + 1), false);
    flags[index] = true;
}

/// For each fleeting resource that has a lasting part, a number that stands for that part.
#[derive(Resource, Default)]
struct LastingParts(Vec<fn(&World) -> u64>);

pub(crate) fn add_lasting_part(world: &mut World, part: fn(&World) -> u64) {
    world.get_resource_or_init::<LastingParts>().0.push(part);
}

/// The numbers that the plugins' [lasting parts](crate::Register::add_lasting_part) have now.
pub fn lasting_parts(world: &World) -> Vec<u64> {
    let all = world.get_resource::<LastingParts>().into_iter().flat_map(|all| &all.0);
    all.map(|part| part(world)).collect()
}

/// Whether something was changed at or after a moment between two commands.
pub(crate) fn is_changed(world: &World, ticks: Option<ComponentTicks>, since: Tick) -> bool {
    let before = Tick::new(since.get().wrapping_sub(1));
    ticks.is_none_or(|ticks| ticks.is_changed(before, world.read_change_tick()))
}

/// The changes to what is not [fleeting](crate::Register::add_fleeting).
#[derive(Clone, Copy)]
pub struct Changes<'w> {
    world: &'w World,
    fleeting: &'w [bool],
    since: Tick,
}

impl<'w> Changes<'w> {
    /// Those since a moment between two commands, when the world had this change tick.
    pub fn since(world: &'w World, since: Tick) -> Self {
        Self { world, fleeting: &world.resource::<Fleeting>().0, since }
    }

    /// Whether any saved resource has changed.
    pub fn in_resources(&self) -> bool {
        let mut lasting = snapshot::saved_resources(self.world).filter(|&id| self.lasts(id));
        lasting.any(|id| self.in_resource(id))
    }

    /// Whether one resource has changed, fleeting or not.
    pub fn in_resource(&self, id: ComponentId) -> bool {
        is_changed(self.world, self.world.get_resource_change_ticks_by_id(id), self.since)
    }

    /// Whether one component of a unit was added or changed, fleeting or not.
    pub fn in_component<T: Component>(&self, unit: Entity) -> bool {
        let ticks = self.world.entity(unit).get_change_ticks::<T>();
        ticks.is_some() && is_changed(self.world, ticks, self.since)
    }

    /// Whether any component that a unit has was added or changed.
    pub fn in_unit(&self, unit: Entity) -> bool {
        let unit = self.world.entity(unit);
        let mut lasting = unit.archetype().iter_components().filter(|&id| self.lasts(id));
        lasting.any(|id| is_changed(self.world, unit.get_change_ticks_by_id(id), self.since))
    }

    fn lasts(&self, id: ComponentId) -> bool {
        self.fleeting.get(id.index()) != Some(&true)
    }
}
