//! Every hit and payment of a rehearsed turn, with its working.

use engine::prelude::*;
use engine::{KeepsSums, Term};

use crate::{Delivery, Hit, Sheets, Stats, add_bonus, health};

/// More than any turn can take.
const SPARE_HEALTH: i32 = 1_000_000;

/// What a unit has gained of [`SPARE_HEALTH`], which the limit on stats cuts short.
#[derive(Component)]
struct Spared(i32);

/// Keeps a unit alive through whatever is rehearsed.
pub fn spare(world: &mut World, unit: Entity) {
    let own = own_max_health(world, unit);
    add_bonus(world, unit, Stats { health: SPARE_HEALTH, ..Stats::default() });
    let gained = world.stats(unit).health - own;
    world.entity_mut(unit).insert(Spared(gained));
}

/// A unit's maximum health without what [`spare`] adds. Take a share of this, not of the stat.
pub fn own_max_health(world: &World, unit: Entity) -> i32 {
    world.stats(unit).health - world.get::<Spared>(unit).map_or(0, |it| it.0)
}

/// A unit's health without what [`spare`] adds. It is 0 for one that would have died.
pub fn own_health(world: &World, unit: Entity) -> i32 {
    (health(world, unit) - world.get::<Spared>(unit).map_or(0, |it| it.0)).max(0)
}

/// Notes that a unit has outlived a hit, by its own means or only by being spared.
pub(crate) fn note_survival(world: &mut World, unit: Entity) {
    if world.contains_resource::<Ledger>() {
        let (id, was_spared) = (world.id_of(unit), own_health(world, unit) == 0);
        let mut ledger = world.resource_mut::<Ledger>();
        ledger.spared.extend(was_spared.then_some(id));
        if let Some(hit) = ledger.hits.iter_mut().rfind(|it| it.target == id) {
            hit.fatal = false;
        }
    }
}

/// Who is behind what the player sees? A forecast that left out the unseen master of a summon, or the
/// owner of a lasting area, would call them harmless.
#[derive(Default)]
pub struct ThreatOwners(pub Vec<ThreatOwner>);

impl ThreatOwners {
    /// The masters of summons are named.
    pub const SUMMONS: i32 = 100;
    /// The owners of lasting areas are named.
    pub const AREAS: i32 = 200;
    /// The owners of announced attacks are named.
    pub const WARNINGS: i32 = 300;
}

/// One who is behind something in sight.
pub struct ThreatOwner {
    /// Who, seen or not.
    pub unit: Entity,
    /// Whether the player knows what its next action is.
    pub has_announced: bool,
}

/// What happened since it was last taken. Only a dry run has one.
#[derive(Resource, Default)]
pub struct Ledger {
    /// The hits, in order.
    pub hits: Vec<Entry>,
    /// Who paid energy, and for what.
    pub payments: Vec<(UnitId, Term)>,
    /// Who regained health, and how much.
    pub healing: Vec<(UnitId, i32)>,
    /// Who would have died, had they not been [spared](spare).
    pub spared: Vec<UnitId>,
}

/// The statuses that units have given themselves in a dry run, which no enemy has inflicted.
#[derive(Resource, Default)]
pub struct OwnDoses(pub Vec<(UnitId, Id<crate::Status>)>);

/// One hit.
pub struct Entry {
    /// Who dealt it.
    pub attacker: Option<UnitId>,
    /// Who took it.
    pub target: UnitId,
    /// The id of the strike, technique or status that dealt it.
    pub subject: &'static str,
    /// The name of the same.
    pub name: Text,
    /// The damage that reached health.
    pub damage: i32,
    /// How that came about.
    pub terms: Vec<Term>,
    /// Whether it was a strike at close quarters.
    pub melee: bool,
    /// How it travelled.
    pub delivery: Delivery,
    /// Its chance to land. A dry run lets every hit land that can.
    pub chance: Fraction,
    /// Whether it killed.
    pub fatal: bool,
}

impl Ledger {
    /// Has a dry run write everything down.
    pub fn open(world: &mut World) {
        world.insert_resource(KeepsSums);
        world.init_resource::<Self>();
        world.init_resource::<OwnDoses>();
    }

    /// Takes what has been written.
    pub fn take(world: &mut World) -> Self {
        world.get_resource_mut::<Self>().map(|mut it| std::mem::take(&mut *it)).unwrap_or_default()
    }

    pub(crate) fn write<T>(
        world: &mut World,
        line: impl FnOnce(&World) -> T,
        column: fn(&mut Self) -> &mut Vec<T>,
    ) {
        if world.contains_resource::<Self>() {
            let line = line(world);
            column(&mut world.resource_mut()).push(line);
        }
    }
}

/// Writes a hit down, just before its damage is taken.
pub(crate) fn enter_hit(world: &mut World, hit: &mut Hit) {
    if hit.sum.terms().is_empty() {
        return;
    }
    // A stage from elsewhere need not know of sums.
    hit.sum.note(|| text!("term-other"), hit.damage);
    enter(world, hit);
}

pub(crate) fn enter(world: &mut World, hit: &Hit) {
    let entry = |world: &World| Entry {
        attacker: hit.attacker.map(|unit| world.id_of(unit)),
        target: world.id_of(hit.target),
        subject: hit.subject.id,
        name: hit.subject.name.clone(),
        damage: hit.damage,
        terms: hit.sum.terms().to_vec(),
        melee: hit.melee,
        delivery: hit.delivery,
        chance: hit.chance.unwrap_or(Fraction::ONE),
        fatal: hit.damage >= health(world, hit.target),
    };
    Ledger::write(world, entry, |ledger| &mut ledger.hits);
}
