//! What the player knows of those who lie in wait.

use combat::Sheets;
use engine::prelude::*;
use views::Awareness;

use crate::Lurks;

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(Awareness::LURKING, lurk);
}

fn lurk(world: &World, awareness: &mut Awareness) {
    awareness.lurks |= world.sheet(awareness.unit).has::<Lurks>();
}
