//! The table of ordinary kinds: where each lives, how common it is, and how it is found.

use combat::{Creature, Kind, Sheets, Stats, Status, add_bonus};
use content::Number;
use dungeon::{Pool, Tower};
use engine::Dice;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Native>().add_settings::<Wildlife>().add_lint(|world, warnings| {
        dungeon::lint_unreached(world, warnings, |it: &Native| it.floors.first);
        dungeon::lint_bare(world, warnings, Native::is_on);
    });
}

/// What all ordinary kinds share.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wildlife {
    /// How long an `Alarm` keeps them hunting.
    pub alarm_turns: Count,
    /// The status of those that were not on the floor from the start.
    pub latecomer: Id<Status>,
    /// The status of those that are found asleep.
    pub(crate) asleep: Id<Status>,
    /// The status of those that walk the floor.
    pub(crate) wandering: Id<Status>,
    /// The status of those that leave the player alone.
    pub(crate) placid: Id<Status>,
    /// The fewest steps between the player and where a loner or a latecomer starts.
    pub(crate) clearance: Reach,
    /// How many enemies of a floor are drawn one by one from `natives`, 100 at most. A territory's
    /// `crowd` thins them.
    pub loners: Loners,
    /// When latecomers come, out of sight. None does while a boss or a named curse hunts the player
    /// or holds its territory.
    pub arrivals: Arrivals,
}

/// How many enemies of a floor are drawn one by one.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loners {
    /// How many floor 1 has.
    first_floor: Number<0, 100>,
    /// How many more each later floor has, rounded down.
    per_floor: Fraction,
}

impl Loners {
    const MOST: i32 = 100;

    /// How many an ordinary floor has.
    pub fn on(&self, floor: i32) -> i32 {
        (self.first_floor.get() + self.per_floor.floor(floor - 1)).min(Self::MOST)
    }
}

/// When new enemies come onto a floor.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrivals {
    /// The turns that the player spends on a floor before the first.
    pub after: Amount,
    /// The turns between one and the next.
    pub every: Count,
    /// None comes while so many are on the floor.
    pub most: Number<0, 100>,
}

impl Settings for Wildlife {
    const SECTION: &'static str = "wildlife";
}

/// The ordinary kinds of enemy, one entry to a kind.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Native {
    /// The creature.
    pub kind: Id<Creature>,
    /// The first and the last floor on which it may be drawn alone.
    floors: engine::Floors,
    /// How likely it is beside the floor's other kinds, as a loner, a latecomer or for a `Lure`.
    pub frequency: Number<0, 1000>,
    /// The least and the most of its listed health that one has. A scenario's unit has just the
    /// listed health.
    health: (Fraction, Fraction),
    /// How likely each habit is beside the others.
    aggression: Aggression,
    /// Whether it is never a latecomer, and never lured.
    #[serde(default)]
    pub resident: bool,
}

/// The weight of each [`Habit`].
#[content::documented]
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Aggression {
    /// It sleeps until it is disturbed.
    asleep: Number<0, 1000>,
    /// It walks the floor.
    wandering: Number<0, 1000>,
    /// It leaves the player alone until it is provoked.
    placid: Number<0, 1000>,
    /// It keeps its place until it notices the player.
    on_watch: Number<0, 1000>,
}

/// How an enemy is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// It sleeps until it is disturbed.
    Asleep,
    /// It walks the floor.
    Wandering,
    /// It leaves the player alone until it is provoked.
    Placid,
    /// It keeps its place, and hunts the player on noticing them.
    OnWatch,
}

impl Habit {
    /// Every one.
    pub const ALL: [Self; 4] = [Self::Asleep, Self::Wandering, Self::Placid, Self::OnWatch];
}

impl Definition for Native {
    const SECTION: &'static str = "natives";
    const NOUN: &'static str = "native";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let kind = &content.table::<Creature>()[self.kind];
        let rows = content.table::<Self>().iter().filter(|(_, it)| it.kind == self.kind);
        let fault = if self.health.0 > self.health.1 {
            text!("health-reversed")
        } else if Habit::ALL.into_iter().all(|habit| self.weight(habit) == 0) {
            text!("no-habit")
        } else if bosses::is_boss_kind(kind)
            || kind.parts.get::<territories::NamedCurse>().is_some()
        {
            text!("kind-is-elite")
        } else if rows.count() > 1 {
            text!("kind-repeated")
        } else {
            return Ok(());
        };
        Err(fault)
    }
}

impl Native {
    /// The entry of a kind, if it is an ordinary one.
    pub fn of(world: &World, kind: Id<Creature>) -> Option<&Self> {
        world.table::<Self>().iter().map(|(_, it)| it).find(|it| it.kind == kind)
    }

    /// Whether it may be drawn for a floor.
    pub fn is_on(&self, floor: i32) -> bool {
        self.floors.contains(floor)
    }

    /// The least and the most health of one whose listed health is this.
    pub fn health_range(&self, listed: i32) -> (i32, i32) {
        (self.health.0.round(listed).max(1), self.health.1.round(listed).max(1))
    }

    /// How likely a habit is beside its others.
    pub fn weight(&self, habit: Habit) -> i32 {
        let Aggression { asleep, wandering, placid, on_watch } = self.aggression;
        match habit {
            Habit::Asleep => asleep.get(),
            Habit::Wandering => wandering.get(),
            Habit::Placid => placid.get(),
            Habit::OnWatch => on_watch.get(),
        }
    }
}

/// One of this floor's kinds that are `wanted`, each as likely as its frequency.
pub(crate) fn draw(
    world: &World,
    dice: &mut Dice,
    wanted: impl Fn(&Native) -> bool,
) -> Option<Id<Creature>> {
    let floor = world.resource::<Tower>().likeness() as i32;
    let suits = |it: &Native| it.is_on(floor) && it.frequency.get() > 0 && wanted(it);
    let Pool { common, own } = Pool::of(world, suits);
    let here = Vec::from_iter(own.into_iter().chain(common).map(|id| &*world.table()[id]));
    dice.weighted(&here, |it| it.frequency.get()).map(|it| it.kind)
}

/// Gives a new unit of an ordinary kind its own health.
pub fn roll_health(world: &mut World, unit: Entity, dice: &mut Dice) {
    let Some(native) = Native::of(world, world.of::<Kind>(unit).0) else { return };
    let listed = world.stats(unit).health;
    let (least, most) = native.health_range(listed);
    add_bonus(world, unit, Stats { health: dice.roll(least..=most) - listed, ..Stats::default() });
}
