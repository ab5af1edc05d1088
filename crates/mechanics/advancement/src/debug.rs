//! `debug points`: granting points for nothing.

use std::num::NonZeroU32;

use engine::prelude::*;

use crate::Progress;

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<Grant>();
}

struct Grant(u32);

impl Order for Grant {
    const VERB: &'static str = "debug points";
    const USAGE: &'static str = "debug points N";

    fn plan(_: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        Ok((Self(words.parse::<NonZeroU32>()?.get()), Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        world.resource_mut::<Progress>().grant(self.0);
        engine::cheat(world).with("points", self.0).tell(world);
    }
}
