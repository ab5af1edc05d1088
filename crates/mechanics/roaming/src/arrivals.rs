//! Which monsters a level has, and those that wander in later.

use combat::{Creature, Explained, Kind, Status, add_explained};
use dungeon::{Rooms, Tower};
use engine::prelude::*;
use engine::{Bounds, Clock, Dice};
use views::UnitInspection;

/// After timers have run down.
const WANDER_IN: i32 = 161;
const TELL_THE_DEPTHS: i32 = UnitInspection::REWARD + 10;
/// A table with no wanderer near some depth must not hang the game.
const MOST_DRAWS: usize = 100;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<NeverWanders>(app);
    app.add_settings::<MonsterRules>()
        .save_resource::<NextRoll>("next_wanderer")
        .add_fleeting::<NextRoll>()
        .add_to_phase(Phase::Recovery, WANDER_IN, wander_in)
        .add_answer(TELL_THE_DEPTHS, tell_the_depths);
}

/// Which monsters come, and how they sleep.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MonsterRules {
    /// Every kind, in order of depth. A new monster on level D is one of the rows around D, counted from 0.
    pub table: Vec<Id<Creature>>,
    /// How many rows before D it may be.
    rows_before: Amount,
    /// How many rows after D it may be.
    rows_after: Amount,
    /// A row outside the table stands for any of this many at that end.
    end_rows: Count,
    /// The status that a new monster has.
    pub asleep: Id<Status>,
    /// The chance that one which is `mean` wakes, in each turn that it is in sight.
    #[serde(deserialize_with = "engine::share")]
    pub wakes: Fraction,
    /// Those that come later, awake.
    wanderers: Wanderers,
}

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wanderers {
    /// The fewest and the most turns before the first roll, and after each wanderer.
    wait: Bounds<1_000_000>,
    /// The turns from one roll to the next.
    every: Count,
    /// The chance that a roll brings one.
    #[serde(deserialize_with = "engine::share")]
    chance: Fraction,
}

impl Settings for MonsterRules {
    const SECTION: &'static str = "monsters";

    fn check(&self, _: &Content) -> Result<(), Text> {
        (!self.table.is_empty()).then_some(()).ok_or(text!("table-empty"))
    }
}

/// It is never a wanderer.
#[content::documented]
#[derive(Deserialize)]
struct NeverWanders;

impl Part for NeverWanders {
    const NAME: &'static str = "never_wanders";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

impl Explained for NeverWanders {
    fn explain(&self, _: &World) -> Text {
        text!("never-wanders")
    }
}

/// A kind of monster for a level.
pub fn pick_kind(world: &World, depth: u32, dice: &mut Dice) -> Option<Id<Creature>> {
    let (rules, depth) = (world.settings::<MonsterRules>(), depth as i32);
    let (rows, end) = (rules.table.len(), rules.table.len().min(rules.end_rows.get() as usize));
    let choices = match usize::try_from(
        dice.roll(depth - rules.rows_before.get()..=depth + rules.rows_after.get()),
    ) {
        Ok(row) if row < rows => &rules.table[row..=row],
        Ok(_) => &rules.table[rows - end..],
        Err(_) => &rules.table[..end],
    };
    dice.pick(choices).copied()
}

/// Puts a sleeping monster on a tile; none if it has no room there.
pub fn spawn_asleep(world: &mut World, kind: Id<Creature>, pos: Pos) -> Option<Entity> {
    let unit = combat::has_room(world, kind, pos).then(|| combat::spawn(world, kind, pos, ()))?;
    combat::set_status(world, unit, world.settings::<MonsterRules>().asleep, 1);
    Some(unit)
}

/// The turn at whose end a wanderer is next rolled for; 0 until the wait has been rolled.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct NextRoll(u64);

fn wander_in(world: &mut World) {
    let (turn, due) = (world.resource::<Clock>().turn + 1, world.resource::<NextRoll>().0);
    if turn < due || world.contains_resource::<engine::DryRun>() {
        return;
    }
    let (rules, mut dice) = (world.settings::<MonsterRules>(), random(world, "wanderers").clone());
    let comes = due > 0 && dice.chance(rules.wanderers.chance);
    let wait = if comes || due == 0 { dice.roll_within(rules.wanderers.wait) } else { 0 };
    world.resource_mut::<NextRoll>().0 =
        turn + u64::from((wait + rules.wanderers.every.get()).unsigned_abs());
    if let Some((kind, tile)) = comes.then(|| wanderer(world, &mut dice)).flatten() {
        combat::spawn(world, kind, tile, ());
    }
    *random(world, "wanderers") = dice;
}

/// What comes, and where: in a room that the player is not in.
fn wanderer(world: &World, dice: &mut Dice) -> Option<(Id<Creature>, Pos)> {
    let (depth, here) = (world.resource::<Tower>().floor, world.pos_of(world.player()));
    let mut drawn = (0..MOST_DRAWS).filter_map(|_| pick_kind(world, depth, dice));
    let kind = drawn.find(|&kind| world.table()[kind].parts.get::<NeverWanders>().is_none())?;
    let (rooms, has_room) = (Rooms::of(world), combat::room_for(world, kind));
    let others = rooms.all().iter().filter(|room| !room.tiles.contains(&here));
    let tiles = others.flat_map(|room| &room.floor).copied().filter(|&tile| has_room(tile));
    Some((kind, *dice.pick(&Vec::from_iter(tiles))?))
}

fn tell_the_depths(world: &World, inspection: &mut UnitInspection) {
    let (rules, kind) = (world.settings::<MonsterRules>(), world.of::<Kind>(inspection.unit).0);
    let Some(row) = rules.table.iter().position(|&it| it == kind).map(|row| row as i32) else {
        return;
    };
    let (rows, end) = (rules.table.len() as i32, rules.end_rows.get());
    let first = (if row < end { 1 } else { row - rules.rows_after.get() }).max(1);
    let share = 100 / (rules.rows_before.get() + rules.rows_after.get() + 1);
    let phrase = match row >= rows - end {
        true => text!("depths-from", first = first, percent = share),
        false => {
            text!("depths", first = first, last = row + rules.rows_before.get(), percent = share)
        }
    };
    inspection.add("depths", text!("fact-depths"), [phrase]);
}
