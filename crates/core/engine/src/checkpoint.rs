//! Copies of a run that stay in memory, for a scratch world that is played again and again.
//!
//! A [snapshot](crate::snapshot) goes through JSON and derives everything anew. A checkpoint holds
//! clones, and puts back only what Bevy's change ticks show to have changed.

use std::sync::Arc;

use bevy_ecs::change_detection::Tick;
use bevy_ecs::component::ComponentId;
use bevy_ecs::prelude::*;

use crate::changes::is_changed;
use crate::snapshot::{Restored, despawn_units};
use crate::{Roster, UnitId, Units, run_stages};

/// Work done after a checkpoint was put back, when there is no need for all that [`Restored`] does.
pub struct Rewound;

impl Rewound {
    /// Units are put on their tiles.
    pub const OCCUPANCY: i32 = 10;
    /// The player's eyes are put back.
    pub const SIGHT: i32 = 30;
    /// What the player's eyes can make out is worked out.
    pub const VISION: i32 = 40;
}

type PutComponent = Box<dyn Fn(&mut EntityWorldMut) + Send + Sync>;
type PutResource = Box<dyn Fn(&mut World) + Send + Sync>;

#[derive(Clone, Copy)]
struct ComponentCopier {
    copy: fn(EntityRef) -> Option<PutComponent>,
    /// Whether it is made from the saved ones, and so is only worth keeping within one world.
    derived: bool,
}

#[derive(Clone, Copy)]
struct ResourceCopier {
    id: ComponentId,
    copy: fn(&World) -> PutResource,
    carry: fn(&World, &mut World),
    secret: bool,
    /// Whether [`Restored`] has to run when it is put back.
    is_a_source: bool,
}

#[derive(Clone, Default)]
struct Lists {
    /// By the index of their ids.
    components: Vec<Option<ComponentCopier>>,
    resources: Vec<ResourceCopier>,
}

#[derive(Resource, Default)]
struct Copiers(Arc<Lists>);

fn lists(world: &mut World) -> &mut Lists {
    Arc::make_mut(&mut world.get_resource_or_init::<Copiers>().into_inner().0)
}

pub(crate) fn add_component<T: Component + Clone>(world: &mut World, derived: bool) {
    let copy = |unit: EntityRef| {
        let kept = unit.get::<T>()?.clone();
        Some(Box::new(move |unit: &mut EntityWorldMut| _ = unit.insert(kept.clone())) as _)
    };
    let index = world.register_component::<T>().index();
    let all = &mut lists(world).components;
    all.resize(all.len().max(index + 1), None);
    all[index] = Some(ComponentCopier { copy, derived });
}

pub(crate) fn add_resource<T: Resource + Clone>(world: &mut World) {
    let copier = ResourceCopier {
        id: world.register_component::<T>(),
        copy: |world| {
            let kept = world.resource::<T>().clone();
            Box::new(move |world| world.insert_resource(kept.clone()))
        },
        carry: |from, to| to.insert_resource(from.resource::<T>().clone()),
        secret: false,
        is_a_source: false,
    };
    lists(world).resources.push(copier);
}

fn copier_of<T: Resource>(world: &mut World) -> Option<&mut ResourceCopier> {
    let id = world.register_component::<T>();
    lists(world).resources.iter_mut().find(|it| it.id == id)
}

pub(crate) fn keep_secret<T: Resource>(world: &mut World) {
    copier_of::<T>(world).into_iter().for_each(|it| it.secret = true);
}

pub(crate) fn derive_from<T: Resource>(world: &mut World) {
    copier_of::<T>(world).into_iter().for_each(|it| it.is_a_source = true);
}

fn copy_unit(lists: &Lists, unit: EntityRef, derived: bool) -> Vec<(ComponentId, PutComponent)> {
    let copy = |id: ComponentId| {
        let copier = lists.components.get(id.index())?.filter(|it| derived || !it.derived)?;
        Some((id, (copier.copy)(unit)?))
    };
    unit.archetype().iter_components().filter_map(copy).collect()
}

