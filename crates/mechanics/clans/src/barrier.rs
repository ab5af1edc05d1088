//! A barrier that no direct hit crosses, as Neutral Limitless raises.

use abilities::{Ability, SummaryBuilder};
use combat::{Delivery, Explained, Hit, ImmunityCheck, Qualities, Sheets, add_explained, tags_of};
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Barrier>(app);
    app.add_stage(Hit::BARRIER, stop)
        .add_answer(ImmunityCheck::BARRIER, check_immunity)
        .add_answer(SummaryBuilder::PROFILE, summarise);
}

/// Stops every direct hit.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Barrier {
    /// The melee of attackers with this tag gets through.
    passed_by: Id<Tag>,
}

impl Part for Barrier {
    const NAME: &'static str = "barrier";
}

impl Explained for Barrier {
    fn note(&self, qualities: &mut Qualities) {
        qualities.barrier = true;
    }

    fn explain(&self, _: &World) -> Text {
        text!("barrier")
    }
}

/// Notes whether a lasting ability gives a tag that some ability's barrier lets through.
fn summarise(world: &World, SummaryBuilder(casting, summary): &mut SummaryBuilder) {
    let passes = |tag: &Id<Tag>| {
        let mut parts = world.table::<Ability>().iter().flat_map(|it| it.1.lasting_parts(&[]));
        parts.any(|parts| parts.get::<Barrier>().is_some_and(|it| it.passed_by == *tag))
    };
    let given = casting.ability.lasting_parts(&world.sheet(casting.user).layers);
    summary.profile.grants.pierces = given.into_iter().flat_map(tags_of).any(passes);
}

fn check_immunity(world: &World, attack: &mut ImmunityCheck) {
    let passes = |tag| attack.melee && world.sheet(attack.attacker).is(tag);
    let mut barriers = world.sheet(attack.target).parts::<Barrier>();
    attack.immune |= barriers.any(|(_, it)| !passes(it.passed_by));
}

fn stop(world: &mut World, hit: &mut Hit) {
    if hit.delivery != Delivery::Direct || hit.stopped {
        return;
    }
    let passes = |tag| hit.melee && hit.attacker.is_some_and(|it| world.sheet(it).is(tag));
    let barrier = world.sheet(hit.target).parts::<Barrier>().find(|(_, it)| !passes(it.passed_by));
    if let Some(name) = barrier.map(|(source, _)| source.name.clone()) {
        hit.stop(world, name);
    }
}
