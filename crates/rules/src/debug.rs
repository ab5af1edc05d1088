//! Commands for testing, after which a run no longer counts. Mechanics add others.

mod spawning;

use dungeon::{Explored, Leap};
use engine::prelude::*;
pub use spawning::{Spawnable, SpawnableKind};

static MESSAGES: TextFile =
    TextFile::new("messages/rules", include_str!("../../../assets/text/en/messages/rules.ftl"));

/// The debug commands, which make a run unranked.
#[content::documented]
pub(crate) fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_order::<Reveal>().add_order::<spawning::Spawn>().add_order::<GoToFloor>();
}

struct Reveal;

impl Order for Reveal {
    const VERB: &'static str = "debug reveal";
    const USAGE: &'static str = "debug reveal";

    fn plan(_: &World, _: Entity, _: &mut Words) -> Result<(Self, Quote), Refusal> {
        Ok((Self, Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        world.resource_mut::<Explored>().0.cells_mut().fill(true);
        engine::cheat(world).with("revealed", true).tell(world);
    }
}

struct GoToFloor(Leap);

impl Order for GoToFloor {
    const VERB: &'static str = "debug floor";
    const USAGE: &'static str = "debug floor N";

    fn plan(world: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        Ok((Self(Leap::plan(world, words.parse()?)?), Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        self.0.execute(world);
    }
}
