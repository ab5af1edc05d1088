//! Everything that the player knows at one moment.

use std::fmt;
use std::ops::Deref;
use std::sync::OnceLock;

use dungeon::{Tower, TowerRules, is_seen};
use engine::prelude::*;
use engine::{Changes, Clock, Outcome, Position, Report, Seed};

use crate::bag::Bag;
use crate::cache::{self, Cache};
use crate::registry::Registry;
use crate::{
    Alert, Errand, Hazard, List, MapView, Owner, PlayerView, Prompt, Readers, ThingView, UnitView,
    View, map, player, prompt, things, unit,
};

/// Everything that the player knows at one moment of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Observation {
    /// The run's seed.
    pub seed: Seed,
    /// Completed turns, from 0.
    pub turn: u64,
    /// The current floor, from 1.
    pub floor: u32,
    /// How many floors the run has.
    pub floors: u32,
    /// Whether the floors past the last one are ordinary ones.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bottomless: bool,
    /// Whether the run goes on.
    pub outcome: Outcome,
    /// What ended the run, such as "Ronin's Katana Slash".
    pub cause: Option<Text>,
    /// Whether a debug command was used, or the content reloaded.
    pub unranked: bool,
    /// The unit that takes the player's commands.
    pub player: PlayerView,
    /// The other living units in sight, oldest first.
    pub units: Vec<UnitView>,
    /// Marks, corpses and items that the player has seen on this floor, bottom first.
    pub things: List<ThingView>,
    /// The terrain that the player knows.
    pub map: MapView,
    /// The question that awaits an answer.
    pub prompt: Option<Prompt>,
    #[serde(flatten)]
    views: Bag,
    #[serde(skip)]
    derived: Derived,
}

/// What follows from the rest of an observation.
#[derive(Clone, Default)]
struct Derived {
    readers: Readers,
    hazards: OnceLock<Vec<Hazard>>,
}

impl PartialEq for Derived {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for Derived {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("..")
    }
}

impl Observation {
    /// A mechanic's view; none if the ruleset lacks the mechanic, or it has nothing to show.
    pub fn get<V: View>(&self) -> Option<&V> {
        match V::OWNER {
            Owner::Run => self.views.get(V::NAME),
            Owner::Player => self.player.get(),
            Owner::Map => self.map.get(),
        }
    }

    /// The entries of a view that is a list; no entries if there is no view.
    pub fn list<'a, V: View + Deref>(&'a self) -> &'a V::Target
    where
        &'a V::Target: Default,
    {
        self.get::<V>().map(Deref::deref).unwrap_or_default()
    }

    /// The player or the visible unit that stands on a tile, or covers it.
    pub fn unit_at(&self, pos: Pos) -> Option<&UnitView> {
        std::iter::once(&self.player.unit)
            .chain(&self.units)
            .find(|unit| unit.tiles().contains(&pos))
    }

    /// The enemies in sight, oldest first.
    pub fn enemies(&self) -> impl Iterator<Item = &UnitView> {
        self.units.iter().filter(|unit| unit.side == Side::Enemy)
    }

    /// How many floors past the last one the run has gone, which only a victor can.
    pub fn depth(&self) -> u32 {
        if self.bottomless { 0 } else { self.floor.saturating_sub(self.floors) }
    }

    /// The run's score so far.
    pub fn score(&self) -> u32 {
        self.readers().iter().map(|it| (it.score)(self)).fold(0, u32::saturating_add)
    }

    /// The mechanics' reasons to stop, after the command that gave this report.
    pub fn alerts(&self, report: &Report) -> Vec<Alert> {
        let mut alerts = Vec::new();
        self.readers().iter().for_each(|it| (it.alerts)(self, report, &mut alerts));
        // After any that its own mechanic gave.
        alerts.extend(self.prompt.as_ref().map(|prompt| prompt.alert("prompt")));
        alerts
    }

    /// The ground that the mechanics would have a walk keep off.
    pub fn hazards(&self) -> &[Hazard] {
        self.derived.hazards.get_or_init(|| {
            let mut hazards = Vec::new();
            self.readers().iter().for_each(|it| (it.hazards)(self, &mut hazards));
            hazards
        })
    }

    /// The places that the mechanics would have exploring see to.
    pub fn errands(&self) -> Vec<Errand> {
        let mut errands = Vec::new();
        self.readers().iter().for_each(|it| (it.errands)(self, &mut errands));
        errands
    }

    /// The places that they would have it try once nothing else is left, each with what to do there.
    pub fn leads(&self) -> Vec<Errand> {
        let mut leads = Vec::new();
        self.readers().iter().for_each(|it| (it.leads)(self, &mut leads));
        leads
    }

    /// The tiles that the mechanics' views show.
    pub fn shown_tiles(&self) -> Vec<Pos> {
        let mut tiles = Vec::new();
        self.readers().iter().for_each(|it| (it.tiles)(self, &mut tiles));
        tiles
    }

    /// The same with these readers. One that was deserialised has none.
    pub fn read_by(self, readers: &Readers) -> Self {
        Self { derived: Derived { readers: readers.clone(), ..Derived::default() }, ..self }
    }

    pub(crate) fn readers(&self) -> &Readers {
        &self.derived.readers
    }
}

