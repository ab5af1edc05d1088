//! Variety that depends on nothing but a place in the tower, so that it never moves.

/// The share of a room's walls that are in the room style.
const ROOM_STYLE_SHARE: f32 = 0.75;

/// A floor, a column and a row.
#[derive(Clone, Copy)]
pub struct Spot(pub u32, pub i32, pub i32);

impl Spot {
    /// Whether a room's wall here is one of the odd variants.
    pub fn is_odd(self) -> bool {
        self.chance(1) >= ROOM_STYLE_SHARE
    }

    /// Which of `count` props lies here, if a `share` of all tiles have one.
    pub fn litter(self, count: usize, share: f32) -> Option<usize> {
        (count > 0 && self.chance(2) < share).then(|| (self.chance(3) * count as f32) as usize)
    }

    /// The place here in a pattern that repeats along each row, from a start of the row's own.
    pub fn beat(self, length: usize) -> Option<usize> {
        let Self(floor, column, row) = self;
        let start = (Self(floor, 0, row).chance(4) * length as f32) as usize;
        (start + column.unsigned_abs() as usize).checked_rem(length)
    }

    /// From 0 up to 1. Each question has a number of its own, so that the answers are unrelated.
    fn chance(self, question: u32) -> f32 {
        let stir = |state: u32, part: u32| {
            let mixed = (state ^ part).wrapping_mul(0x9e37_79b9);
            let mixed = (mixed ^ mixed >> 16).wrapping_mul(0x85eb_ca6b);
            mixed ^ mixed >> 13
        };
        let parts = [question, self.0, self.1 as u32, self.2 as u32];
        (parts.into_iter().fold(0, stir) >> 16) as f32 / 65_536.0
    }
}
