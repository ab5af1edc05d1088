//! Rectangles, and the shapes of room that fit in them.

use engine::Dice;
use engine::prelude::*;

#[derive(Clone, Copy)]
pub(super) struct Rect {
    pub corner: Pos,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// The same rectangle mirrored in the diagonal, so that one piece of code serves both axes.
    pub fn transposed(self) -> Self {
        let corner = Pos::new(self.corner.y, self.corner.x);
        Self { corner, width: self.height, height: self.width }
    }

    /// Whether only a wall lies between the two, along at least a doorway's length.
    pub fn borders(self, other: Self) -> bool {
        let left_of = |a: Self, b: Self| {
            let bottom = (a.corner.y + a.height).min(b.corner.y + b.height);
            a.corner.x + a.width + 1 == b.corner.x && bottom - a.corner.y.max(b.corner.y) >= 2
        };
        let beside = |a, b| left_of(a, b) || left_of(b, a);
        beside(self, other) || beside(self.transposed(), other.transposed())
    }
}

#[content::documented]
#[derive(Clone, Copy, Deserialize)]
pub(super) enum Shape {
    /// A rectangle.
    Plain,
    /// With its corners cut.
    Octagon,
    /// With all four corners left solid.
    Cross,
    /// With one corner left solid.
    Elbow,
    /// With two rows of pillars.
    Colonnade,
    /// Around a solid centre.
    Cloister,
}

impl Shape {
    /// The floor tiles, which are connected. A rectangle too small for the shape stays plain.
    pub fn tiles(self, rect: Rect, dice: &mut Dice) -> Vec<Pos> {
        let Rect { corner, width, height } = rect;
        let short = width.min(height);
        let (mirror_x, mirror_y) = (dice.roll(0..=1) == 1, dice.roll(0..=1) == 1);
        let is_floor = |x: i32, y: i32| {
            let (from_side, from_end) = (x.min(width - 1 - x), y.min(height - 1 - y));
            match self {
                Self::Octagon if short >= 5 => from_side + from_end >= short / 3,
                Self::Cross if short >= 6 => from_side >= width / 4 || from_end >= height / 4,
                Self::Elbow if short >= 6 => {
                    let x = if mirror_x { width - 1 - x } else { x };
                    let y = if mirror_y { height - 1 - y } else { y };
                    x >= width * 2 / 5 || y >= height * 2 / 5
                }
                Self::Colonnade if short >= 6 => {
                    let (along, across, length) = match width >= height {
                        true => (from_side, from_end, width),
                        false => (from_end, from_side, height),
                    };
                    let touches_its_mirror_image = length - 1 - 2 * along == 1;
                    across != 1 || along % 3 != 1 || touches_its_mirror_image
                }
                Self::Cloister if short >= 8 => from_side < 3 || from_end < 3,
                _ => true,
            }
        };
        (0..height)
            .flat_map(|y| (0..width).map(move |x| Pos::new(x, y)))
            .filter(|tile| is_floor(tile.x, tile.y))
            .map(|tile| corner + tile)
            .collect()
    }
}
