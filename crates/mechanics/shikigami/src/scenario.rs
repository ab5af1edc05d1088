//! Shikigami in a scenario, and from a debug command.

use engine::prelude::*;
use scenarios::Placed;

use crate::adopt;

pub(crate) fn plugin(app: &mut App) {
    app.add_stage(Placed::ADOPT, |world, placed: &mut Placed| adopt(world, placed.unit));
}
