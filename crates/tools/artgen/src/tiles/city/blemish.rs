//! What has happened to the odd walls. Each blemish keeps clear of its tile's edges.

use super::{District, face, top, wrap};
use crate::palette::Rgb;
use crate::tiles::TILE;
use crate::tiles::noise::roll;

/// One kind of damage or fitting.
#[derive(Clone, Copy)]
pub enum Blemish {
    Crack,
    /// A hole, and the colour that shows through it.
    Breach(u32),
    /// Runs of a colour.
    Seepage(u32),
    Vent,
    /// Something left on the wall: its colour, and its rows of nine bits.
    Mark(u32, [u16; 9]),
    /// Points of light in a colour: fireflies, embers or frost.
    Glints(u32),
}

/// [`top`] with a crack, a vent or glints in every tile.
pub fn odd_top(district: &District, x: i32, y: i32) -> Rgb {
    let spot = Spot::new(top(district, x, y), 15, x, y);
    match spot.blemish(district) {
        Blemish::Vent => spot.vent(Rgb::hex(district.top).lit(125)),
        Blemish::Glints(colour) => spot.glints(Rgb::hex(colour)),
        _ => spot.crack(),
    }
}

/// [`face`] with a blemish in every tile.
pub fn odd_face(district: &District, x: i32, y: i32) -> Rgb {
    let spot = Spot::new(face(district, x, y), 21, x, y);
    match spot.blemish(district) {
        Blemish::Crack => spot.crack(),
        Blemish::Breach(backing) => spot.breach(Rgb::hex(backing)),
        Blemish::Seepage(colour) => spot.seepage(Rgb::hex(colour)),
        Blemish::Vent => spot.vent(Rgb::hex(0x70767c)),
        Blemish::Mark(colour, rows) => spot.mark(colour, rows),
        Blemish::Glints(colour) => spot.glints(Rgb::hex(colour)),
    }
}

/// A pixel of one tile, measured from the middle of its blemish.
struct Spot {
    tile: i32,
    x: i32,
    y: i32,
    plain: Rgb,
}

impl Spot {
    fn new(plain: Rgb, middle: i32, x: i32, y: i32) -> Self {
        let (x, y) = (wrap(x), wrap(y));
        let tile = y / TILE * 4 + x / TILE;
        Self { tile, x: x % TILE - 13 - roll(&[tile], 7), y: y % TILE - middle, plain }
    }

    fn blemish(&self, district: &District) -> Blemish {
        district.blemishes[self.tile as usize % district.blemishes.len()]
    }

    /// A forked split with a lit lip.
    fn crack(&self) -> Rgb {
        let lean = self.tile % 2 * 2 - 1;
        let across = self.x * lean - self.y / 2 - roll(&[self.tile, self.y.div_euclid(2)], 2);
        let fork = (-6..0).contains(&across) && self.y == -across / 2 - 1;
        self.plain.lit(match across {
            _ if self.y.abs() > 7 => 100,
            _ if fork => 55,
            0 => 42,
            1 => 120,
            _ => 100,
        })
    }

    /// A ragged hole that shows the laths behind.
    fn breach(&self, backing: Rgb) -> Rgb {
        let is_open = |y: i32| {
            let ragged = roll(&[self.tile, self.x.div_euclid(3), y.div_euclid(2)], 36);
            self.x * self.x + 3 * y * y < 34 + ragged
        };
        match (is_open(self.y), is_open(self.y - 1)) {
            (true, false) => backing.lit(45),
            (true, true) => backing.lit(if self.y % 3 == 0 { 68 } else { 100 }),
            (false, true) => self.plain.lit(125),
            (false, false) => self.plain,
        }
    }

    /// Runs of unequal length from under the edge.
    fn seepage(&self, colour: Rgb) -> Rgb {
        let length = 4 + roll(&[self.tile, self.x], 13) - self.x.abs();
        let is_wet = self.x.abs() < 8 && (0..length).contains(&(self.y + 8));
        self.plain.towards(colour, if is_wet { 58 - self.y * 2 } else { 0 })
    }

    /// Louvres in a frame.
    fn vent(&self, metal: Rgb) -> Rgb {
        match (self.x, self.y) {
            (-5..=5, -2 | 0 | 2) => metal.lit(32),
            (-7..=7, -4) => metal.lit(130),
            (-7..=7, -3..=4) => metal,
            (-7..=8, -3..=5) => self.plain.lit(62),
            _ => self.plain,
        }
    }

    /// Three points, each in a faint halo.
    fn glints(&self, colour: Rgb) -> Rgb {
        let distance = |point: i32| {
            let (x, y) = (point * 7 + roll(&[self.tile, point], 3), roll(&[point, self.tile], 13));
            (self.x - x + 1).abs() + (self.y - y + 6).abs()
        };
        let nearest = distance(-1).min(distance(0)).min(distance(1));
        self.plain.towards(colour, [100, 55, 16, 0][nearest.min(3) as usize])
    }

    fn mark(&self, colour: u32, rows: [u16; 9]) -> Rgb {
        let row = usize::try_from(self.y + 4).ok().and_then(|row| rows.get(row));
        let is_set = self.x.abs() < 5 && row.is_some_and(|bits| bits >> (4 - self.x) & 1 == 1);
        self.plain.towards(Rgb::hex(colour), if is_set { 85 } else { 0 })
    }
}