/// What does the player make of what they see? It begins as the truth.
pub struct Perceived(pub Observation);

impl Perceived {
    /// Things are taken for others.
    pub const DELUSION: i32 = 0;
}

/// How much of the floor an observation shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    /// What the player knows.
    Player,
    /// All of its terrain and units.
    Everything,
}

/// Observes a run.
pub fn observe(world: &World, sight: Sight) -> Observation {
    cache::with(world, |cache, changes| fill(world, sight, cache, changes))
}

/// Observes a run with nothing kept from before. A test compares that with [`observe`].
pub fn observe_afresh(world: &World) -> Observation {
    let changes = Changes::since(world, world.read_change_tick());
    fill(world, Sight::Player, &mut Cache::default(), changes)
}

fn fill(world: &World, sight: Sight, cache: &mut Cache, changes: Changes) -> Observation {
    let (clock, player) = (world.resource::<Clock>(), world.player());
    let cast = cast(world, sight, cache);
    cache.units.retain(|unit, _| *unit == player || cast.contains(unit));
    let units = cast.into_iter().map(|it| unit::observe(world, it, cache, changes).0).collect();
    let [views, players_views, maps_views] = views(world, sight, cache);
    let seen = Observation {
        seed: *world.resource(),
        turn: clock.turn,
        floor: world.resource::<Tower>().floor,
        floors: world.settings::<TowerRules>().floors.unsigned(),
        bottomless: dungeon::mode(world).is_bottomless(),
        outcome: clock.outcome(),
        cause: clock.cause(),
        unranked: engine::is_unranked(world),
        player: player::observe(world, players_views, cache, changes),
        units,
        things: cache.things.get_or_insert_with(|| things::observe(world)).clone(),
        map: map::observe(world, sight, maps_views, cache),
        prompt: prompt::observe(world),
        views,
        derived: Derived { readers: Readers::of(world), ..Derived::default() },
    };
    if sight == Sight::Player { ask(world, Perceived(seen)).0 } else { seen }
}

/// The units that an observation lists, oldest first.
fn cast(world: &World, sight: Sight, cache: &mut Cache) -> Vec<Entity> {
    if cache.cast.is_none() {
        cache.cast = world.try_query();
    }
    let (player, in_sight, mut cast) = (world.player(), dungeon::player_sight(world), Vec::new());
    let has_perception = dungeon::perception(world).is_some();
    let Some(all) = &mut cache.cast else { return Vec::new() };
    all.iter(world).for_each(|(unit, &id, &Position(pos), is_large)| {
        let seen = sight == Sight::Everything
            || if is_large || has_perception { is_seen(world, unit) } else { in_sight(pos) };
        cast.extend((seen && unit != player).then_some((id, unit)));
    });
    cast.sort_unstable_by_key(|&(id, _)| id);
    cast.into_iter().map(|(_, unit)| unit).collect()
}

/// A bag for each [`Owner`].
fn views(world: &World, sight: Sight, cache: &mut Cache) -> [Bag; 3] {
    let observers = &world.resource::<Registry>().views;
    if cache.views.is_empty() {
        let steady = observers.iter().map(|it| it.steady.then(|| (it.observe)(world)).flatten());
        cache.views.extend(steady);
    }
    let mut bags = <[Bag; 3]>::default();
    bags[Owner::Player as usize].0.reserve(observers.len());
    for (observer, kept) in observers.iter().zip(&mut cache.views) {
        if observer.secret && sight == Sight::Player {
            continue;
        }
        if kept.as_ref().is_some_and(|kept| (observer.is_stale)(world, kept)) {
            *kept = (observer.observe)(world);
        }
        let entry = if observer.steady { kept.clone() } else { (observer.observe)(world) };
        bags[observer.owner as usize].0.extend(entry);
    }
    bags
}
