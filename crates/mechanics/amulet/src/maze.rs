//! A maze in place of a room.

use std::collections::BTreeSet;

use engine::Dice;
use engine::prelude::*;

use crate::layout::Plot;

/// The open tiles of a maze inside a plot, which reach each of some doors in its wall.
pub(crate) fn carve(plot: Plot, doors: &[Pos], dice: &mut Dice) -> BTreeSet<Pos> {
    let Plot(first, last) = plot;
    let is_inside =
        |it: Pos| (first.x..=last.x).contains(&it.x) && (first.y..=last.y).contains(&it.y);
    let (mut open, mut trail) = (BTreeSet::from([first]), vec![first]);
    while let Some(&here) = trail.last() {
        let leaps = here.sides().map(|between| (between, between + (between - here)));
        let leaps = Vec::from_iter(leaps.filter(|&(_, to)| is_inside(to) && !open.contains(&to)));
        match dice.pick(&leaps) {
            Some(&(between, to)) => {
                open.extend([between, to]);
                trail.push(to);
            }
            None => _ = trail.pop(),
        }
    }
    // Every tile at an even offset is open, so each door is dug on to the nearest of those.
    for door in doors {
        let step = Pos::new(door.x.clamp(first.x, last.x), door.y.clamp(first.y, last.y));
        let even = Pos::new(step.x - (step.x - first.x) % 2, step.y - (step.y - first.y) % 2);
        open.extend([
            step,
            if door.x == step.x { Pos::new(step.x, even.y) } else { Pos::new(even.x, step.y) },
        ]);
    }
    open
}
