//! Floor and wall sheets. Each is a function of position that repeats every [`SHEET`] pixels.

mod accent;
mod bond;
mod city;
mod lands;
mod mood;
mod noise;
mod planks;
mod stone;

use self::city::{DISTRICTS, District};
use self::lands::LANDS;
use self::mood::{ARCHIVE, CRYPT, HEAVEN, Mood, PALACE, SHRINE};
use crate::image::Image;
use crate::palette::Rgb;

/// The side of a tile.
const TILE: i32 = 32;

/// The side of a sheet.
pub const SHEET: i32 = 4 * TILE;

/// The colour of an endless surface at a position.
type Paint<Materials = Mood> = fn(&Materials, i32, i32) -> Rgb;

const MOODS: [&Mood; 5] = [&PALACE, &SHRINE, &ARCHIVE, &CRYPT, &HEAVEN];

/// Every surface, by file name.
const SURFACES: [(&str, Paint); 7] = [
    ("floor", planks::floor),
    ("wall_top", stone::wall_top),
    ("wall_face", stone::wall_face),
    ("hall_top", stone::hall_top),
    ("hall_face", stone::hall_face),
    ("odd_top", accent::odd_top),
    ("odd_face", accent::odd_face),
];

/// A surface in the materials of one mood.
#[derive(Clone, Copy)]
pub enum Sheet {
    /// In a stretch of the tower.
    Tower(&'static Mood, Paint),
    /// In a territory or a land.
    City(&'static District, Paint<District>),
}

impl Sheet {
    /// The palace's floor.
    pub const PLANKS: Self = Self::Tower(&PALACE, planks::floor);

    /// One repeat of the surface.
    pub fn image(self) -> Image {
        self.cut(0, 0, SHEET)
    }

    /// The square of the surface with its corner at `(left, up)`.
    fn cut(self, left: i32, up: i32, side: i32) -> Image {
        Image::from_fn(side, side, |x, y| match self {
            Self::Tower(mood, paint) => Some(paint(mood, left + x, up + y)),
            Self::City(district, paint) => Some(paint(district, left + x, up + y)),
        })
    }
}

/// Every sheet, by asset name.
pub fn sheets() -> impl Iterator<Item = (String, Sheet)> {
    let tower = MOODS.into_iter().flat_map(|mood| {
        SURFACES.map(|(name, paint)| (mood.name, name, Sheet::Tower(mood, paint)))
    });
    let city = DISTRICTS.iter().chain(&LANDS).flat_map(|district| {
        city::SURFACES.map(|(name, paint)| (district.name, name, Sheet::City(district, paint)))
    });
    tower.chain(city).map(|(folder, name, sheet)| (format!("tiles/{folder}/{name}"), sheet))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn a_sheet_laid_beside_itself_continues_its_surface() {
        for (name, sheet) in sheets() {
            assert!(sheet.cut(SHEET, -SHEET, SHEET) == sheet.image(), "{name} does not repeat");
        }
    }

    #[test]
    fn all_sixteen_variants_differ() {
        for (name, sheet) in sheets() {
            let tile = |i| sheet.cut(i % 4 * TILE, i / 4 * TILE, TILE);
            let variants: Vec<_> = (0..16).map(tile).collect();
            for (i, variant) in variants.iter().enumerate() {
                assert!(!variants[..i].contains(variant), "{name} repeats at {i}");
            }
        }
    }

    #[test]
    fn an_odd_tile_has_the_edges_of_the_wall_it_replaces() {
        let sheets: BTreeMap<_, _> = sheets().collect();
        let edges = || (0..SHEET).filter(|edge| [0, TILE - 1].contains(&(edge % TILE)));
        for (name, sheet) in sheets.iter().filter(|(name, _)| name.contains("odd_")) {
            let (odd, plain) = (sheet.image(), sheets[&name.replace("odd_", "wall_")].image());
            for (a, b) in edges().flat_map(|edge| (0..SHEET).map(move |along| (edge, along))) {
                assert_eq!(odd.get(a, b), plain.get(a, b), "{name}");
                assert_eq!(odd.get(b, a), plain.get(b, a), "{name}");
            }
        }
    }
}
