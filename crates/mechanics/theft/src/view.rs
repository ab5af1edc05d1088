//! What the player sees a thief carry.

use engine::prelude::*;
use views::UnitInspection;

use crate::booty;

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(UnitInspection::STATE, show_booty);
}

fn show_booty(world: &World, inspection: &mut UnitInspection) {
    inspection.add("carries", text!("fact-carries"), booty(world, inspection.unit));
}
