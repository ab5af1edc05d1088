//! `debug land`: going straight to a land's first floor.

use dungeon::{Leap, Tower};
use engine::prelude::*;

use crate::choosing::Asking;
use crate::route::{Leg, Route};
use crate::{Land, map};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<Visit>();
}

struct Visit {
    land: Id<Land>,
    floor: u32,
    /// None if the player is on that floor, which is then made anew.
    leap: Option<Leap>,
}

impl Order for Visit {
    const VERB: &'static str = "debug land";
    const USAGE: &'static str = "debug land ID";

    fn plan(world: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let (land, tower) = (words.id::<Land>(world)?, world.resource::<Tower>());
        let wanted = &world.table()[land];
        let is_free = |it: &map::Stretch| {
            wanted.floors.contains(it.first as i32)
                && (it.first..=it.last).all(|floor| !tower.has_left(floor))
        };
        let stretch = map::stretches(world)
            .into_iter()
            .find(is_free)
            .filter(|_| world.resource::<Route>().is_open);
        let floor =
            stretch.ok_or_else(|| text!("land-out-of-reach", name = &wanted.look.name))?.first;
        let leap = (floor != tower.floor).then(|| Leap::plan(world, floor)).transpose()?;
        Ok((Self { land, floor, leap }, Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        world.insert_resource(Asking::No);
        let mut route = world.resource_mut::<Route>();
        route.lands.insert(self.floor, self.land);
        route.columns.remove(&self.floor);
        let leg = Leg::of(world, self.floor);
        let own =
            leg.and_then(|it| it.row(self.floor).iter().position(|it| it.territory.is_none()));
        world.resource_mut::<Route>().columns.extend(own.map(|column| (self.floor, column)));
        match self.leap {
            Some(leap) => leap.execute(world),
            None => {
                engine::cheat(world).with("floor", self.floor).tell(world);
                dungeon::remake_floor(world);
            }
        }
    }
}
