//! Elites: ordinary enemies that a modifier makes a fight of their own.
//!
//! A modifier is a status, so it is shown, saved and staged in a scenario as any other is.

use std::sync::Arc;

use combat::{Creature, Kind, SheetBuilder, Sheets, Stats, Status, Statuses};
use content::Number;
use dungeon::NewFloor;
use engine::prelude::*;
use views::{AddViews, UnitDetail};

static TEXT: TextFile =
    TextFile::new("elites", include_str!("../../../../assets/text/en/elites.ftl"));

/// Adds elites.
pub const MECHANIC: Mechanic = Mechanic::new("elites", plugin).needing(&["advancement"]);

const PROMOTE: i32 = NewFloor::HABITS + 3;
const SWELL: i32 = SheetBuilder::SCALING + 11;

/// Ordinary enemies that a modifier makes a fight of their own.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_settings::<EliteRules>()
        .add_part::<Modifier>()
        .add_unit_detail::<Modifiers>()
        .add_stage(PROMOTE, promote)
        .add_answer(SWELL, swell);
}

/// Where elites are, and what they all have.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EliteRules {
    /// A floor gets one each time that it is listed.
    floors: Vec<Count>,
    /// From this floor on, each has two modifiers.
    twice_from: Count,
    /// The kinds that never become one.
    never: Lenient<Id<Creature>>,
    /// What its health is multiplied by.
    health: Fraction,
    /// The health that it then gains for each floor of depth.
    health_per_floor: Amount,
    /// What else each has.
    parts: Parts,
}

impl Settings for EliteRules {
    const SECTION: &'static str = "elites";
}

/// Makes a status a modifier of elites. Its bearer has the status's name before its own.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Modifier {
    /// The first floor on which it is given.
    #[serde(default)]
    from_floor: Number<0, 1000>,
}

impl Part for Modifier {
    const NAME: &'static str = "elite";
    const WORKS_ON: &'static [Holder] = &[Holder::Status];
}

/// The ids of those of an elite's statuses that are its modifiers. Other units have none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Modifiers(pub Vec<String>);

impl UnitDetail for Modifiers {
    const NAME: &'static str = "elite";

    fn observe(world: &World, unit: Entity) -> Option<Self> {
        let is_modifier = |id: &Id<Status>| world.table()[*id].parts.get::<Modifier>().is_some();
        let own = Statuses::of(world, unit).map(|it| it.0).filter(is_modifier);
        Some(Self(own.map(|id| id.to_string()).collect())).filter(|it| !it.0.is_empty())
    }
}

fn swell(world: &World, builder: &mut SheetBuilder) {
    let is_modifier = |it: &&combat::Layer| it.parts.get::<Modifier>().is_some();
    let titles =
        Vec::from_iter(builder.layers.iter().filter(is_modifier).map(|it| it.source.clone()));
    let Some(first) = titles.first() else { return };
    let (rules, mut look) = (world.settings::<EliteRules>(), Look::clone(&builder.look));
    for title in titles.iter().rev() {
        look.name = text!("elite-name", title = &title.name, name = &look.name);
    }
    let own = builder
        .layers
        .iter()
        .filter_map(|it| it.parts.get::<Stats>())
        .fold(builder.stats.health, |sum, it| sum.saturating_add(it.health));
    let depth = rules
        .health_per_floor
        .get()
        .saturating_mul(world.resource::<dungeon::Tower>().floor.min(1000) as i32);
    let health =
        (rules.health.round(own.clamp(0, 1_000_000)) - own).saturating_add(depth).min(1_000_000);
    builder.add_stats(first, Stats { health, ..Stats::default() });
    builder.add(first, &rules.parts);
    (builder.look, builder.classification) =
        (Arc::new(look), text!("elite-class", class = &builder.classification));
}

/// How many elites does the floor that is being made get?
pub struct Promotions(pub usize);

/// How many modifiers does each of them get?
pub struct ModifierCount(pub usize);

/// How many elites the content lists for a floor.
pub fn listed(world: &World, floor: u32) -> usize {
    world.settings::<EliteRules>().floors.iter().filter(|it| it.unsigned() == floor).count()
}

fn promote(world: &mut World, new: &mut NewFloor) {
    let (rules, mut dice) = (world.settings::<EliteRules>(), new.dice("elites"));
    let is_fit = |&unit: &Entity| {
        creatures::is_ordinary(world, unit)
            && advancement::worth(world, unit) > 0
            && !rules.never.contains(&world.of::<Kind>(unit).0)
            && !world.pos_of(unit).within(SAFE_START, new.entrance)
    };
    let is_due = |it: &Status| {
        it.parts.get::<Modifier>().is_some_and(|it| it.from_floor.unsigned() <= new.floor)
    };
    let mut units = Vec::from_iter(world.units().filter(is_fit));
    let mut modifiers =
        Vec::from_iter(world.table::<Status>().iter().filter(|(_, it)| is_due(it)).map(|it| it.0));
    dice.shuffle(&mut units);
    dice.shuffle(&mut modifiers);
    let count = ask(world, Promotions(listed(world, new.floor))).0;
    let usual = if new.floor >= rules.twice_from.unsigned() { 2 } else { 1 };
    let each = ask(world, ModifierCount(usual)).0.clamp(1, modifiers.len().max(1));
    for (&unit, own) in units.iter().zip(modifiers.chunks(each)).take(count) {
        own.iter().for_each(|&status| combat::set_status(world, unit, status, 1));
        combat::set_health(world, unit, world.stats(unit).health);
    }
}

/// None waits this near the stairs.
const SAFE_START: i32 = 8;
