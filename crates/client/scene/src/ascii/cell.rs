//! A glyph on a background, and the arithmetic of their colours.

use bevy::color::{ColorToComponents, LinearRgba, Srgba};
use bevy::math::Vec3;
use rules::Colour;

/// Red, green and blue as the screen shows them, from 0 to 1. Light is mixed in these rather than
/// in linear colour, because they keep a dim hue from turning grey.
pub type Rgb = Vec3;

/// The least difference of brightness between a glyph that matters and its background.
pub const CONTRAST: f32 = 0.3;

/// One tile of the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub glyph: char,
    pub fore: Rgb,
    pub back: Rgb,
    pub bold: bool,
    /// Whether the glyph tells of something, so that no pattern or path may take its place.
    pub matters: bool,
}

impl Cell {
    /// Nothing, on the backdrop.
    pub const BLANK: Self =
        Self { glyph: ' ', fore: Rgb::ZERO, back: Rgb::ZERO, bold: false, matters: false };

    /// Under a light, which multiplies it, and a coloured glow, which also hangs in the air.
    pub fn lit(self, light: Rgb, glow: Rgb) -> Self {
        // What matters dims less, so that a far item or trap is never missed.
        let on_glyph = if self.matters && self.bold { light.lerp(Rgb::ONE, 0.7) } else { light };
        Self { fore: self.fore * on_glyph, back: self.back * light, ..self }.aglow(glow)
    }

    /// With coloured light added.
    pub fn aglow(self, glow: Rgb) -> Self {
        // It displaces some of the colour that was there, or blue on wood would come out grey.
        let kept = 1.0 - 0.6 * glow.max_element().min(1.0);
        let shine =
            |colour: Rgb, haze: f32| colour * kept + glow * (brightness(colour) * 1.25 + haze);
        let fore = if self.bold { self.fore + glow * 0.15 } else { shine(self.fore, 0.2) };
        Self { fore: capped(fore), back: capped(shine(self.back, 0.24)), ..self }
    }

    /// Out of sight. What is bold keeps most of its colour, so that it can be found again.
    pub fn remembered(self, tint: Rgb) -> Self {
        let faded =
            |colour: Rgb, floor: f32| tint * (brightness(colour) * 0.62 + floor) + colour * 0.06;
        let fore = faded(
            self.fore,
            if brightness(self.fore) > brightness(self.back) { 0.25 } else { 0.0 },
        );
        let fore = if self.bold { fore.lerp(self.fore, 0.55) } else { fore };
        Self { fore, back: faded(self.back, 0.04), ..self }
    }

    /// With a share of its brightness. What is bold can still be found.
    pub fn dimmed(self, share: f32) -> Self {
        let fore = self.fore * if self.bold { share.sqrt() } else { share };
        Self { fore, back: self.back * share, ..self }
    }

    /// Part of the way to the colours of another.
    pub fn toward(self, other: Self, share: f32) -> Self {
        let (fore, back) = (self.fore.lerp(other.fore, share), self.back.lerp(other.back, share));
        Self { fore, back, ..self }
    }

    /// Moves the background toward a colour.
    pub fn wash(&mut self, colour: Rgb, share: f32) {
        self.back = self.back.lerp(colour, share.clamp(0.0, 1.0));
    }

    /// Takes another glyph, unless its own matters.
    pub fn offer(&mut self, glyph: char, fore: Rgb) {
        if !self.matters {
            (self.glyph, self.fore) = (glyph, fore);
        }
    }
}

/// A colour of the content's.
pub fn rgb(Colour(channels): Colour) -> Rgb {
    Rgb::from_array(channels.map(f32::from)) / 255.0
}

/// A colour of the tile display's.
pub fn from_linear(colour: LinearRgba) -> Rgb {
    Srgba::from(colour).to_vec3()
}

/// A deeper shade of a light's colour, which would otherwise wash out on a bright wall.
pub fn deepened(colour: Rgb) -> Rgb {
    let most = colour.max_element().max(0.01);
    (colour / most).powf(1.6) * most
}

/// How bright a colour looks, from 0 to 1.
pub fn brightness(colour: Rgb) -> f32 {
    colour.dot(Rgb::new(0.3, 0.59, 0.11))
}

/// Within range. What is too bright keeps its hue and pales a little.
pub fn capped(colour: Rgb) -> Rgb {
    let most = colour.max_element().max(1.0);
    (colour.max(Rgb::ZERO) / most).lerp(Rgb::ONE, ((most - 1.0) * 0.25).min(0.5))
}

/// The same hue, made bright enough to be read on a background, or dark on a very bright one.
pub fn legible(fore: Rgb, back: Rgb) -> Rgb {
    let (own, needed) = (brightness(fore), brightness(back) + CONTRAST);
    if own >= needed {
        return fore;
    }
    if needed > 0.95 {
        return fore * 0.2;
    }
    let raised = fore * (needed / own.max(0.01)).min(1.0 / fore.max_element().max(0.01));
    let own = brightness(raised);
    raised.lerp(Rgb::ONE, ((needed - own) / (1.0 - own).max(0.01)).max(0.0))
}
