//! The dark, as the map and forecasts have it.

use engine::prelude::*;
use views::Unlit;

use crate::{light_as_seen, unlit};

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(Unlit::FLOOR, chart).prepare_dry_runs(light_as_seen);
}

fn chart(world: &World, tiles: &mut Unlit) {
    tiles.0 = unlit(world).cloned().unwrap_or_default();
}
