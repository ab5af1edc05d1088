//! What a recipe can draw, and where. Lengths are in tiles.

use serde::Deserialize;

use crate::bounds;

/// Where a part is drawn.
#[derive(Clone, Copy, PartialEq, Deserialize)]
pub enum Place {
    /// On the unit that acts.
    Actor,
    /// On the unit that is acted on.
    Target,
    /// On the player.
    Player,
    /// On the event's tile.
    Spot,
    /// On the event's tile, with lengths counted in the radius of its area.
    Area,
    /// On each tile that the event covers.
    Tiles,
    /// On the farthest of those.
    End,
    /// High above the target.
    Sky,
}

/// The general emitters.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Drawing {
    /// The tile in a colour.
    Flare,
    /// Coloured light that reaches this far.
    Light(#[serde(deserialize_with = "bounds::number::<0, 64, _>")] f32),
    /// The figure in a colour.
    Flash,
    /// A body's death.
    Fall,
    /// A spirit's death.
    Unravel,
    /// The view trembles by this many pixels.
    Shake(u8),
    /// Small floating text.
    Word(#[serde(deserialize_with = "bounds::words")] String),
    /// Large floating text, in which `{name}` is the subject's.
    Title(#[serde(deserialize_with = "bounds::words")] String),
    /// A handful of small rectangles that fly.
    Sparks {
        /// How many.
        #[serde(default = "usual::count")]
        count: u8,
        /// The width and height of each, in pixels.
        #[serde(default = "usual::size", deserialize_with = "bounds::pair::<64, _>")]
        size: (f32, f32),
        /// How far from the middle they start, and end.
        #[serde(default = "usual::radius", deserialize_with = "bounds::pair::<64, _>")]
        radius: (f32, f32),
        /// How far they rise.
        #[serde(default = "usual::rise", deserialize_with = "bounds::number::<{ -64 }, 64, _>")]
        rise: f32,
        /// How many turns they make around the middle.
        #[serde(default, deserialize_with = "bounds::number::<{ -64 }, 64, _>")]
        swirl: f32,
    },
    /// A drawing.
    Shape {
        /// What is drawn.
        form: Form,
        /// Its width and height.
        #[serde(deserialize_with = "bounds::pair::<64, _>")]
        size: (f32, f32),
        /// How far it is turned.
        #[serde(default, deserialize_with = "bounds::number::<{ -360 }, 360, _>")]
        degrees: f32,
        /// How far it is raised.
        #[serde(default, deserialize_with = "bounds::number::<{ -64 }, 64, _>")]
        lift: f32,
        /// Whether figures cover it.
        #[serde(default)]
        behind: bool,
    },
    /// A drawing stretched from another place to this one.
    Link {
        /// What is drawn.
        form: Form,
        /// Where it starts.
        from: Place,
        /// How wide it is.
        #[serde(deserialize_with = "bounds::number::<0, 64, _>")]
        width: f32,
    },
}

/// What sparks are like where a recipe does not say.
mod usual {
    pub fn count() -> u8 {
        10
    }

    pub fn size() -> (f32, f32) {
        (2.0, 2.0)
    }

    pub fn radius() -> (f32, f32) {
        (0.25, 0.7)
    }

    pub fn rise() -> f32 {
        0.35
    }
}

/// The drawings, as the shader numbers them. Those from `Web` on can last, and so suit an aura.
#[derive(Clone, Copy, PartialEq, Deserialize)]
pub enum Form {
    /// A ring that widens.
    Ring,
    /// Rays from a point.
    Burst,
    /// A spiral that draws inward.
    Vortex,
    /// A puddle that opens and closes.
    Pool,
    /// A tongue of fire.
    Flame,
    /// A graduated line.
    Ruler,
    /// The cut of a blade.
    Slash,
    /// Lightning.
    Bolt,
    /// A straight ray.
    Beam,
    /// A spider's web.
    Web,
    /// A shimmering sphere.
    Bubble,
    /// A circle on the ground.
    Circle,
    /// A woven basket.
    Lattice,
    /// A fire that goes on burning.
    Blaze,
    /// Stars that circle.
    Stars,
    /// A turning seal.
    Sigil,
}
