//! Joining a floor up again after a set piece has cut its corridors.

use std::collections::VecDeque;

use engine::Grid;
use engine::prelude::*;

use crate::elements::sides;

/// Whether a tile is in no set piece, and not on the floor's edge.
pub(super) fn can_dig(built: &Grid<bool>, pos: Pos) -> bool {
    (1..built.width() - 1).contains(&pos.x)
        && (1..built.height() - 1).contains(&pos.y)
        && !built.has(pos)
}

/// Fills the corridors that now lead nowhere, digs from each doorstep, and then joins what is still
/// apart. Nothing is dug through what is `built`, nor filled where it is `kept`. It says whether
/// all that is open is connected.
pub(super) fn rejoin(
    open: &mut Grid<bool>,
    built: &Grid<bool>,
    kept: &Grid<bool>,
    doorsteps: &[Pos],
) -> bool {
    fill_dead_ends(open, kept);
    // Not to each other's corridors, or a piece's doors might lead only to its other doors.
    let elsewhere = Grid::from_fn(open.width(), open.height(), |it| open.has(it) && !built.has(it));
    if !doorsteps.iter().all(|&step| dig(open, built, &[step], |tile| elsewhere.has(tile))) {
        return false;
    }
    loop {
        let joined = reached(open, doorsteps);
        if joined == *open {
            return true;
        }
        let apart =
            Grid::from_fn(open.width(), open.height(), |it| open.has(it) && !joined.has(it));
        let starts: Vec<Pos> =
            open.positions().filter(|&it| joined.has(it) && !built.has(it)).collect();
        if !dig(open, built, &starts, |tile| apart.has(tile)) {
            return false;
        }
    }
}

fn fill_dead_ends(open: &mut Grid<bool>, kept: &Grid<bool>) {
    let mut waiting: Vec<Pos> =
        open.positions().filter(|&it| open.has(it) && !kept.has(it)).collect();
    while let Some(tile) = waiting.pop() {
        if open.has(tile) && !kept.has(tile) && sides(tile).filter(|&it| open.has(it)).count() < 2 {
            open.set(tile, false);
            waiting.extend(sides(tile));
        }
    }
}

/// What straight steps reach from the first of some tiles.
fn reached(open: &Grid<bool>, starts: &[Pos]) -> Grid<bool> {
    let (mut found, mut waiting) = (open.map(|_| false), Vec::from_iter(starts.first().copied()));
    while let Some(tile) = waiting.pop() {
        if open.has(tile) && !found.has(tile) {
            found.set(tile, true);
            waiting.extend(sides(tile));
        }
    }
    found
}

/// Digs the shortest way from any of the starts to a goal, and says whether there is one.
fn dig(
    open: &mut Grid<bool>,
    built: &Grid<bool>,
    starts: &[Pos],
    is_goal: impl Fn(Pos) -> bool,
) -> bool {
    let mut before: Grid<Option<Pos>> = open.map(|_| None);
    starts.iter().for_each(|&start| before.set(start, Some(start)));
    let mut waiting: VecDeque<Pos> = starts.iter().copied().collect();
    while let Some(tile) = waiting.pop_front() {
        if is_goal(tile) {
            let back = |&at: &Pos| before.get(at).copied().flatten().filter(|&it| it != at);
            std::iter::successors(Some(tile), back).for_each(|at| open.set(at, true));
            return true;
        }
        for next in sides(tile) {
            if can_dig(built, next) && before.get(next) == Some(&None) {
                before.set(next, Some(tile));
                waiting.push_back(next);
            }
        }
    }
    false
}
