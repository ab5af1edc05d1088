//! Commands for testing, after which a run no longer counts.

use dungeon::Explored;
use engine::prelude::*;

use crate::Progress;

pub(crate) fn plugin(app: &mut App) {
    app.save_resource::<Unranked>("unranked").add_order::<Debug>();
}

#[derive(Resource, Default, Serialize, Deserialize)]
struct Unranked(bool);

/// Whether a debug command was used in this run.
pub fn is_unranked(world: &World) -> bool {
    world.resource::<Unranked>().0
}

enum Debug {
    Points(u32),
    Reveal,
}

impl Order for Debug {
    const VERB: &'static str = "debug";
    const USAGE: &'static str = "debug points N, or debug reveal";

    fn plan(_: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let order = match words.word()? {
            "points" => Self::Points(words.parse::<std::num::NonZeroU32>()?.get()),
            "reveal" => Self::Reveal,
            _ => return Err(words.misuse()),
        };
        Ok((order, Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        let first = !std::mem::replace(&mut world.resource_mut::<Unranked>().0, true);
        let mut event = Event::new("debugged").with("first", first);
        match self {
            Self::Points(points) => {
                world.resource_mut::<Progress>().grant(points);
                event = event.with("points", points);
            }
            Self::Reveal => {
                let explored = &mut world.resource_mut::<Explored>().0;
                *explored = explored.map(|_| true);
            }
        }
        event.tell(world);
    }
}
