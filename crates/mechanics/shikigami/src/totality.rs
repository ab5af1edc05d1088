//! Totality: calling a pair of shikigami as one.

use combat::Creature;
use engine::prelude::*;

use crate::bond::{Shikigami, count_out};

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<TotalityRules>().save_component::<Fusing>("totality").add_order::<Fusing>();
}

/// Calling a pair of shikigami as one.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TotalityRules {
    /// Whatever forbids this tag also forbids switching it.
    tag: Id<Tag>,
    /// The kind that is fused.
    of: Id<Creature>,
    /// The one that comes instead.
    becomes: Id<Creature>,
}

impl Settings for TotalityRules {
    const SECTION: &'static str = "totality";
}

#[derive(Component, Clone, Serialize, Deserialize)]
struct Fusing(bool);

/// Whether a unit has Totality on; none if it cannot call what Totality fuses.
pub fn totality(world: &World, unit: Entity) -> Option<bool> {
    let pair = &world.table()[world.settings::<TotalityRules>().of];
    let able = creatures::knows(world, unit, pair.parts.get::<Shikigami>()?.ability);
    able.then(|| world.get::<Fusing>(unit).is_some_and(|fusing| fusing.0))
}

pub(crate) fn fused_form(
    world: &World,
    master: Entity,
    kind: Id<Creature>,
) -> Option<Id<Creature>> {
    let rules = world.settings::<TotalityRules>();
    (kind == rules.of && world.get::<Fusing>(master)?.0).then_some(rules.becomes)
}

impl Order for Fusing {
    const VERB: &'static str = "totality";
    const USAGE: &'static str = "totality on|off";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let (rules, on) = (world.settings::<TotalityRules>(), words.switch()?);
        totality(world, player).ok_or(text!("nothing-to-fuse"))?;
        engine::allows(world, player, rules.tag.as_str())?;
        if [rules.of, rules.becomes].iter().any(|&kind| count_out(world, player, kind) > 0) {
            return Err(text!("wolf-is-out").into());
        }
        Ok((Self(on), Quote::free()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        world.entity_mut(player).insert(self);
    }
}
