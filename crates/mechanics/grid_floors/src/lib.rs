//! Floors of rooms on a grid.

mod grid;
mod variety;

use engine::prelude::*;

pub use grid::{CELLS, SIDE, links};

static TEXT: TextFile =
    TextFile::new("grid_floors", include_str!("../../../../assets/text/en/grid_floors.ftl"));

/// Adds the grid layout, and gives it a share of the floors.
pub const MECHANIC: Mechanic = Mechanic::new("grid_floors", plugin);

/// Floors of rooms on a grid of three by three, and other layouts for a share of the tower's own
/// floors.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_plugins((grid::plugin, variety::plugin));
}
