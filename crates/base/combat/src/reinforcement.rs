//! Cursed energy poured into a strike, or in the way of a hit.

use engine::Subject;
use engine::prelude::*;

use crate::{
    Blow, Delivery, Explained, Hit, Qualities, SheetBuilder, Sheets, Stats, add_explained,
    afterwards, energy, price, refresh, spend_on,
};

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Reflects>(app);
    app.add_settings::<CombatRules>()
        .save_component::<Reinforcement>("reinforcement")
        .add_order::<Reinforcement>()
        .add_answer(0, add_settings)
        .add_answer(100, reinforce_blow)
        .add_stage(Hit::REINFORCEMENT, block)
        .add_stage(Hit::RETALIATION, reflect);
}

/// The numbers that every fight shares.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CombatRules {
    /// What every unit has before its kind adds to it.
    pub base_stats: Stats,
    /// The highest reinforcement that the player can set.
    pub reinforcement_limit: Count,
    /// The base energy for one point of reinforcement.
    pub reinforcement_cost: Count,
    /// What the player's plain strike is called.
    pub(crate) strike_name: String,
}

impl Settings for CombatRules {
    const SECTION: &'static str = "combat";
}

/// The points that the player has chosen to reinforce with.
#[derive(Component, Serialize, Deserialize)]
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
            return Err(format!("Reinforcement goes from 0 to {limit}.").into());
        }
        Ok((Self { attack, defence }, Quote::free()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        world.entity_mut(player).insert(self);
        refresh(world, player);
    }
}

fn add_settings(world: &World, draft: &mut SheetBuilder) {
    if let Some(&Reinforcement { attack, defence }) = world.get(draft.unit) {
        draft.stats +=
            Stats { reinforce_attack: attack, reinforce_defence: defence, ..Stats::default() };
    }
}

/// What a unit pays for this many points on one hit.
pub fn reinforcement_price(world: &World, unit: Entity, points: i32) -> i32 {
    let each = world.settings::<CombatRules>().reinforcement_cost.get();
    price(world, unit, points, Fraction::percent(each * 100))
}

/// How a price comes about, before Efficiency.
pub(crate) fn working(world: &World, side: &str, points: i32) -> String {
    format!(
        "{side} reinforcement, {points} × {}",
        world.settings::<CombatRules>().reinforcement_cost.get()
    )
}

/// The most points, up to `wanted`, that the unit can pay for, and their price.
fn affordable(world: &World, unit: Entity, wanted: i32) -> (i32, i32) {
    if wanted == 0 {
        return (0, 0);
    }
    let each = i64::from(world.settings::<CombatRules>().reinforcement_cost.get());
    let means = i64::from(energy(world, unit)) * i64::from(world.stats(unit).efficiency);
    let points = (means / (each * 100)).min(wanted.into()) as i32;
    (points, reinforcement_price(world, unit, points))
}

fn reinforce_blow(world: &World, blow: &mut Blow) {
    let (points, cost) =
        affordable(world, blow.attacker, world.stats(blow.attacker).reinforce_attack);
    blow.damage += points;
    blow.sum.note(|| "Reinforcement".into(), blow.damage);
    blow.reinforced += points;
    blow.cost += cost;
    blow.cursed |= points > 0;
}

fn block(world: &mut World, hit: &mut Hit) {
    if hit.delivery != Delivery::Lingering {
        let useful = world.stats(hit.target).reinforce_defence.min(hit.damage);
        (hit.blocked, hit.spent) = affordable(world, hit.target, useful);
        hit.damage -= hit.blocked;
        hit.sum.note(|| "Blocked by reinforcement".into(), hit.damage);
        spend_on(world, hit.target, hit.spent, |world| working(world, "Defence", hit.blocked));
    }
}

/// Throws this much damage back for each point that reinforcement blocked.
#[derive(Deserialize)]
#[serde(transparent)]
struct Reflects(Fraction);

impl Part for Reflects {
    const NAME: &'static str = "reflects";
}

impl Explained for Reflects {
    fn note(&self, qualities: &mut Qualities) {
        qualities.reflects = self.0.as_percent();
    }

    fn explain(&self, _: &World) -> String {
        format!("Each point blocked by reinforcement deals {} cursed damage back", self.0)
    }
}

fn reflect(world: &mut World, hit: &mut Hit) {
    let reflectable = hit.blocked > 0 && hit.delivery != Delivery::Reflected;
    let Some(attacker) = hit.attacker.filter(|_| reflectable) else { return };
    let Some((source, reflects)) = world.sheet(hit.target).parts::<Reflects>().next() else {
        return;
    };
    let subject = Subject::new("reflection", &source.name);
    let back = Hit::new(Some(hit.target), attacker, subject, reflects.0.floor(hit.blocked));
    afterwards(world, move |world| {
        Hit { cursed: true, delivery: Delivery::Reflected, ..back }.land(world);
    });
}
