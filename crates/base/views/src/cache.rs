//! What one observation keeps for the next. Most commands change only what is fleeting, such as
//! places, health and the clock, and the rest need not be described again.

use std::sync::{Mutex, PoisonError};

use bevy_ecs::archetype::ArchetypeId;
use bevy_ecs::change_detection::Tick;
use bevy_ecs::query::{Has, QueryState};
use combat::{Energy, Statuses, Wounds};
use dungeon::{Explored, Footprint};
use engine::prelude::*;
use engine::{Changes, Clock, Position};
use rustc_hash::FxHashMap;

use crate::bag::Entry;
use crate::map::Chart;
use crate::player::Build;
use crate::{List, StrikeView, ThingView, UnitView};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Slot>();
    app.add_fleeting::<Explored>().add_fleeting::<Wounds>().add_fleeting::<Energy>();
    // Only their turns change by themselves: any other change gives the unit a new sheet.
    app.add_fleeting::<Statuses>();
}

/// Observing does not change a run, so it has only `&World`.
#[derive(Resource, Default)]
struct Slot(Mutex<Option<(Tick, Situation, Cache)>>);

/// What everything may depend on besides the lasting resources and the player's components.
#[derive(PartialEq)]
struct Situation {
    player: ArchetypeId,
    strike: StrikeView,
    lasting_parts: Vec<u64>,
    is_over: bool,
}

impl Situation {
    fn of(world: &World) -> Self {
        Self {
            player: world.entity(world.player()).archetype().id(),
            strike: StrikeView::of(world, world.player()),
            lasting_parts: engine::lasting_parts(world),
            is_over: world.resource::<Clock>().is_over(),
        }
    }
}

#[derive(Default)]
pub(crate) struct Cache {
    pub cast: Option<Cast>,
    pub chart: Option<Chart>,
    living: usize,
    pub things: Option<List<ThingView>>,
    pub build: Option<Build>,
    /// The units of the last observation.
    pub units: FxHashMap<Entity, (UnitKey, UnitView)>,
    /// The steady views, in the order in which they were added.
    pub views: Vec<Option<Entry>>,
}

/// Where every unit stands.
pub(crate) type Cast = QueryState<(Entity, &'static UnitId, &'static Position, Has<Footprint>)>;

/// What a unit's description depends on besides its lasting components.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct UnitKey {
    archetype: ArchetypeId,
    /// Its plain strike, which its energy and the ground decide.
    pub strike: StrikeView,
}

impl UnitKey {
    pub fn of(world: &World, unit: Entity) -> Self {
        Self { archetype: world.entity(unit).archetype().id(), strike: StrikeView::of(world, unit) }
    }
}

/// Runs `observe` with what is still true of the cache, and the changes since it was filled.
pub(crate) fn with<R>(world: &World, observe: impl FnOnce(&mut Cache, Changes) -> R) -> R {
    let mut slot = world.resource::<Slot>().0.lock().unwrap_or_else(PoisonError::into_inner);
    let (now, situation) = (world.read_change_tick(), Situation::of(world));
    let (since, before, cache) =
        slot.get_or_insert_with(|| (now, Situation::of(world), Cache::default()));
    let changes = Changes::since(world, std::mem::replace(since, now));
    if *before != situation || changes.in_resources() || changes.in_unit(world.player()) {
        (*before, *cache) = (situation, Cache { cast: cache.cast.take(), ..Cache::default() });
    } else if dungeon::things_changed(world, changes) {
        cache.things = None;
    }
    // Stairs may be sealed for as long as some unit lives.
    let living = world.units().count();
    if std::mem::replace(&mut cache.living, living) != living {
        cache.chart = None;
    }
    observe(cache, changes)
}
