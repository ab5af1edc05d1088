//! How a mechanic takes part in a scenario, and in what debug commands put on the floor.

mod field;
mod placing;

use engine::prelude::*;
pub use field::{
    AddScenarioFields, Mistake, Record, ScenarioField, Timing, stage_fields, write_fields,
};
pub use placing::{Class, ClassOf, Hidden, Placed};

static TEXT: TextFile =
    TextFile::new("scenarios", include_str!("../../../../assets/text/en/scenarios.ftl"));

/// The most that a scenario takes for a number.
pub const LIMIT: u32 = 1_000_000;

/// A number from 1 to [`LIMIT`].
pub type Positive = content::Number<1, { LIMIT as i32 }>;

/// A tile as a scenario writes it: `(X, Y)`.
pub type Tile = (i32, i32);

/// A written tile, unless it is outside the map.
pub fn on_the_map(world: &World, (x, y): Tile) -> Result<Pos, Text> {
    let pos = Pos::new(x, y);
    let inside = world.resource::<dungeon::Map>().0.get(pos).is_some();
    inside.then_some(pos).ok_or_else(|| text!("not-on-the-map", x = x, y = y))
}
