//! Going straight to a floor, which only debug commands do.

use engine::prelude::*;

use crate::{Tower, TowerRules, leap_to};

/// The deepest floor that a leap reaches, once the run is past the last one.
const FARTHEST: u32 = 10_000;

/// Refuses a floor that the run does not have.
pub fn check_floor(world: &World, floor: u32) -> Result<(), Refusal> {
    let floors = world.settings::<TowerRules>().floors.unsigned();
    let is_beyond = floor > floors
        && floor <= FARTHEST
        && (crate::depth_beyond(world) > 0 || crate::mode(world).is_bottomless());
    match (1..=floors).contains(&floor) || is_beyond {
        true => Ok(()),
        false => Err(text!("no-such-floor", floors = floors, floor = floor).into()),
    }
}

/// A leap that has been checked.
pub struct Leap(u32);

impl Leap {
    /// Checks a leap to a floor.
    pub fn plan(world: &World, floor: u32) -> Result<Self, Refusal> {
        check_floor(world, floor)?;
        if floor == world.resource::<Tower>().floor {
            return Err(text!("on-floor-already", floor = floor).into());
        }
        // What roots the player may be something that cannot be left behind.
        permit(world, world.player(), [Tag::MOVE]).map(|()| Self(floor))
    }

    /// Makes it, after which the run is unranked.
    pub fn execute(self, world: &mut World) {
        engine::cheat(world).with("floor", self.0).tell(world);
        leap_to(world, self.0);
    }
}
