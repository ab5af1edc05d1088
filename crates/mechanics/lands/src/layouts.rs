//! The ways of drawing a land's floors. Each paints a [`Canvas`] with five roles, for which the
//! content names the terrain.

mod built;
mod canvas;
mod wild;

use std::sync::Arc;

use canvas::{Canvas, Paint};
use dungeon::{Blueprint, Layout, Terrain};
use engine::Dice;
use engine::prelude::*;

/// The terrain of a land's layout. Each draws a floor of 47 by 31 with twelve rooms.
#[content::documented(shared)]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Materials {
    /// What encloses it.
    wall: Id<Terrain>,
    /// Its plain ground.
    floor: Id<Terrain>,
    /// The ground that has the land's rule.
    ground: Id<Terrain>,
    /// Its doors, or a second kind of ground; `ground` if left out.
    #[serde(default)]
    second: Option<Id<Terrain>>,
    /// What else cannot be walked on.
    obstacle: Id<Terrain>,
}

impl Materials {
    fn terrain(&self, paint: Paint) -> Id<Terrain> {
        match paint {
            Paint::Wall => self.wall,
            Paint::Floor => self.floor,
            Paint::Ground => self.ground,
            Paint::Second => self.second.unwrap_or(self.ground),
            Paint::Obstacle => self.obstacle,
        }
    }

    fn check(&self, content: &Content) -> Result<(), Text> {
        let all = [Paint::Wall, Paint::Floor, Paint::Ground, Paint::Second, Paint::Obstacle];
        all.into_iter().try_for_each(|paint| {
            let id = self.terrain(paint);
            match (paint.is_open(), &content.table()[id]) {
                (true, it) if !it.is_ground() => Err(text!("must-be-ground", id = id.as_str())),
                (false, it) if it.walkable => Err(text!("must-be-solid", id = id.as_str())),
                _ => Ok(()),
            }
        })
    }
}

macro_rules! layouts {
    ($(#[doc = $doc:literal] $name:ident: $paint:path;)*) => {
        $(
            #[doc = $doc]
            #[content::documented]
            #[derive(Deserialize)]
            #[serde(transparent)]
            struct $name(Materials);

            impl Layout for $name {
                fn draw(&self, dice: &mut Dice) -> Blueprint {
                    let canvas: Canvas = $paint(dice);
                    canvas.finish(|paint| self.0.terrain(paint))
                }

                fn check(&self, content: &Content) -> Result<(), Text> {
                    self.0.check(content)
                }
            }
        )*

        pub(crate) fn plugin(app: &mut App) {
            $(app.schema().add_member::<dyn Layout, $name>(stringify!($name), |it| Arc::new(it));)*
        }
    };
}

layouts! {
    /// Halls that are each a basin with a walk round it, joined by wide passages.
    Basins: built::basins;
    /// Rooms of screens that open into each other, and corridors of `ground` that run past them.
    Mansion: built::mansion;
    /// Three long halls, each with a channel down its middle and beds of `ground` beside that.
    Galleries: built::galleries;
    /// Open-plan rooms with rows of obstacles, and stains of `ground`.
    Cubicles: built::cubicles;
    /// Diamond rooms and slanting ways, mirrored from left to right and from top to bottom.
    Kaleidoscope: built::kaleidoscope;
    /// Ring within ring over the obstacle, with pavilions, and patches of both kinds of ground.
    Terraces: built::terraces;
    /// Ragged clearings and winding trails, with `second` sown in the `ground`.
    Thicket: wild::thicket;
    /// Islands in the obstacle, with rims and bridges of `ground`.
    Islands: wild::islands;
    /// One wide gorge that winds back and forth, with lakes of `ground`.
    Canyon: wild::canyon;
    /// Open `ground` between pools of the obstacle, with hummocks and walks of plain floor.
    Fen: wild::fen;
}
