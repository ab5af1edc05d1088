//! What can be seen from a tile, by symmetric shadowcasting.

use engine::Grid;
use engine::prelude::*;

/// A slope as rise over a positive run.
type Slope = (i32, i32);

/// Shadowcasting by quadrants. A clear tile counts only if its centre is inside the lit sector,
/// which is what makes the result symmetric; a wall counts if any of it is.
pub(crate) fn cast(clear: &Grid<bool>, origin: Pos, radius: i32) -> Grid<bool> {
    let mut view = Grid::filled(2 * radius + 1, 2 * radius + 1, false);
    let centre = Pos::new(radius, radius);
    view.set(centre, true);
    let mut rows: Vec<(i32, Slope, Slope)> = Vec::with_capacity(16);
    for forward in Direction::ALL[..4].iter().map(|direction| direction.offset()) {
        rows.push((1, (-1, 1), (1, 1)));
        while let Some((depth, mut start, end)) = rows.pop() {
            if depth > radius {
                continue;
            }
            let first = (2 * depth * start.0 + start.1).div_euclid(2 * start.1);
            let last = -(end.1 - 2 * depth * end.0).div_euclid(2 * end.1);
            let mut previous_clear = None;
            for column in first..=last {
                let offset = Pos::new(
                    forward.x * depth + forward.y * column,
                    forward.y * depth + forward.x * column,
                );
                let tile = clear.get(origin + offset);
                let is_clear = tile == Some(&true);
                let centred =
                    column * start.1 >= depth * start.0 && column * end.1 <= depth * end.0;
                if (centred || !is_clear) && tile.is_some() {
                    view.set(centre + offset, true);
                }
                let edge = (2 * column - 1, 2 * depth);
                match (previous_clear, is_clear) {
                    (Some(false), true) => start = edge,
                    (Some(true), false) => rows.push((depth + 1, start, edge)),
                    _ => {}
                }
                previous_clear = Some(is_clear);
            }
            if previous_clear == Some(true) {
                rows.push((depth + 1, start, end));
            }
        }
    }
    view
}

/// Whether [`cast`] would light a clear tile within its radius, at a small part of the cost.
pub(crate) fn is_line_clear(clear: &Grid<bool>, from: Pos, to: Pos) -> bool {
    let (offset, length) = (to - from, from.steps_to(to));
    // A line that runs exactly between tiles may keep to either side of them, but not change sides.
    [0, 1].into_iter().any(|side| {
        (1..length).all(|step| {
            let along = |span: i32| (2 * span * step + length - side).div_euclid(2 * length);
            clear.has(from + Pos::new(along(offset.x), along(offset.y)))
        })
    })
}

#[cfg(test)]
mod tests {
    use engine::{Dice, Seed};

    use super::*;

    #[test]
    fn a_line_is_clear_exactly_where_the_cast_reaches() {
        let (mut dice, centre) = (Dice::new(Seed(1), "walls"), Pos::new(12, 12));
        for walls in 0..600 {
            let clear = Grid::from_fn(25, 25, |_| dice.roll(0..=1999) >= walls);
            let view = cast(&clear, centre, 12);
            for tile in clear.tiles() {
                assert_eq!(is_line_clear(&clear, centre, tile), view.has(tile), "{walls}: {tile}");
            }
        }
    }
}
