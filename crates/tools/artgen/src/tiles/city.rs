//! The pieces of the city that the tower has swallowed. The lands are built in the same way.

mod blemish;
mod district;
mod facing;
mod ground;
mod roof;

pub use self::blemish::Blemish;
pub use self::district::{DISTRICTS, District};
use super::noise::{roll, swell};
use super::stone::LEDGE;
use super::{Paint, SHEET, TILE};
use crate::palette::Rgb;

/// Every surface, by file name.
pub const SURFACES: [(&str, Paint<District>); 7] = [
    ("floor", |district, x, y| (district.ground)(wrap(x), wrap(y))),
    ("wall_top", top),
    ("wall_face", face),
    ("hall_top", |district, x, y| top(district, x + TILE, y).lit(90)),
    ("hall_face", |district, x, y| elevation(district, district.hall, x, y)),
    ("odd_top", blemish::odd_top),
    ("odd_face", blemish::odd_face),
];

/// The rows of a wall's face, between the shadow of its edge and the floor.
const HEIGHT: i32 = TILE - LEDGE - 3;

/// A pixel of a wall's face.
#[derive(Clone, Copy)]
pub struct Place {
    /// Across the sheet.
    pub x: i32,
    /// From 0 at the top to just under [`HEIGHT`].
    pub row: i32,
    /// Which of the sheet's four walls it is on.
    pub wall: i32,
}

fn top(district: &District, x: i32, y: i32) -> Rgb {
    (district.roof)(Rgb::hex(district.top), wrap(x), wrap(y))
}

fn face(district: &District, x: i32, y: i32) -> Rgb {
    elevation(district, district.room, x, y)
}

/// A strip of top, a lit edge, and a face that darkens downwards.
fn elevation(district: &District, facing: fn(Place) -> Rgb, x: i32, y: i32) -> Rgb {
    let (x, y, edge) = (wrap(x), wrap(y), Rgb::hex(district.edge));
    let sag = district.overhang * swell(8, x, y / TILE * TILE, (4, TILE)) / 100;
    match y % TILE - LEDGE {
        row if row < sag => top(district, x, y),
        row if row == sag => edge.lit(if roll(&[x / 2, y, 9], 7) == 0 { 80 } else { 100 }),
        row if row == sag + 1 => edge.lit(58),
        row if row == HEIGHT + 2 => Rgb::hex(district.top).lit(40),
        row => {
            let place = Place { x, row: row - 2, wall: y / TILE };
            facing(place).lit(if row == sag + 2 { 72 } else { 106 - row / 5 * 6 })
        }
    }
}

/// The same position on the sheet itself.
pub fn wrap(position: i32) -> i32 {
    position.rem_euclid(SHEET)
}

/// The brightness of a gritty surface, of which one pixel in `rarity` is dark and one light.
pub fn grit(x: i32, y: i32, rarity: i32) -> i32 {
    match roll(&[x, y, 21], rarity) {
        0 => 90,
        1 => 109,
        _ => 100,
    }
}

/// How much of a ragged stain covers a pixel, in percent. A higher `rarity` leaves less of them.
pub fn stain(seed: i32, x: i32, y: i32, rarity: i32) -> i32 {
    let blots = (2 * swell(seed, x, y, (32, 32)) + swell(seed + 1, x, y, (8, 8))) / 3;
    match blots + roll(&[x, y, seed], 4) - rarity {
        ..0 => 0,
        0..7 => 16,
        _ => 30,
    }
}

/// The brightness of a pixel in a slab of a size: joints right and below, light from the upper left.
pub fn bevel(x: i32, y: i32, (width, height): (i32, i32), joint: i32) -> i32 {
    match (x % width, y % height) {
        (x, y) if x == width - 1 || y == height - 1 => joint,
        (0, _) | (_, 0) => 110,
        _ => 100,
    }
}
