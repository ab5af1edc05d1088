//! Floor and wall sheets. Each is a function of position that repeats every [`SHEET`] pixels.

mod noise;
mod planks;
mod stone;

pub use planks::floor;

use crate::image::Image;
use crate::palette::Rgb;

/// The side of a sheet: four tiles of 32 pixels.
pub const SHEET: i32 = 128;

/// The colour of an endless surface at a position.
pub type Paint = fn(i32, i32) -> Rgb;

/// Every sheet, by asset name.
pub const SHEETS: [(&str, Paint); 3] = [
    ("tiles/floor", floor),
    ("tiles/wall_top", stone::wall_top),
    ("tiles/wall_face", stone::wall_face),
];

/// One repeat of a surface.
pub fn sheet(paint: Paint) -> Image {
    Image::from_fn(SHEET, SHEET, |x, y| Some(paint(x, y)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sheet_laid_beside_itself_continues_its_surface() {
        for (name, paint) in SHEETS {
            for (left, up) in [(SHEET, 0), (0, SHEET), (-SHEET, -SHEET)] {
                let beyond = Image::from_fn(SHEET, SHEET, |x, y| Some(paint(left + x, up + y)));
                assert!(beyond == sheet(paint), "{name} differs at {left}, {up}");
            }
        }
    }

    #[test]
    fn all_sixteen_variants_differ() {
        for (name, paint) in SHEETS {
            let tile =
                |i| Image::from_fn(32, 32, |x, y| Some(paint(i % 4 * 32 + x, i / 4 * 32 + y)));
            let variants: Vec<_> = (0..16).map(tile).collect();
            for (i, variant) in variants.iter().enumerate() {
                assert!(!variants[..i].contains(variant), "{name} repeats at {i}");
            }
        }
    }
}
