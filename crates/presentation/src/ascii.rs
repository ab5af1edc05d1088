//! The sections of `effects.ron` that only the ASCII display reads.

use content::{Definition, Settings};
use rules::Colour;
use serde::Deserialize;

use crate::{Pattern, bounds};

/// The proportions and the light of the ASCII display.
#[content::documented]
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ascii {
    /// The width and height of a cell at a zoom of 100%, in pixels.
    #[serde(deserialize_with = "bounds::pair::<64, _>")]
    pub cell: (f32, f32),
    /// The size of the font, as a share of a cell's height.
    #[serde(deserialize_with = "bounds::number::<0, 1, _>")]
    pub font: f32,
    /// What stands for terrain whose glyph is a full stop.
    pub dot: char,
    /// The strength of the player's light, close by and far away.
    #[serde(deserialize_with = "bounds::pair::<4, _>")]
    pub light: (f32, f32),
    /// The distance at which it has gone most of the way from the one to the other.
    #[serde(deserialize_with = "bounds::number::<1, 64, _>")]
    pub reach: f32,
    /// The tint of the light far away, over the mood's own.
    pub shade: Colour,
    /// The strength of the light far away in a dark room, and the reach there.
    #[serde(deserialize_with = "bounds::pair::<64, _>")]
    pub dark: (f32, f32),
    /// The strength of lamps and of terrain that shines.
    #[serde(deserialize_with = "bounds::number::<0, 4, _>")]
    pub lamps: f32,
    /// How much one cell's colour differs from the next one's.
    #[serde(deserialize_with = "bounds::number::<0, 1, _>")]
    pub grain: f32,
    /// The tint of what is only remembered, to which the mood's adds a little.
    pub memory: Colour,
    /// The floor of a domain whose pattern is `Cosmos`.
    pub cosmos: Weave,
    /// The same for `Ink`.
    pub ink: Weave,
    /// The same for `Magma`.
    pub magma: Weave,
    /// The same for `Dial`.
    pub dial: Weave,
}

impl Ascii {
    /// How a pattern is drawn.
    pub fn weave(&self, pattern: Pattern) -> &Weave {
        match pattern {
            Pattern::Cosmos => &self.cosmos,
            Pattern::Ink => &self.ink,
            Pattern::Magma => &self.magma,
            Pattern::Dial => &self.dial,
        }
    }
}

impl Settings for Ascii {
    const SECTION: &'static str = "ascii";
}

/// The floor of a domain in ASCII.
#[content::documented(shared)]
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weave {
    /// Its glyphs, from the faintest to the strongest.
    #[serde(deserialize_with = "bounds::words")]
    pub glyphs: String,
    /// The background where the pattern is faintest, and where it is strongest.
    pub back: (Colour, Colour),
    /// The colour of the glyphs.
    pub fore: Colour,
}

/// Where the cells of some terrain differ from what its look gives them in ASCII, by its id.
#[content::documented]
#[derive(Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CellStyle {
    /// A glyph, and what is drawn in its place while the look has it.
    pub swap: Option<(char, char)>,
    /// What is drawn where it runs from north to south, as the side of a room does.
    pub upright: Option<char>,
    /// The colour of the glyph.
    pub fore: Option<Colour>,
    /// The colour behind it.
    pub back: Option<Colour>,
    /// How strongly the colours waver while it is in sight.
    #[serde(deserialize_with = "bounds::number::<0, 1, _>")]
    pub shimmer: f32,
}

impl Definition for CellStyle {
    const SECTION: &'static str = "cells";
    const NOUN: &'static str = "cell";
}
