//! `debug territory`: going straight to a territory's floor.

use dungeon::Leap;
use engine::prelude::*;

use crate::{Territory, itinerary};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<Visit>();
}

struct Visit(Leap);

impl Order for Visit {
    const VERB: &'static str = "debug territory";
    const USAGE: &'static str = "debug territory ID";

    fn plan(world: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let wanted = words.id::<Territory>(world)?;
        let found = itinerary(world).into_iter().find(|&(_, id)| id == wanted);
        let absent = || text!("territory-not-in-run", name = &world.table()[wanted].look.name);
        Ok((Self(Leap::plan(world, found.ok_or_else(absent)?.0)?), Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        self.0.execute(world);
    }
}
