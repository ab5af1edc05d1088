//! Cursed energy poured into a strike, or in the way of a hit.

use engine::prelude::*;

use crate::{Blow, Delivery, Hit, SheetBuilder, Sheets, Stats, energy, price, refresh, spend_on};

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<CombatRules>()
        .save_component::<Reinforcement>("reinforcement")
        .add_order::<Reinforcement>()
        .add_answer(SheetBuilder::SETTINGS, add_settings)
        .add_answer(Blow::REINFORCEMENT, reinforce_blow)
        .add_stage(Hit::REINFORCEMENT, block);
}

/// What every fight shares.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CombatRules {
    /// What every unit has before its kind adds to it.
    pub base_stats: Stats,
    /// The highest reinforcement that the player can set.
    pub reinforcement_limit: content::Number<0, 1000>,
    /// The base energy for one point of reinforcement.
    pub reinforcement_cost: Count,
    /// What the player's plain strike is called.
    pub strike_name: Text,
    /// Whether a step into a wall takes no time.
    #[serde(default)]
    pub(crate) free_bumps: bool,
}

impl Settings for CombatRules {
    const SECTION: &'static str = "combat";
}

/// The points that the player has chosen to reinforce with.
#[derive(Component, Clone, Serialize, Deserialize)]
pub struct Reinforcement {
    /// Added to each strike.
    pub attack: i32,
    /// Taken from each hit.
    pub defence: i32,
}

impl Order for Reinforcement {
    const VERB: &'static str = "reinforce";
    const USAGE: &'static str = "reinforce ATTACK DEFENCE";

    fn plan(world: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let (attack, defence) = (words.parse()?, words.parse()?);
        let limit = world.settings::<CombatRules>().reinforcement_limit.get();
        if [attack, defence].iter().any(|points| !(0..=limit).contains(points)) {
            return Err(text!("reinforcement-range", limit = limit).into());
        }
        Ok((Self { attack, defence }, Quote::free()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        world.entity_mut(player).insert(self);
        refresh(world, player);
    }
}

fn add_settings(world: &World, builder: &mut SheetBuilder) {
    if let Some(&Reinforcement { attack, defence }) = world.get(builder.unit) {
        builder.stats +=
            Stats { reinforce_attack: attack, reinforce_defence: defence, ..Stats::default() };
    }
}

/// What a unit pays for this many points on one hit.
pub fn reinforcement_price(world: &World, unit: Entity, points: i32) -> i32 {
    price(world, unit, points, Fraction::percent(point_cost(world) * 100))
}

/// The energy for one point, before Efficiency.
pub(crate) fn point_cost(world: &World) -> i32 {
    world.settings::<CombatRules>().reinforcement_cost.get()
}

/// The most points, up to `wanted`, that the unit can pay for, and their price.
fn affordable(world: &World, unit: Entity, wanted: i32) -> (i32, i32) {
    if wanted == 0 {
        return (0, 0);
    }
    let each = i64::from(point_cost(world));
    let means = i64::from(energy(world, unit)) * i64::from(world.stats(unit).efficiency);
    let points = (means / (each * 100)).min(wanted.into()) as i32;
    (points, reinforcement_price(world, unit, points))
}

fn reinforce_blow(world: &World, blow: &mut Blow) {
    let (points, cost) =
        affordable(world, blow.attacker, world.stats(blow.attacker).reinforce_attack);
    blow.damage += points;
    blow.sum.note(|| text!("term-reinforcement"), blow.damage);
    blow.reinforced += points;
    blow.cost += cost;
    blow.cursed |= points > 0;
}

fn block(world: &mut World, hit: &mut Hit) {
    if hit.delivery != Delivery::Lingering {
        let useful = world.stats(hit.target).reinforce_defence.min(hit.damage);
        (hit.blocked, hit.spent) = affordable(world, hit.target, useful);
        hit.damage -= hit.blocked;
        hit.sum.note(|| text!("term-blocked"), hit.damage);
        spend_on(world, hit.target, hit.spent, |world| {
            text!("cost-defence", points = hit.blocked, each = point_cost(world))
        });
    }
}
