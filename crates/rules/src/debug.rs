//! Commands for testing, after which a run no longer counts.

mod spawning;

use advancement::Progress;
use dungeon::{Explored, Tower};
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
    Floor(u32),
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
            "floor" => {
                let floor = words.parse()?;
                crate::setup::check_floor(world, floor)?;
                if floor == world.resource::<Tower>().floor {
                    return Err(format!("You are on floor {floor} already.").into());
                }
                // A domain cannot be left behind while it is open.
                permit(world, player, [Tag::MOVE])?;
                Self::Floor(floor)
            }
            _ => return Err(words.misuse()),
        };
        Ok((order, Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        let event = Event::new("debugged").with("first", advancement::unrank(world));
        match self {
            Self::Points(points) => {
                world.resource_mut::<Progress>().grant(points);
                event.with("points", points).tell(world);
            }
            Self::Reveal => {
                let explored = &mut world.resource_mut::<Explored>().0;
                *explored = explored.map(|_| true);
                event.with("revealed", true).tell(world);
            }
            Self::Spawn(spawn) => event.about(spawn.execute(world)).tell(world),
            Self::Floor(floor) => {
                event.with("floor", floor).tell(world);
                dungeon::leap_to(world, floor);
            }
        }
    }
}
