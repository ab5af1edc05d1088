//! Darkness in a scenario.

use content::Spanned;
use dungeon::Explored;
use engine::prelude::*;
use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField, Tile, on_the_map};

use crate::{darken, unlit};

pub(crate) fn plugin(app: &mut App) {
    app.add_scenario_field::<Dark>();
}

/// A rectangle of dark tiles.
#[content::documented]
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Rectangle {
    /// One corner, as `(X, Y)`.
    from: Tile,
    /// The opposite corner.
    to: Tile,
}

/// The dark rectangles, in a ruleset with darkness.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Dark(Vec<Spanned<Rectangle>>);

impl ScenarioField for Dark {
    const NAME: &'static str = "dark";
    const RECORD: Record = Record::Scenario;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        let mut dark = Vec::new();
        for area in &self.0 {
            let corner = |tile| on_the_map(world, tile).map_err(|why| Mistake::at(area, why));
            let (a, b) = (corner(area.from)?, corner(area.to)?);
            let row = |y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| Pos::new(x, y));
            dark.extend((a.y.min(b.y)..=a.y.max(b.y)).flat_map(row));
        }
        // What was seen before the player had their statuses and items does not count.
        world.resource_mut::<Explored>().0.cells_mut().fill(false);
        darken(world, dark);
        Ok(())
    }

    fn write(world: &World, _: Entity) -> Option<Self> {
        // Each run of dark tiles in a row is joined with the like runs below it.
        let mut areas: Vec<Rectangle> = Vec::new();
        for (y, row) in (0..).zip(unlit(world)?.rows()) {
            let mut x = 0;
            for run in row.chunk_by(|a, b| a == b) {
                let (from, to) = ((x, y), (x + run.len() as i32 - 1, y));
                x = to.0 + 1;
                match areas.iter_mut().find(|it| it.from.0 == from.0 && it.to == (to.0, y - 1)) {
                    _ if !run[0] => {}
                    Some(above) => above.to = to,
                    None => areas.push(Rectangle { from, to }),
                }
            }
        }
        Some(Self(areas.into_iter().map(Spanned::from).collect()))
    }
}
