//! A monster's rolled health, what depth adds to it, and the experience that it gives.

use combat::{Death, Sheets, Spawned, Stats};
use content::Number;
use engine::prelude::*;
use rolls::{Prowess, Roll};
use views::UnitInspection;

use crate::experience::{LevelRules, gain};

const ADD_DEPTH: i32 = Prowess::LEVEL + 1;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Worth>()
        .add_stage(Spawned::SCALE, roll_health)
        .add_answer(ADD_DEPTH, add_depth)
        .add_stage(Death::POINTS, reward)
        .add_answer(UnitInspection::REWARD, describe);
}

/// What health adds to the experience that a monster gives.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ForHealth {
    /// The lowest level of monster for which this holds.
    level: Count,
    /// Divides its maximum health, rounded down.
    over: Count,
    /// Multiplies that.
    times: Count,
}

/// What a monster gains for each level of depth past the last.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Deeper {
    /// Levels.
    level: Number<0, 10>,
    /// Points of armour.
    armour: Number<0, 10>,
    /// The experience that it gives.
    experience: Number<0, 1000>,
}

/// The experience that killing it gives, before its health adds to that. A monster with this part has
/// rolled health, added to any in its `stats`.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Worth(Amount);

impl Part for Worth {
    const NAME: &'static str = "experience";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

fn depth(world: &World) -> i32 {
    dungeon::depth_beyond(world) as i32
}

fn add_depth(world: &World, own: &mut Prowess) {
    if own.unit != world.player() {
        let deeper = &world.settings::<LevelRules>().deeper;
        own.level += depth(world) * deeper.level.get();
        own.class -= depth(world) * deeper.armour.get();
    }
}

fn health_dice(world: &World, unit: Entity) -> Roll {
    let each = world.settings::<LevelRules>().monster_health;
    Roll { count: each.count.saturating_mul(rolls::prowess(world, unit).level).min(10_000), ..each }
}

fn roll_health(world: &mut World, &mut Spawned(unit): &mut Spawned) {
    if world.sheet(unit).has::<Worth>() {
        // Each depth has its own dice, so that a seed's level does not depend on those before it.
        let dice = format!("monster_health/{}", world.resource::<dungeon::Tower>().floor);
        let rolled = health_dice(world, unit).roll(random(world, &dice));
        combat::add_bonus(world, unit, Stats { health: rolled, ..Stats::default() });
    }
}

fn worth(world: &World, unit: Entity) -> Option<i32> {
    let (rules, level) = (world.settings::<LevelRules>(), rolls::prowess(world, unit).level);
    let row = rules.for_health.iter().rfind(|it| it.level.get() <= level);
    let for_health = row.map_or(0, |it| world.stats(unit).health / it.over.get() * it.times.get());
    Some(
        world.sheet(unit).part::<Worth>()?.0.get()
            + depth(world) * rules.deeper.experience.get()
            + for_health,
    )
}

fn reward(world: &mut World, death: &mut Death) {
    let lives = combat::is_alive(world, world.player());
    if let Some(points) = worth(world, death.victim).filter(|_| death.by_players_side && lives) {
        Event::new("experience_gained").with("experience", points).tell(world);
        gain(world, points);
    }
}

fn describe(world: &World, inspection: &mut UnitInspection) {
    let unit = inspection.unit;
    let phrase =
        |points| text!("worth", health = health_dice(world, unit).to_string(), experience = points);
    inspection.add("worth", text!("fact-worth"), worth(world, unit).map(phrase));
}
