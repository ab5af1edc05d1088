//! Curses that strike harder the more of them surround their prey.

use combat::{Explained, Qualities, Sheets, Strike, add_explained, hostile};
use engine::prelude::*;

const FLANK: i32 = Strike::POSITION + 3;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Flanks>(app);
    app.add_stage(FLANK, flank);
}

/// The share that its melee gains for each other enemy beside its target.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Flanks(Fraction);

impl Part for Flanks {
    const NAME: &'static str = "flanks";
}

impl Explained for Flanks {
    fn note(&self, qualities: &mut Qualities) {
        qualities.set(&crate::FLANKS, self.0.as_percent());
    }

    fn explain(&self, _: &World) -> Text {
        let more = self.0.as_percent();
        text!("flanks", more = more)
    }
}

fn flank(world: &mut World, strike: &mut Strike) {
    let (attacker, prey) = (strike.attacker, strike.hit.target);
    let Some(each) = world.sheet(attacker).part::<Flanks>().filter(|_| strike.hit.melee) else {
        return;
    };
    let others = dungeon::adjacent_units(world, world.pos_of(prey))
        .filter(|&other| other != attacker && hostile(world, other, prey));
    strike.multiply(text!("term-surrounded"), others.fold(Fraction::ONE, |sum, _| sum + each.0));
}
