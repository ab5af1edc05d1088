//! Commands for testing, after which a run no longer counts.

mod spawning;

use advancement::Progress;
use dungeon::{Explored, Leap};
use engine::prelude::*;
use spawning::Spawn;
pub use spawning::{Spawnable, SpawnableKind};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<Debug>();
}

enum Debug {
    Points(u32),
    Reveal,
    Spawn(Spawn),
    Floor(Leap),
}

impl Order for Debug {
    const VERB: &'static str = "debug";
    const USAGE: &'static str =
        "debug points N, debug reveal, debug spawn ID [X,Y] [power N], or debug floor N";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let order = match words.word()? {
            "points" => Self::Points(words.parse::<std::num::NonZeroU32>()?.get()),
            "reveal" => Self::Reveal,
            "spawn" => Self::Spawn(Spawn::plan(world, player, words)?),
            "floor" => Self::Floor(Leap::plan(world, words.parse()?)?),
            _ => return Err(words.misuse()),
        };
        Ok((order, Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        match self {
            Self::Points(points) => {
                world.resource_mut::<Progress>().grant(points);
                engine::cheat(world).with("points", points).tell(world);
            }
            Self::Reveal => {
                let explored = &mut world.resource_mut::<Explored>().0;
                *explored = explored.map(|_| true);
                engine::cheat(world).with("revealed", true).tell(world);
            }
            Self::Spawn(spawn) => engine::cheat(world).about(spawn.execute(world)).tell(world),
            Self::Floor(leap) => leap.execute(world),
        }
    }
}
