//! Stepping onto tiles, and taking stairs.

use engine::prelude::*;

use crate::{Tower, TowerRules, Way, terrain_at, travel};

pub(crate) fn plugin(app: &mut App) {
    app.add_order::<TakeStairs>().add_stage(100, take_stairs_stepped_on);
}

/// Work done when the player has stepped onto a tile. Stairs are taken at priority 100.
pub struct Entered(pub Pos);

/// Can the player take the stairs underfoot?
pub struct Passage {
    /// Which way they go.
    pub way: Way,
    /// Set by an answer that bars them.
    pub refusal: Option<Refusal>,
}

/// Lets every mechanic answer the player's arrival on the tile that they now stand on.
pub fn enter_tile(world: &mut World) {
    run_stages(world, Entered(world.pos_of(world.player())));
}

fn way_from(world: &World, pos: Pos) -> Option<Way> {
    terrain_at(world, pos)?.leads
}

fn check_passage(world: &World, way: Way) -> Result<(), Refusal> {
    let floor = world.resource::<Tower>().floor;
    let last = world.settings::<TowerRules>().floors.unsigned();
    let ends = if way == Way::Up { floor <= 1 } else { floor >= last };
    let refusal = ends.then(|| "These stairs lead nowhere.".into());
    ask(world, Passage { way, refusal }).refusal.map_or(Ok(()), Err)
}

fn take_stairs_stepped_on(world: &mut World, entered: &mut Entered) {
    let Some(way) = way_from(world, entered.0) else { return };
    match check_passage(world, way) {
        Ok(()) => travel(world, way),
        Err(refusal) => {
            let reason = engine::Subject::new("stairs", &refusal.to_string());
            Event::new("barred").about(reason).at(entered.0).tell(world);
        }
    }
}

struct TakeStairs(Way);

impl Order for TakeStairs {
    const VERB: &'static str = "stairs";
    const USAGE: &'static str = "stairs";

    fn plan(world: &World, player: Entity, _: &mut Words) -> Result<(Self, Quote), Refusal> {
        let way = way_from(world, world.pos_of(player)).ok_or("There are no stairs here.")?;
        permit(world, player, [Tag::MOVE])?;
        check_passage(world, way)?;
        Ok((Self(way), Quote::turn()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        travel(world, self.0);
    }
}
