//! What a recipe can draw, and where. Lengths are in tiles.

use serde::Deserialize;

use crate::bounds;

/// Where a drawing goes.
#[content::documented(shared)]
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
    /// On that tile, with lengths counted in the radius of the event's area.
    Area,
    /// On each tile that the event covers.
    Tiles,
    /// On the farthest of those.
    End,
    /// Above the target.
    Sky,
}

/// The general emitters.
#[content::documented]
#[derive(Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Drawing {
    /// The tile, in a colour.
    Flare,
    /// Coloured light that reaches this far.
    Light(#[serde(deserialize_with = "bounds::number::<0, 64, _>")] f32),
    /// The figure, in a colour.
    Flash,
    /// A figure's death, toppling.
    Fall,
    /// A figure's death, coming apart.
    Unravel,
    /// A view that trembles by this many pixels.
    Shake(u8),
    /// Small floating text.
    Word(#[serde(deserialize_with = "bounds::words")] String),
    /// Large floating text, in which `{name}` is the subject's.
    Title(#[serde(deserialize_with = "bounds::words")] String),
    /// Particles. Each field that is left out takes a value that suits a small burst.
    Sparks {
        /// How many.
        #[serde(default = "usual::count")]
        count: u8,
        /// The length and width of each, in pixels.
        #[serde(default = "usual::size", deserialize_with = "bounds::pair::<64, _>")]
        size: (f32, f32),
        /// How far from the middle they begin and end.
        #[serde(default = "usual::radius", deserialize_with = "bounds::pair::<64, _>")]
        radius: (f32, f32),
        /// How far they drift upward.
        #[serde(default = "usual::rise", deserialize_with = "bounds::number::<{ -64 }, 64, _>")]
        rise: f32,
        /// How many turns they make around the middle.
        #[serde(default, deserialize_with = "bounds::number::<{ -64 }, 64, _>")]
        swirl: f32,
    },
    /// A form, drawn at the place.
    Shape {
        /// Which form.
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
        /// Whether figures stand in front of it.
        #[serde(default)]
        behind: bool,
    },
    /// A form, stretched from another place to this one.
    Link {
        /// Which form.
        form: Form,
        /// Where it begins.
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

/// A drawing. Those from `Web` on also suit an aura.
#[content::documented(shared)]
#[derive(Clone, Copy, PartialEq, Deserialize)]
pub enum Form {
    /// A ring that spreads.
    Ring,
    /// An explosion.
    Burst,
    /// A whirl that draws inward.
    Vortex,
    /// A puddle that opens and closes.
    Pool,
    /// A tongue of fire.
    Flame,
    /// A line with the Ratio's marks.
    Ruler,
    /// A cut.
    Slash,
    /// Lightning.
    Bolt,
    /// A straight ray.
    Beam,
    /// A spider's web.
    Web,
    /// A shell around a figure.
    Bubble,
    /// A steady circle.
    Circle,
    /// A woven cage.
    Lattice,
    /// Energy that streams upward.
    Blaze,
    /// Stars that circle.
    Stars,
    /// A seal on the floor.
    Sigil,
}
