//! Simple Domain: one direct hit is stopped, and answered.

use abilities::{Casting, Ending, SummaryBuilder, active_abilities};
use combat::{Delivery, Hit, Sheets, afterwards};
use engine::prelude::*;

const COUNTER: i32 = Hit::BARRIER + 10;
const SUMMARISE: i32 = SummaryBuilder::ACTIONS + 10;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Counters>().add_stage(COUNTER, counter).add_answer(SUMMARISE, summarise);
}

/// On a lasting ability: stops one direct hit, and answers with this multiple of Attack.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Counters(Fraction);

impl Part for Counters {
    const NAME: &'static str = "counters";
    const WORKS_ON: &'static [Holder] = &[Holder::Lasting];
}

fn damage(world: &World, casting: &Casting) -> Option<i32> {
    Some(casting.lasting_part::<Counters>(world)?.0.round(world.stats(casting.user).attack))
}

fn summarise(world: &World, SummaryBuilder(casting, summary): &mut SummaryBuilder) {
    let damage = damage(world, casting);
    summary.phrases.extend(damage.map(|damage| text!("counters", damage = damage)));
    summary.profile.grants.counters = damage.is_some();
}

fn counter(world: &mut World, hit: &mut Hit) {
    if hit.delivery != Delivery::Direct || hit.stopped {
        return;
    }
    let defender = hit.target;
    let armed = (active_abilities(world, defender).map(|id| Casting::new(world, defender, id)))
        .find_map(|casting| Some((damage(world, &casting)?, casting)));
    let Some((damage, casting)) = armed else { return };
    hit.stop(world, &casting.look.name);
    casting.id.inspect(|&id| abilities::end(world, defender, id, Ending::Used));
    if let Some(attacker) = hit.attacker {
        let answer =
            Hit { cursed: true, ..Hit::new(Some(defender), attacker, casting.subject(), damage) };
        afterwards(world, move |world| _ = answer.land(world));
    }
}
