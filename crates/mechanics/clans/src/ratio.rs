//! Ratio: a mark on an enemy that turns the next strike into a critical hit.

use abilities::{Ability, Casting, Effect, Summary, Target, add_effect, known_abilities};
use combat::{Affliction, Sheets, Status, Strike, set_status, status_amount};
use dungeon::Witnessed;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<MarkRatio>(app, "MarkRatio");
    app.add_settings::<RatioRules>()
        .save_component::<Outputs>("ratio_outputs")
        .add_stage(Strike::MARKS, use_mark);
}

/// How a Ratio mark makes a strike critical.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RatioRules {
    /// The status that counts the marks.
    status: Id<Status>,
    /// An enemy must know this to use a mark, and what boosts it boosts the critical hit.
    ability: Id<Ability>,
    /// The strike is multiplied by this plus the mark's Output.
    base: Fraction,
}

impl Settings for RatioRules {
    const SECTION: &'static str = "ratio";
}

/// The Output that each stack on a unit was made with, newest last.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
struct Outputs(Vec<Fraction>);

/// Gives everyone caught one Ratio mark.
#[content::documented]
#[derive(Deserialize)]
struct MarkRatio;

impl Effect for MarkRatio {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let dose =
            Affliction { status: world.settings::<RatioRules>().status, amount: Count::default() };
        for &victim in &target.victims {
            dose.inflict(world, victim);
            let mut victim = world.entity_mut(victim);
            victim.entry::<Outputs>().or_default().get_mut().0.push(casting.shaping.output);
        }
    }

    fn explain(&self, voice: &abilities::Voice) -> Option<Text> {
        let status = voice.world.settings::<RatioRules>().status;
        Some(text!("marks-with", who = &voice.other, name = &voice.world.table()[status].look.name))
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let (bonus, multiplier) = critical(world, casting.user, casting.shaping.output);
        let damage = multiplier.round(combat::blow(world, casting.user, None).damage + bonus);
        summary.damage = summary.damage.max(damage);
        summary.profile.marks = multiplier.as_percent();
        summary.phrases.push(text!(
            "critical-strike",
            damage = damage,
            factor = multiplier.to_string()
        ));
    }
}

/// The stacks of Ratio on a unit.
pub fn marks_on(world: &World, unit: Entity) -> u32 {
    status_amount(world, unit, world.settings::<RatioRules>().status)
}

/// The damage added to a marked strike, and what the sum is multiplied by.
fn critical(world: &World, attacker: Entity, output: Fraction) -> (i32, Fraction) {
    let rules = world.settings::<RatioRules>();
    let boost = Casting::new(world, attacker, rules.ability).shaping.boost;
    (world.stats(attacker).power, (rules.base + output) * boost)
}

fn use_mark(world: &mut World, strike: &mut Strike) {
    let (rules, attacker, target) =
        (world.settings::<RatioRules>(), strike.attacker, strike.hit.target);
    let stacks = status_amount(world, target, rules.status);
    if stacks == 0
        || (attacker != world.player()
            && !known_abilities(world, attacker).contains(&rules.ability))
    {
        return;
    }
    set_status(world, target, rules.status, stacks - 1);
    let output = world.get_mut::<Outputs>(target).and_then(|mut outputs| outputs.0.pop());
    let (bonus, multiplier) = critical(world, attacker, output.unwrap_or(Fraction::ONE));
    strike.hit.damage += bonus;
    strike.hit.sum.note(|| text!("term-power"), strike.hit.damage);
    strike.hit.cursed = true;
    strike.multiply(&world.table()[rules.status].look.name, multiplier);
    Event::new("ratio_spent").by(world, attacker).on(world, target).show(world);
}
