//! Joining a floor up again after a set piece has cut its corridors.

use std::collections::VecDeque;

use engine::Grid;
use engine::prelude::*;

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
    let elsewhere = open.clone();
    if !doorsteps.iter().all(|&step| dig(open, built, &[step], |it| elsewhere.has(it)).is_some()) {
        return false;
    }
    let (mut joined, mut shore) = (open.map(|_| false), Vec::new());
    let mut next = doorsteps.first().copied();
    while let Some(start) = next {
        join(open, &mut joined, start, |tile| shore.extend((!built.has(tile)).then_some(tile)));
        if joined == *open {
            return true;
        }
        let before = open.clone();
        next = dig(open, built, &shore, |tile| before.has(tile) && !joined.has(tile));
    }
    false
}

fn fill_dead_ends(open: &mut Grid<bool>, kept: &Grid<bool>) {
    let mut waiting: Vec<Pos> =
        open.positions().filter(|&it| open.has(it) && !kept.has(it)).collect();
    while let Some(tile) = waiting.pop() {
        if open.has(tile) && !kept.has(tile) && tile.sides().filter(|&it| open.has(it)).count() < 2
        {
            open.set(tile, false);
            waiting.extend(tile.sides());
        }
    }
}

/// Adds what straight steps reach from a tile, and tells `found` of each addition.
fn join(open: &Grid<bool>, joined: &mut Grid<bool>, start: Pos, mut found: impl FnMut(Pos)) {
    let mut waiting = vec![start];
    joined.set(start, true);
    while let Some(tile) = waiting.pop() {
        found(tile);
        for next in tile.sides() {
            if open.has(next) && !joined.has(next) {
                joined.set(next, true);
                waiting.push(next);
            }
        }
    }
}

/// Digs the shortest way from any of the starts to a goal, and returns that goal.
fn dig(
    open: &mut Grid<bool>,
    built: &Grid<bool>,
    starts: &[Pos],
    is_goal: impl Fn(Pos) -> bool,
) -> Option<Pos> {
    let mut before: Grid<Option<Pos>> = open.map(|_| None);
    starts.iter().for_each(|&start| before.set(start, Some(start)));
    let mut waiting: VecDeque<Pos> = starts.iter().copied().collect();
    while let Some(tile) = waiting.pop_front() {
        if is_goal(tile) {
            let back = |&at: &Pos| before.get(at).copied().flatten().filter(|&it| it != at);
            std::iter::successors(Some(tile), back).for_each(|at| open.set(at, true));
            return Some(tile);
        }
        for next in tile.sides() {
            if can_dig(built, next) && before.get(next) == Some(&None) {
                before.set(next, Some(tile));
                waiting.push_back(next);
            }
        }
    }
    None
}
