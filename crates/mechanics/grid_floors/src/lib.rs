//! Floors of rooms on a grid.

mod grid;
mod variety;

use engine::prelude::*;

/// Adds the grid layout, and gives it a share of the floors.
pub const MECHANIC: Mechanic = Mechanic::new("grid_floors", plugin);

fn plugin(app: &mut App) {
    app.add_plugins((grid::plugin, variety::plugin));
}
