//! The forms of effects, cell by cell.

use std::f32::consts::PI;

use bevy::math::{IVec2, Vec2};
use presentation::Form;

use super::noise::chance;

/// One playing of a form. Lengths are in cells, with y running up.
pub struct Sketch {
    pub form: Form,
    /// From its middle to a corner, before it is turned.
    pub half: Vec2,
    pub angle: f32,
    /// From 0 to 1.
    pub time: f32,
}

impl Sketch {
    /// The glyph at an offset from its middle, and how strongly that cell shows, up to 1.
    pub fn stroke(&self, offset: Vec2, cell: IVec2) -> Option<(char, f32)> {
        let (half, time) = (self.half.max(Vec2::splat(0.5)), self.time);
        let local = Vec2::from_angle(-self.angle).rotate(offset);
        // How far out the cell is, where the rim is 1, and how much of that one cell spans.
        let (out, step) = ((local / half).length(), half.min_element().recip());
        let eased = 1.0 - (1.0 - time).powi(2);
        let within = |rim: f32| ((rim - out) / step + 0.6).min(1.0);
        let luck = chance(cell, (time * 7.0) as u32);
        let (glyph, strength) = match self.form {
            Form::Ring | Form::Circle | Form::Bubble | Form::Sigil => {
                let rim = if self.form == Form::Ring { eased } else { 1.0 };
                ('∘', (1.0 - (out - rim).abs() / step * 1.2) * 0.7)
            }
            Form::Burst => {
                let glyph =
                    if offset.length() < 0.7 || luck < 0.4 { '*' } else { line(offset.to_angle()) };
                (glyph, within(eased * 1.15) * (1.0 - time * (1.2 - out).max(0.0)))
            }
            Form::Vortex => {
                let arm = (offset.to_angle() * 2.0 + out * 5.0 + time * 16.0).sin() * 0.3 + 0.7;
                (line(offset.to_angle() + PI / 2.0), within(1.0 - time * time * 0.7) * arm)
            }
            Form::Pool => ('≈', within((time * PI).sin())),
            Form::Flame | Form::Blaze => {
                (if luck < 0.7 { '^' } else { '*' }, within(0.6) * (0.65 + 0.35 * luck))
            }
            Form::Web | Form::Lattice => ('╳', within(1.0) * 0.6),
            Form::Stars => ('*', within(1.0) * luck),
            Form::Ruler | Form::Slash | Form::Beam | Form::Bolt => {
                // It runs out from its start, and is one cell thick whichever way it lies.
                let tip = half.x * ((time * 8.0).min(2.0) - 1.0) + 0.3;
                let thickness = Vec2::from_angle(self.angle).abs().max_element() / 2.0;
                let on = (-half.x - 0.3..=tip).contains(&local.x) && local.y.abs() <= thickness;
                let jag = if self.form == Form::Bolt { (luck - 0.5) * PI * 0.75 } else { 0.0 };
                (line(self.angle + jag), f32::from(on))
            }
        };
        (strength > 0.05).then_some((glyph, strength))
    }
}

/// The stroke that lies nearest to an angle.
pub fn line(angle: f32) -> char {
    const STROKES: [char; 4] = ['─', '╱', '│', '╲'];
    STROKES[((angle / PI * 4.0).round() as i32).rem_euclid(4) as usize]
}
