//! Digging between rooms.

use engine::prelude::*;
use engine::{Dice, Grid};

const TRIES: usize = 24;

/// Digs a corridor with at most one bend between two rooms, and says whether it did. Unless
/// `forced`, it takes only a way that grazes no other open tile, so that walls stay whole.
pub(super) fn dig(open: &mut Grid<bool>, ends: [&[Pos]; 2], forced: bool, dice: &mut Dice) -> bool {
    for _ in 0..TRIES {
        let (Some(&from), Some(&to)) = (dice.pick(ends[0]), dice.pick(ends[1])) else { break };
        let bend =
            if dice.roll(0..=1) == 0 { Pos::new(from.x, to.y) } else { Pos::new(to.x, from.y) };
        let path: Vec<Pos> = straight(from, bend).chain(straight(bend, to)).chain([to]).collect();
        if forced || is_tidy(open, &path) {
            path.into_iter().for_each(|tile| open.set(tile, true));
            return true;
        }
    }
    false
}

/// The tiles from one to another in the same row or column, without the last.
fn straight(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let step = Pos::new((to.x - from.x).signum(), (to.y - from.y).signum());
    std::iter::successors(Some(from), move |&tile| Some(tile + step)).take_while(move |&t| t != to)
}

fn is_tidy(open: &Grid<bool>, path: &[Pos]) -> bool {
    let mut openings = 0;
    let walls_stay_whole = path.windows(3).filter(|step| !open.has(step[1])).all(|step| {
        let (before, tile, after) = (step[0], step[1], step[2]);
        openings += usize::from(open.has(before));
        // An open tile may lie beside the path only as part of the space that it leaves or enters.
        let expected = |next: Pos| {
            let beside = |end: Pos| open.has(end) && end.distance_squared(next) <= 1;
            beside(before) || beside(after)
        };
        tile.neighbours().all(|next| !open.has(next) || expected(next))
    });
    walls_stay_whole && openings == 1
}
