//! Walls from the front.

use super::{HEIGHT, Place, bevel, grit, stain, wrap};
use crate::palette::Rgb;
use crate::tiles::TILE;
use crate::tiles::noise::{roll, swell};

impl Place {
    /// Its row in the sheet.
    fn y(self) -> i32 {
        self.wall * TILE + self.row
    }

    fn grit(self, rarity: i32) -> i32 {
        grit(self.x, self.y(), rarity)
    }

    fn stain(self, seed: i32, rarity: i32) -> i32 {
        stain(seed, self.x, self.y(), rarity)
    }

    /// The brightness of blocks of a size in a running bond, whose tones differ by `spread`.
    fn courses(self, (width, height): (i32, i32), joint: i32, spread: i32) -> i32 {
        let x = wrap(self.x + self.row / height % 2 * width / 2);
        let block = 100 - spread / 2 + roll(&[x / width, self.row / height, self.wall], spread);
        bevel(x, self.row, (width, height), joint) * block / 100
    }

    /// A pipe or rail from row `top`, with a bracket every `span` pixels, and its shadow.
    fn rail(self, top: i32, colour: u32, span: i32, wall: Rgb) -> Rgb {
        let bracket = self.x % span == span / 2;
        match self.row - top {
            -1..=2 if bracket => Rgb::hex(colour).lit(52),
            0 => Rgb::hex(colour).lit(125),
            1 => Rgb::hex(colour).lit(85),
            2 => wall.lit(62),
            _ => wall,
        }
    }

    /// A board along the foot of the wall.
    fn skirted(self, colour: u32, wall: Rgb) -> Rgb {
        match HEIGHT - self.row {
            3 => Rgb::hex(colour).lit(130),
            1 | 2 => Rgb::hex(colour),
            _ => wall,
        }
    }

    /// How far a line that hangs from a hook every tile has dropped, at most `depth`.
    fn sag(self, depth: i32) -> i32 {
        let along = self.x % TILE;
        (depth * along * (TILE - along) + 128) / 256
    }
}

/// White tiles with the stripe of the line.
pub fn glazed_tile(at: Place) -> Rgb {
    let glaze = Rgb::hex(if at.row / 4 == 2 { 0x2c8474 } else { 0xa2b2a8 });
    let tile = glaze.towards(Rgb::hex(0x4c5030), at.stain(61, 54));
    at.skirted(0x3a4446, tile.lit(at.courses((8, 4), 72, 10)))
}

/// The ribs of a tunnel, hung with cables.
pub fn cabled_concrete(at: Place) -> Rgb {
    let light = match at.x % TILE {
        0 => 128,
        1 | 2 => 112,
        3 => 66,
        _ => at.grit(8) - at.stain(63, 50) / 2,
    };
    match at.row - at.sag(2) {
        3 => Rgb::hex(0x1c1e26),
        6 => Rgb::hex(0x7a5a2a),
        4 | 7 => Rgb::hex(0x586062).lit(light * 3 / 4),
        _ => Rgb::hex(0x586062).lit(light),
    }
}

/// Sooty brick.
pub fn brick(at: Place) -> Rgb {
    let clay = Rgb::hex(0x7c423c).towards(Rgb::hex(0x201c2c), at.stain(65, 50));
    clay.lit(at.courses((8, 4), 56, 30)).lit(at.grit(10))
}

/// Cinder blocks with a gas pipe.
pub fn piped_blocks(at: Place) -> Rgb {
    let block = Rgb::hex(0x5c5460).lit(at.courses((16, 6), 66, 16) - at.stain(67, 50) / 2);
    at.rail(7, 0x8a5c3a, TILE, block.lit(at.grit(6)))
}

/// Upright boards behind a twisted rope.
pub fn roped_slats(at: Place) -> Rgb {
    let slat = 86 + roll(&[at.x / 8, at.wall], 26);
    let grain = if roll(&[at.x, at.y() / 6], 4) == 0 { 86 } else { 100 };
    let wood = Rgb::hex(0x58242a).lit(bevel(at.x, 1, (8, HEIGHT), 50)).lit(slat).lit(grain);
    match at.row - at.sag(3) {
        row @ 1..=3 => Rgb::hex(0x94743e).lit([58, 96, 118, 92][(at.x + row) as usize % 4]),
        4 => wood.lit(55),
        _ => at.skirted(0x5c1c20, wood),
    }
}

/// A grille, with something red behind it.
pub fn lattice(at: Place) -> Rgb {
    let glow = swell(69, at.x, at.y(), (16, 16)) / 25 * 25;
    let colour = match (at.x % 4, at.row % 5) {
        (0, _) => Rgb::hex(0x54343a),
        (_, 4) => Rgb::hex(0x3e262e),
        _ => Rgb::hex(0x140c14).towards(Rgb::hex(0x701820), glow),
    };
    at.skirted(0x34202a, colour)
}

/// Small square tiles that are easy to wash.
pub fn green_tile(at: Place) -> Rgb {
    let glaze = Rgb::hex(if at.row < 4 { 0x4c7c6c } else { 0x8cb49c });
    let light = bevel(at.x, at.row, (4, 4), 78).min(104);
    let tile = 95 + roll(&[at.x / 4, at.y() / 4], 11);
    at.skirted(0x38504a, glaze.towards(Rgb::hex(0x5c4428), at.stain(71, 55)).lit(light).lit(tile))
}

/// Two coats of paint with a handrail between.
pub fn railed_paint(at: Place) -> Rgb {
    let paint = Rgb::hex(if at.row < 8 { 0xa4aa94 } else { 0x5c8672 });
    let wall = paint.towards(Rgb::hex(0x4c3c28), at.stain(73, 52)).lit(at.grit(24));
    at.skirted(0x38504a, at.rail(7, 0x8c989c, TILE, wall))
}

/// Sprigged paper that peels from the top.
pub fn wallpaper(at: Place) -> Rgb {
    let peeled = swell(75, at.x, at.y(), (8, TILE)) / 4 - 12;
    let paper = match (at.x % 8, (at.row + at.x / 8 % 2 * 3) % 6) {
        (0, _) => Rgb::hex(0x8a7e68),
        (4, 1 | 3) | (3 | 5, 2) => Rgb::hex(0x8c6860),
        _ => Rgb::hex(0xa4967a),
    };
    let wall = match at.row - peeled {
        ..0 => Rgb::hex(0x726c6c).lit(at.grit(5)),
        0 => Rgb::hex(0xc4baa2),
        _ => paper.towards(Rgb::hex(0x54422a), at.stain(77, 54)),
    };
    at.skirted(0x4c3428, wall)
}

/// A landing's plaster, painted below, and fallen here and there from its bricks.
pub fn plaster(at: Place) -> Rgb {
    let paint = Rgb::hex(if at.row < 8 { 0x9c9484 } else { 0x5a6a74 });
    let wall = match at.stain(79, 62) {
        0 => paint.lit(at.grit(14)),
        16 => paint.lit(78),
        _ => brick(at),
    };
    at.skirted(0x3c383e, wall)
}
