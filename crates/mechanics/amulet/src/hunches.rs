//! Where a hidden door may be, judged from the known map alone.

use engine::prelude::*;
use engine::{Grid, Search, Visit};
use grid_floors::{CELLS, SIDE};
use traps::Searches;
use views::{Errand, MapView, Observation};

/// A stretch of wall is searched this much less than a dead end before the next is tried.
const WALL_HASTE: u32 = 3;

fn is_open(map: &MapView, tile: Pos) -> bool {
    map.terrain(tile).is_some_and(|it| it.walkable)
}

/// Whether a tile is one of four open ones that make a square.
fn is_in_a_room(map: &MapView, tile: Pos) -> bool {
    Direction::ALL[4..].iter().map(|corner| corner.offset()).any(|Pos { x, y }| {
        [(x, 0), (0, y), (x, y)].into_iter().all(|it| is_open(map, tile + Pos::from(it)))
    })
}

/// The wall at which a passage ends, if it ends on this tile. A maze, which is dark, has no doors.
fn dead_end(map: &MapView, tile: Pos) -> Option<Pos> {
    let mut ways = tile.sides().filter(|&it| is_open(map, it));
    let (behind, is_only_way) = (ways.next()?, ways.next().is_none());
    let is_seen = tile.sides().all(|it| map.terrain(it).is_some());
    (is_open(map, tile) && is_only_way && is_seen && !map.is_dark(tile))
        .then_some(tile + (tile - behind))
}

fn is_unsearched_end(map: &MapView, searches: &Searches, tile: Pos) -> bool {
    dead_end(map, tile).is_some()
        && searches.from.iter().all(|&(pos, times)| pos != tile || times < searches.enough)
}

/// A dead end is searched at once, while the player is there.
pub(crate) fn errands(seen: &Observation, errands: &mut Vec<Errand>) {
    let here = seen.player.unit.pos;
    if seen.get().is_some_and(|searches| is_unsearched_end(&seen.map, searches, here)) {
        errands.push(Searches::errand(here));
    }
}

fn cell_of(map: &MapView, tile: Pos) -> usize {
    let size = crate::layout::cell_size(map.width(), map.height());
    let place = |at: i32, size: i32| ((at - 1) / size.max(1)).clamp(0, SIDE as i32 - 1) as usize;
    place(tile.y, size.y) * SIDE + place(tile.x, size.x)
}

/// The cell that lies a step from another.
fn next_cell(cell: usize, step: Pos) -> Option<usize> {
    let shift =
        |place: usize, by: i32| place.checked_add_signed(by as isize).filter(|&it| it < SIDE);
    Some(shift(cell / SIDE, step.y)? * SIDE + shift(cell % SIDE, step.x)?)
}

/// Whether the wall that faces a step has a door already. A wall has at most one.
fn has_door(map: &MapView, stand: Pos, step: Pos) -> bool {
    [Pos::new(step.y, step.x), Pos::new(-step.y, -step.x)].into_iter().any(|along| {
        let row = std::iter::successors(Some(stand), |&tile| Some(tile + along));
        row.take_while(|&tile| is_in_a_room(map, tile)).any(|tile| is_open(map, tile + step))
    })
}

/// The known tiles that can be walked to. After a teleport that may not be all of them.
fn reachable(map: &MapView, from: Pos) -> Vec<Pos> {
    let open = Grid::from_fn(map.width(), map.height(), |it| is_open(map, it));
    let exits = |tile| map.exits(tile, |it| open.has(it));
    Search::new(&open, [from], exits, |_, _| Visit::Cross).nearest_first().map(|it| it.0).collect()
}

/// The dead ends that are not searched yet. Until there is a way to the staircase, also the tiles beside the
/// walls that have been searched least, first those that face a cell where nothing is known.
pub(crate) fn leads(seen: &Observation, leads: &mut Vec<Errand>) {
    let (map, Some(searches)) = (&seen.map, seen.get::<Searches>()) else { return };
    let open = reachable(map, seen.player.unit.pos);
    leads.extend(
        open.iter()
            .copied()
            .filter(|&it| is_unsearched_end(map, searches, it))
            .map(Searches::errand),
    );
    let wants_more = map.tiles_where(|it| it.leads != 0).all(|(tile, _)| !open.contains(&tile))
        || seen.get::<crate::QuestView>().is_some_and(|it| it.lies_unseen(seen));
    if !leads.is_empty() || !wants_more {
        return;
    }
    let is_indoors = |tile| is_in_a_room(map, tile);
    let mut has_room = [false; CELLS];
    open.iter().filter(|&&it| is_indoors(it)).for_each(|&it| has_room[cell_of(map, it)] = true);
    let round = (searches.enough / WALL_HASTE).max(1);
    let mut ranked = Vec::new();
    for &stand in &open {
        if let Some(wall) = dead_end(map, stand) {
            ranked.push((searches.of(wall) / searches.enough, stand));
        }
        for wall in stand.sides().filter(|&it| map.terrain(it).is_some_and(|it| !it.walkable)) {
            let step = wall - stand;
            if map.terrain(wall + step).is_none() {
                let faces_the_unknown =
                    next_cell(cell_of(map, stand), step).map(|cell| !has_room[cell]);
                let doubt = match faces_the_unknown {
                    Some(true) if is_indoors(stand) && !has_door(map, stand, step) => 0,
                    Some(false) if is_indoors(stand) && !has_door(map, stand, step) => WALL_HASTE,
                    _ if is_indoors(stand) => continue,
                    _ => 3 * WALL_HASTE,
                };
                ranked.push((searches.of(wall) / round + doubt, stand));
            }
        }
    }
    let least = ranked.iter().map(|it| it.0).min();
    leads.extend(
        ranked
            .into_iter()
            .filter(|it| Some(it.0) == least)
            .map(|(_, stand)| Searches::errand(stand)),
    );
}
