//! How far the player has come. No level is kept, so each arrival makes a new one.

use dungeon::{Arrived, Drawing, Staged, Tower};
use engine::prelude::*;
use engine::{Dice, Seed};
use hoards::Barren;

const MOVE_ON: i32 = Arrived::ANNOUNCEMENT + 1;
const NOTE_THE_DEPTH: i32 = Staged::TERRAIN + 1;

pub(crate) fn plugin(app: &mut App) {
    app.save_resource::<Journey>("journey")
        .add_stage(Drawing::PLACE, set_out)
        .add_stage(MOVE_ON, |world, _: &mut Arrived| world.resource_mut::<Tower>().forget_floors())
        .add_stage(NOTE_THE_DEPTH, |world, _: &mut Staged| {
            world.resource_mut::<Journey>().deepest = world.resource::<Tower>().floor
        })
        .add_answer(Barren::MODE, |world, it: &mut Barren| {
            it.0 = world.resource::<Journey>().is_barren
        });
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Journey {
    pub deepest: u32,
    /// How many levels have been made for a depth that was reached before.
    returns: u32,
    /// Whether this is a level on the way up, which has no new gold or items.
    pub is_barren: bool,
    /// How many levels in a row have had no food.
    pub foodless: i32,
}

fn set_out(world: &mut World, drawing: &mut Drawing) {
    let has_amulet = crate::quest::has_amulet(world);
    let mut journey = world.resource_mut::<Journey>();
    let is_return = drawing.floor <= journey.deepest;
    (journey.deepest, journey.is_barren) =
        (journey.deepest.max(drawing.floor), is_return && has_amulet);
    if is_return {
        journey.returns += 1;
        let mut dice = Dice::new(drawing.seed, &format!("return/{}", journey.returns));
        drawing.seed = Seed(drawing.seed.0 ^ u64::from(dice.roll(1..=i32::MAX).unsigned_abs()));
    }
}
