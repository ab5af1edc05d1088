//! `debug territory`: going straight to a territory's floor.

use dungeon::Leap;
use engine::prelude::*;

use crate::{Sought, Territory, itinerary};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<Visit>();
}

struct Visit(u32, Leap);

impl Order for Visit {
    const VERB: &'static str = "debug territory";
    const USAGE: &'static str = "debug territory ID";

    fn plan(world: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let wanted = words.id::<Territory>(world)?;
        let found = itinerary(world).into_iter().find(|&(_, id)| id == wanted);
        let absent = || text!("territory-not-in-run", name = &world.table()[wanted].look.name);
        let floor = found.ok_or_else(absent)?.0;
        Ok((Self(floor, Leap::plan(world, floor)?), Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        run_stages(world, Sought(self.0));
        self.1.execute(world);
    }
}
