//! What the player knows of corroded armour.

use engine::prelude::*;
use views::UnitInspection;

use crate::corrosion;

const CORROSION: i32 = UnitInspection::STATE + 10;

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(CORROSION, corrode);
}

fn corrode(world: &World, UnitInspection { unit, qualities, .. }: &mut UnitInspection) {
    if qualities.get(&crate::CORRODES) > 0 {
        qualities.armour -= corrosion(world, *unit).floor(qualities.armour);
    }
}
