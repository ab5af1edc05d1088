//! A boss's numbers, name, equipment and abilities, all of which follow its Power.

use std::sync::Arc;

use abilities::Ability;
use advancement::Bounty;
use combat::{SheetBuilder, Sheets, Stats};
use engine::Dice;
use engine::prelude::*;
use items::ItemKind;

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<BossRules>()
        .add_part::<Boss>()
        .save_component::<Power>("boss_power")
        .add_answer(SheetBuilder::RANK, add_power)
        .add_answer(Bounty::BONUS, set_bounty);
}

/// What Power makes of a boss.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BossRules {
    /// Added to its kind's stats once for each level of Power.
    per_power: Stats,
    /// What defeating it gives, for each level.
    points_per_power: Count,
    /// What goes before its name at Power 1, 2 and so on. The last holds from there up.
    grades: Vec<Text>,
    /// Abilities that any boss may have. It also needs a tactic that uses them.
    gifts: Lenient<Gift>,
}

impl Settings for BossRules {
    const SECTION: &'static str = "bosses";
}

/// An ability that a boss may have.
#[content::documented(shared)]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Gift {
    /// Which ability.
    ability: Id<Ability>,
    /// The lowest Power that can have it.
    from_power: Count,
    /// The chance that it does, from 0 to 1; certain if left out.
    #[serde(default = "Fraction::one", deserialize_with = "engine::share")]
    chance: Fraction,
}

/// Makes a creature a boss, whose numbers grow with its Power. To meet it, list it in `lairs`.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// What it wears, all at once and whatever the slots.
    #[serde(default)]
    equipment: Vec<Id<ItemKind>>,
    /// Abilities that it may have, besides those that any boss may.
    #[serde(default)]
    gifts: Lenient<Gift>,
    /// Whether its name is its own, and takes no grade before it.
    #[serde(default)]
    named: bool,
}

impl Part for Boss {
    const NAME: &'static str = "boss";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

#[derive(Component, Clone, Serialize, Deserialize)]
pub(crate) struct Power(u32);

/// Whether a unit is of a boss's kind.
pub fn is_boss(world: &World, unit: Entity) -> bool {
    world.sheet(unit).has::<Boss>()
}

/// Whether this is a boss's kind.
pub fn is_boss_kind(kind: &combat::Creature) -> bool {
    kind.parts.get::<Boss>().is_some()
}

/// A boss's Power.
pub fn boss_power(world: &World, unit: Entity) -> Option<u32> {
    world.get::<Power>(unit).map(|power| power.0)
}

/// Gives a new boss its Power, equipment and abilities. Without dice it gets only certain ones.
pub fn empower(world: &mut World, unit: Entity, power: u32, mut dice: Option<&mut Dice>) {
    let Some(boss) = world.sheet(unit).shared::<Boss>() else { return };
    world.entity_mut(unit).insert(Power(power));
    combat::refresh(world, unit);
    combat::gain_energy(world, unit, i32::MAX);
    boss.equipment.iter().for_each(|&kind| items::give(world, unit, kind, true));
    for (ability, chance) in gifts(world, unit) {
        if chance >= Fraction::ONE || dice.as_mut().is_some_and(|dice| dice.chance(chance)) {
            abilities::learn(world, unit, ability);
        }
    }
}

/// The abilities that a boss may be given at its Power, each with its chance.
pub fn gifts(world: &World, unit: Entity) -> Vec<(Id<Ability>, Fraction)> {
    let (Some(boss), Some(power)) = (world.sheet(unit).part::<Boss>(), boss_power(world, unit))
    else {
        return Vec::new();
    };
    let rules = world.settings::<BossRules>();
    let all = boss.gifts.iter().chain(&*rules.gifts);
    all.filter(|it| power >= it.from_power.unsigned()).map(|it| (it.ability, it.chance)).collect()
}

fn add_power(world: &World, builder: &mut SheetBuilder) {
    let Some(power) = boss_power(world, builder.unit) else { return };
    let rules = world.settings::<BossRules>();
    (0..power).for_each(|_| builder.stats += rules.per_power);
    if let Some(grade) = rules.grades.iter().take(power as usize).next_back() {
        if !builder.layers.iter().any(|it| it.parts.get::<Boss>().is_some_and(|boss| boss.named)) {
            let name = &mut Arc::make_mut(&mut builder.look).name;
            *name = text!("graded-name", grade = grade, name = &*name);
        }
        builder.classification =
            text!("graded-classification", grade = grade, classification = &builder.classification);
    }
}

fn set_bounty(world: &World, Bounty(unit, points): &mut Bounty) {
    if let Some(power) = boss_power(world, *unit) {
        *points += power * world.settings::<BossRules>().points_per_power.unsigned();
    }
}
