//! The odd stones among a room's walls. Each keeps clear of its tile's edges, so it joins any neighbour.

use super::mood::{Mood, Rock};
use super::noise::roll;
use super::{SHEET, TILE, stone};
use crate::palette::Rgb;

#[derive(Clone, Copy)]
enum Accent {
    Growth,
    Crack,
    Boulder,
    Crest,
    Drain,
}

/// The accent of each tile. The showy ones are rare.
const LAYOUT: [[Accent; 4]; 4] = {
    use Accent::*;
    [
        [Growth, Boulder, Crack, Crest],
        [Crack, Drain, Growth, Boulder],
        [Boulder, Growth, Boulder, Crack],
        [Growth, Crest, Crack, Boulder],
    ]
};

/// A pixel of one tile, measured from the middle of the area that an accent may cover.
struct Spot<'a> {
    rock: &'a Rock,
    tile: i32,
    x: i32,
    y: i32,
    /// Half the area's height.
    reach: i32,
    plain: Rgb,
    stone: Rgb,
    mortar: Rgb,
}

/// [`stone::wall_top`] with an accent in every tile.
pub fn odd_top(mood: &Mood, x: i32, y: i32) -> Rgb {
    let colours = [mood.rock.top[1], mood.rock.top_mortar];
    accented(&mood.rock, stone::wall_top(mood, x, y), colours, (15, 11), x, y)
}

/// [`stone::wall_face`] with an accent in every tile.
pub fn odd_face(mood: &Mood, x: i32, y: i32) -> Rgb {
    let colours = [mood.rock.face[2], mood.rock.face_mortar];
    accented(&mood.rock, stone::wall_face(mood, x, y), colours, (22, 8), x, y)
}

fn accented(
    rock: &Rock,
    plain: Rgb,
    colours: [u32; 2],
    (middle, reach): (i32, i32),
    x: i32,
    y: i32,
) -> Rgb {
    let (column, row) = (x.rem_euclid(SHEET) / TILE, y.rem_euclid(SHEET) / TILE);
    let (x, y) = (x.rem_euclid(TILE) - TILE / 2, y.rem_euclid(TILE) - middle);
    if x.abs() > 13 || y.abs() > reach {
        return plain;
    }
    let [stone, mortar] = colours.map(Rgb::hex);
    let spot = Spot { rock, tile: row * 4 + column, x, y, reach, plain, stone, mortar };
    let accent = match LAYOUT[row as usize][column as usize] {
        Accent::Growth => spot.growth(),
        Accent::Crack => spot.crack(),
        Accent::Boulder => spot.boulder(),
        Accent::Crest => spot.crest(),
        Accent::Drain => spot.drain(),
    };
    accent.unwrap_or(plain)
}

impl Spot<'_> {
    /// Three ragged tufts.
    fn growth(&self) -> Option<Rgb> {
        let covers = |y: i32| {
            (0..3).any(|tuft| {
                let dx = self.x - (tuft - 1) * 6;
                let dy = y + self.reach / 2 - roll(&[self.tile, tuft, 1], self.reach);
                dx * dx + 2 * dy * dy < 8 + roll(&[self.tile, tuft], 16) + roll(&[self.x, y], 14)
            })
        };
        let brightness = if covers(self.y - 1) { 100 } else { 125 };
        let colour = self.plain.towards(Rgb::hex(self.rock.growth), 62).lit(brightness);
        let shadow = || covers(self.y - 1).then(|| self.plain.lit(78));
        covers(self.y).then_some(colour).or_else(shadow)
    }

    /// A forked split, widest in the middle, with a lit lip.
    fn crack(&self) -> Option<Rgb> {
        let lean = self.tile % 2 * 2 - 1;
        let across = self.x * lean - self.y / 2 - roll(&[self.tile, self.y.div_euclid(3)], 3);
        let width = if self.y.abs() < self.reach - 3 { 2 } else { 1 };
        let fork = (-8..0).contains(&across) && self.y == -across / 2 - 1;
        if (0..width).contains(&across) || fork {
            return Some(self.mortar.lit(78));
        }
        (across == width).then(|| self.stone.lit(124))
    }

    /// One great stone with its corners knocked off.
    fn boulder(&self) -> Option<Rgb> {
        let inside = |x: i32, y: i32| {
            let corner = roll(&[self.tile, i32::from(x < 0), i32::from(y < 0)], 6);
            let cut = x.abs() * 2 / 3 + y.abs() < self.reach + 5 - corner / 2;
            x.abs() < 12 && y.abs() < self.reach && cut && x.abs() + y.abs() / 2 < 15 - corner / 2
        };
        let facet = self.x + self.y * 2 + roll(&[self.tile, self.y], 3);
        let pitted = roll(&[self.tile, self.x / 2, self.y], 18) == 0;
        let brightness = match facet {
            _ if pitted => 91,
            ..-8 => 110,
            -8..9 => 103,
            _ => 95,
        };
        self.dressed(inside, self.stone.lit(brightness))
    }

    /// The mood's crest on a round boss.
    fn crest(&self) -> Option<Rgb> {
        let carved = |y: i32| {
            let row = usize::try_from(y + 4).ok().and_then(|row| self.rock.crest.get(row));
            row.is_some_and(|bits| self.x.abs() < 5 && bits >> self.x.abs() & 1 == 1)
        };
        let ground = self.stone.lit(if carved(self.y - 1) { 68 } else { 90 });
        let surface = if carved(self.y) { Rgb::hex(self.rock.inlay) } else { ground };
        self.dressed(|x, y| x * x + y * y < 60, surface)
    }

    /// A barred opening in a stone frame.
    fn drain(&self) -> Option<Rgb> {
        let surface = match self.x.rem_euclid(3) {
            _ if self.x.abs() > 5 || self.y.abs() > 3 => self.stone,
            0 if self.y > -3 => self.stone.lit(120),
            _ => self.mortar.lit(50),
        };
        self.dressed(|x, y| x.abs() < 9 && y.abs() < 7 && x.abs() - y < 13, surface)
    }

    /// A stone of the shape `inside`, bevelled and set in mortar.
    fn dressed(&self, inside: impl Fn(i32, i32) -> bool, surface: Rgb) -> Option<Rgb> {
        let at = |dx, dy| inside(self.x + dx, self.y + dy);
        if !at(0, 0) {
            return (at(1, 0) || at(-1, 0) || at(0, 1) || at(0, -1)).then_some(self.mortar);
        }
        Some(match (at(0, -1) && at(-1, 0), at(0, 1) && at(1, 0)) {
            (_, false) => self.stone.lit(80),
            (false, _) => self.stone.lit(126),
            _ => surface,
        })
    }
}
