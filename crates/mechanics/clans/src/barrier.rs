//! A barrier that no direct hit crosses, as Neutral Limitless raises.

use combat::{Delivery, Explained, Futility, Hit, Sheets, add_explained};
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Barrier>(app);
    app.add_stage(Hit::BARRIER, stop).add_answer(100, foresee);
}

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
    fn explain(&self, _: &World) -> String {
        "Stops every direct hit".into()
    }
}

fn foresee(world: &World, attack: &mut Futility) {
    let passes = |tag| attack.melee && world.sheet(attack.attacker).is(tag);
    let mut barriers = world.sheet(attack.target).parts::<Barrier>();
    attack.futile |= barriers.any(|(_, it)| !passes(it.passed_by));
}

fn stop(world: &mut World, hit: &mut Hit) {
    if hit.delivery != Delivery::Direct || hit.stopped {
        return;
    }
    let passes = |tag| hit.melee && hit.attacker.is_some_and(|it| world.sheet(it).is(tag));
    let barrier = world.sheet(hit.target).parts::<Barrier>().find(|(_, it)| !passes(it.passed_by));
    if let Some(name) = barrier.map(|(source, _)| source.name.clone()) {
        hit.stop(world, &name);
    }
}