fn spawn(world: &mut World, components: &[(ComponentId, PutComponent)]) -> Entity {
    let mut unit = world.spawn_empty();
    components.iter().for_each(|(_, put)| put(&mut unit));
    unit.id()
}

fn call_roll(world: &mut World, living: Vec<(UnitId, Entity)>) {
    world.resource_mut::<Roster>().living = living;
    crate::unit::find_players(world);
}

/// Gives a scratch world a run with only some of its units, oldest first, and without its secrets.
/// The caller runs [`Restored`].
pub fn carry_part(real: &World, units: &[Entity], scratch: &mut World) {
    let lists = &real.resource::<Copiers>().0;
    lists.resources.iter().filter(|it| !it.secret).for_each(|it| (it.carry)(real, scratch));
    despawn_units(scratch);
    let carry = |&unit: &Entity| {
        (real.id_of(unit), spawn(scratch, &copy_unit(lists, real.entity(unit), false)))
    };
    let living = units.iter().map(carry).collect();
    call_roll(scratch, living);
}

struct KeptUnit {
    id: UnitId,
    entity: Entity,
    components: Vec<(ComponentId, PutComponent)>,
}

impl KeptUnit {
    fn put_back(&mut self, world: &mut World, since: Tick) {
        let Ok(unit) = world.get_entity(self.entity) else {
            self.entity = spawn(world, &self.components);
            return;
        };
        let is_kept = |id: &ComponentId| self.components.iter().any(|it| it.0 == *id);
        let gained = Vec::from_iter(unit.archetype().iter_components().filter(|id| !is_kept(id)));
        let differs = |id| is_changed(world, unit.get_change_ticks_by_id(id), since);
        let changed = Vec::from_iter(self.components.iter().filter(|it| differs(it.0)));
        let mut unit = world.entity_mut(self.entity);
        gained.into_iter().for_each(|id| _ = unit.remove_by_id(id));
        changed.into_iter().for_each(|(_, put)| put(&mut unit));
    }
}

/// A moment between two commands, to which its world can go back any number of times.
#[derive(Default)]
pub struct Checkpoint {
    resources: Vec<(ResourceCopier, PutResource)>,
    units: Vec<KeptUnit>,
    /// When the world was last as this holds it.
    since: Tick,
}

impl Checkpoint {
    /// The world as it is now.
    pub fn take(world: &mut World) -> Self {
        let since = fresh_tick(world);
        let lists = &world.resource::<Copiers>().0;
        let keep = |entity| KeptUnit {
            id: world.id_of(entity),
            entity,
            components: copy_unit(lists, world.entity(entity), true),
        };
        Self {
            resources: lists.resources.iter().map(|it| (*it, (it.copy)(world))).collect(),
            units: world.units().map(keep).collect(),
            since,
        }
    }

    /// Puts back the world that it was taken from.
    pub fn put_back(&mut self, world: &mut World) {
        let mut outdated = false;
        for (copier, put) in &self.resources {
            if is_changed(world, world.get_resource_change_ticks_by_id(copier.id), self.since) {
                put(world);
                outdated |= copier.is_a_source;
            }
        }
        for (_, unit) in std::mem::take(&mut world.resource_mut::<Roster>().living) {
            if self.units.iter().all(|it| it.entity != unit) {
                world.despawn(unit);
            }
        }
        self.units.iter_mut().for_each(|it| it.put_back(world, self.since));
        call_roll(world, self.units.iter().map(|it| (it.id, it.entity)).collect());
        match outdated {
            true => _ = run_stages(world, Restored),
            false => _ = run_stages(world, Rewound),
        }
        self.since = fresh_tick(world);
    }
}

/// A tick at which nothing has changed yet.
fn fresh_tick(world: &mut World) -> Tick {
    world.increment_change_tick();
    world.change_tick()
}
