//! The colours that drawings may use, and how any other colour is dithered into them.

/// An opaque sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// The colour written `0xRRGGBB`.
    pub const fn hex(value: u32) -> Self {
        let [_, r, g, b] = value.to_be_bytes();
        Self([r, g, b])
    }

    /// This colour at `percent` of its brightness.
    pub fn lit(self, percent: i32) -> Self {
        Self(self.0.map(|channel| (i32::from(channel) * percent / 100).clamp(0, 255) as u8))
    }

    /// This colour moved `percent` of the way to `other`.
    pub fn towards(self, other: Self, percent: i32) -> Self {
        let step = other.minus(self);
        Self([0, 1, 2].map(|i| (i32::from(self.0[i]) + step[i] * percent / 100) as u8))
    }

    fn minus(self, other: Self) -> [i32; 3] {
        [0, 1, 2].map(|i| i32::from(self.0[i]) - i32::from(other.0[i]))
    }
}

/// The near-black of every outline.
pub const INK: Rgb = Rgb::hex(0x120e18);

/// The palette as ramps from dark to light.
const RAMPS: [&[u32]; 12] = [
    &[0x120e18, 0x211c2e, 0x36304b, 0x575073], // obsidian
    &[0x7f849c, 0xb9bfd0, 0xf4f1ea],           // steel
    &[0xa5613f, 0xdd9f72, 0xf7cfa3],           // skin
    &[0x151c42, 0x1d3178, 0x2f5fd0, 0x5fa0f5, 0xb5f0ff], // blue
    &[0x24133c, 0x38195c, 0x6c35a8, 0xa86bea, 0xd9b8f5], // violet
    &[0x5c2260, 0x8f3274, 0xc9558f, 0xf58fd0], // rose
    &[0x38111e, 0x651624, 0xc9302f, 0xf57a2a, 0xffd85e], // fire
    &[0x10261f, 0x17402f, 0x2e8049, 0x6fcb6b, 0x45cdbd], // green
    &[0x7d5a22, 0xc99a3c, 0xf3d98b],           // gold
    &[0x38231a, 0x5a3822, 0x794c2b, 0x8b5b34, 0xa37042], // wood
    &[0x262430, 0x383743, 0x484956, 0x9c97a0], // stone
    &[0x191128, 0x2e1749, 0x481d5e],           // dusk
];

/// The order in which the pixels of a 4×4 block switch to the second colour of a [`Mix`].
const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// How many of the nearest palette colours are tried as the two halves of a [`Mix`].
const CANDIDATES: usize = 12;

/// Two palette colours that, interleaved, pass for some other colour.
#[derive(Clone, Copy)]
pub struct Mix {
    base: Rgb,
    other: Rgb,
    /// How many pixels in four take `other`.
    quarters: i32,
}

impl Mix {
    /// The best stand-in for `colour`. A palette colour stands for itself.
    pub fn of(colour: Rgb) -> Self {
        let mut nearest: Vec<_> = RAMPS.into_iter().flatten().copied().map(Rgb::hex).collect();
        nearest.sort_by_key(|&entry| square(colour.minus(entry)));
        nearest.truncate(CANDIDATES);
        let pairs =
            nearest.iter().flat_map(|&base| nearest.iter().map(move |&other| (base, other)));
        let mixes = pairs
            .flat_map(|(base, other)| (0..=2).map(move |quarters| Self { base, other, quarters }));
        let plain = Self { base: INK, other: INK, quarters: 0 };
        mixes.min_by_key(|mix| mix.cost(colour)).unwrap_or(plain)
    }

    /// The colour of the pixel at `(x, y)`.
    pub fn at(self, x: i32, y: i32) -> Rgb {
        let rank = BAYER[(y & 3) as usize][(x & 3) as usize];
        if rank < self.quarters * 4 { self.other } else { self.base }
    }

    /// How far the average is from `target`, plus a charge for contrast, which shows as speckle.
    fn cost(self, target: Rgb) -> i32 {
        let (wanted, step) = (target.minus(self.base), self.other.minus(self.base));
        let miss = [0, 1, 2].map(|i| wanted[i] * 4 - step[i] * self.quarters);
        square(miss) + square(step) * self.quarters / 6
    }
}

fn square(vector: [i32; 3]) -> i32 {
    vector.iter().map(|part| part * part).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn block(colour: Rgb) -> Vec<Rgb> {
        let mix = Mix::of(colour);
        (0..16).map(|i| mix.at(i % 4, i / 4)).collect()
    }

    #[test]
    fn palette_colours_are_never_dithered() {
        for &value in RAMPS.into_iter().flatten() {
            assert_eq!(block(Rgb::hex(value)), [Rgb::hex(value); 16]);
        }
    }

    #[test]
    fn a_colour_halfway_along_a_ramp_is_half_of_each_end() {
        let pixels = block(Rgb::hex(0x477fe2));
        for end in [0x2f5fd0, 0x5fa0f5] {
            assert_eq!(pixels.iter().filter(|&&pixel| pixel == Rgb::hex(end)).count(), 8);
        }
    }
}
