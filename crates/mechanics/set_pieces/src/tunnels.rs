//! Joining a floor up again after a set piece has cut its corridors.

use engine::prelude::*;
use engine::{Exits, Grid, Search, Visit};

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
    let mut waiting = open.tiles();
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
    let exits = |tile: Pos| Exits::STRAIGHT & Exits::from_fn(|way| can_dig(built, tile + way));
    let visit = |tile, _| if is_goal(tile) { Visit::Stop } else { Visit::Cross };
    let way: Vec<Pos> = match starts.iter().find(|&&start| is_goal(start)) {
        Some(&start) => vec![start],
        None => {
            let search = Search::new(open, starts.iter().copied(), exits, visit);
            search.way_back(search.stopped_at()?).collect()
        }
    };
    way.iter().for_each(|&tile| open.set(tile, true));
    way.first().copied()
}
