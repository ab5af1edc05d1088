//! What one observation keeps for the next. Most commands change only what is fleeting, such as
//! places, health and the clock, and the rest need not be described again.

use std::sync::{Mutex, PoisonError};

use bevy_ecs::archetype::ArchetypeId;
use bevy_ecs::change_detection::Tick;
use combat::{Energy, Wounds};
use dungeon::Explored;
use engine::Changes;
use engine::prelude::*;
use rustc_hash::FxHashMap;

use crate::bag::Entry;
use crate::map::Chart;
use crate::player::Build;
use crate::{List, ThingView, UnitView};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Slot>();
    app.add_fleeting::<Explored>().add_fleeting::<Wounds>().add_fleeting::<Energy>();
}

/// Observing does not change a run, so it has only `&World`.
#[derive(Resource, Default)]
struct Slot(Mutex<Option<(Tick, ArchetypeId, Cache)>>);

#[derive(Default)]
pub(crate) struct Cache {
    pub chart: Option<Chart>,
    pub things: Option<List<ThingView>>,
    pub build: Option<Build>,
    /// The units of the last observation.
    pub units: FxHashMap<Entity, (Stamp, UnitView)>,
    /// The steady views, in the order in which they were added.
    pub views: Vec<Option<Entry>>,
}

/// What a unit's description depends on besides its lasting components.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Stamp {
    archetype: ArchetypeId,
    /// Its plain strike, which its energy and the ground decide.
    pub strike: crate::StrikeView,
}

impl Stamp {
    pub fn of(world: &World, unit: Entity) -> Self {
        let combat::Blow { damage, cursed, cost, .. } = combat::blow(world, unit, None);
        let archetype = world.entity(unit).archetype().id();
        Self { archetype, strike: crate::StrikeView { damage, cursed, cost } }
    }
}

/// Runs `observe` with what is still true of the cache, and the changes since it was filled.
pub(crate) fn with<R>(world: &World, observe: impl FnOnce(&mut Cache, Changes) -> R) -> R {
    let mut slot = world.resource::<Slot>().0.lock().unwrap_or_else(PoisonError::into_inner);
    let (now, player) = (world.read_change_tick(), world.player());
    let archetype = world.entity(player).archetype().id();
    let (since, before, mut cache) = slot.take().unwrap_or((now, archetype, Cache::default()));
    let changes = Changes::since(world, since);
    if before != archetype || changes.in_resources() || changes.in_unit(player) {
        cache = Cache::default();
    }
    let seen = observe(&mut cache, changes);
    *slot = Some((now, archetype, cache));
    seen
}

/// Makes the next observation start afresh. A test compares that with one that does not.
pub fn forget(world: &World) {
    world.resource::<Slot>().0.lock().unwrap_or_else(PoisonError::into_inner).take();
}
