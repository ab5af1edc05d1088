//! Putting a set piece in the place of a room.

use std::collections::BTreeMap;

use dungeon::{Blueprint, Drawn, Pool, Terrain};
use engine::prelude::*;
use engine::{Dice, Grid};

use crate::{SetPiece, Staging, Tile, outward, tunnels};

/// Bosses, shops and stairs need ordinary rooms.
const ROOMS_KEPT: usize = 5;
/// How far from the middle of the room that it replaces a piece may lie.
const SLACK: i32 = 2;
const TRIES: usize = 12;

pub(crate) fn plugin(app: &mut App) {
    app.add_stage(Drawn::SET_PIECES, fit_all);
}

/// The name of the mark for the tiles that one letter of a piece has become.
pub(super) fn mark_of(id: Id<SetPiece>, letter: char) -> String {
    format!("{}{letter}", area_of(id))
}

/// The name of the mark for all its walkable tiles.
pub(super) fn area_of(id: Id<SetPiece>) -> String {
    format!("set_piece/{id}/")
}

type Drawing = Grid<(char, Tile)>;

/// One of the eight ways to turn and mirror a map.
fn turned(grid: &Drawing, way: i32) -> Drawing {
    let (width, height, transposed) = (grid.width(), grid.height(), way & 1 != 0);
    let (across, down) = if transposed { (height, width) } else { (width, height) };
    Grid::from_fn(across, down, |pos| {
        let (x, y) = if transposed { (pos.y, pos.x) } else { (pos.x, pos.y) };
        let x = if way & 2 != 0 { width - 1 - x } else { x };
        let y = if way & 4 != 0 { height - 1 - y } else { y };
        grid.get(Pos::new(x, y)).copied().unwrap_or_default()
    })
}

/// Whether a map would lie on the floor, and cover no other room or piece.
fn is_spare(owners: &Grid<Option<usize>>, room: usize, corner: Pos, form: &Drawing) -> bool {
    (0..form.height()).all(|y| {
        let ends = [0, form.width() - 1].map(|x| owners.index(corner + Pos::new(x, y)));
        let [Some(first), Some(last)] = ends else { return false };
        owners.cells()[first..=last].iter().all(|owner| owner.is_none_or(|it| it == room))
    })
}

struct Site<'a> {
    plan: &'a mut Blueprint,
    rules: &'a Staging,
    content: &'a Content,
    /// The rectangles of the pieces so far, walls included.
    built: Grid<bool>,
}

fn fit_all(world: &mut World, drawn: &mut Drawn) {
    if drawn.own_layout {
        return;
    }
    let (rules, mut dice) = (world.settings::<Staging>(), drawn.dice("set_pieces"));
    let Pool { common, own } = Pool::of(world, |it: &SetPiece| it.suits(drawn.floor));
    let mut choices = Vec::from_iter(common.into_iter().map(|id| (id, &*world.table()[id])));
    let plan = &mut drawn.blueprint;
    let mut built = plan.terrain.map(|_| false);
    plan.marks.get(Blueprint::FIXED).into_iter().flatten().for_each(|&it| built.set(it, true));
    let mut site = Site { plan, rules: &rules, content: world.content(), built };
    let mut wanted = dice.roll_within(rules.per_floor);
    let mut fitted = false;
    for id in own {
        let grid = world.table()[id].grid(&rules).filter(|_| site.plan.rooms.len() > ROOMS_KEPT);
        fitted |= grid.is_some_and(|grid| site.fit(id, &grid, &mut dice));
    }
    // A place's own count as one, and always leave room for another.
    wanted -= i32::from(fitted && wanted > 1);
    for _ in 0..TRIES {
        let room_for_more = wanted > 0 && site.plan.rooms.len() > ROOMS_KEPT;
        let chosen = dice.weighted(&choices, |(_, piece)| piece.weight.get());
        let Some(&(id, piece)) = chosen.filter(|_| room_for_more) else { break };
        choices.retain(|&(other, _)| other != id);
        wanted -= i32::from(piece.grid(&rules).is_some_and(|grid| site.fit(id, &grid, &mut dice)));
    }
}

impl Site<'_> {
    fn is_walkable(&self, terrain: Id<Terrain>) -> bool {
        self.content.table()[terrain].walkable
    }

    /// Tries the rooms in a random order, each with the piece lying and standing.
    fn fit(&mut self, id: Id<SetPiece>, grid: &Drawing, dice: &mut Dice) -> bool {
        let way = dice.roll(0..=7);
        let forms = [way, way ^ 1].map(|way| turned(grid, way));
        let mut owners = self.built.map(|&built| built.then_some(usize::MAX));
        for (index, room) in self.plan.rooms.iter().enumerate() {
            room.iter().for_each(|&tile| owners.set(tile, Some(index)));
        }
        let mut order: Vec<usize> = (0..self.plan.rooms.len()).collect();
        dice.shuffle(&mut order);
        let mut shifts: Vec<Pos> = Pos::default().disc(SLACK).collect();
        shifts.sort_by_key(|shift| shift.distance_squared(Pos::default()));
        for (room, form) in
            order.into_iter().flat_map(|room| forms.iter().map(move |it| (room, it)))
        {
            let tiles = &self.plan.rooms[room];
            let sum = tiles.iter().fold(Pos::default(), |sum, &tile| sum + tile);
            let count = tiles.len().max(1) as i32;
            let corner =
                Pos::new(sum.x / count - form.width() / 2, sum.y / count - form.height() / 2);
            let mut corners = shifts.iter().map(|&shift| corner + shift);
            let found = corners.find(|&corner| {
                is_spare(&owners, room, corner, form)
                    && self.doorsteps(form, corner).all(|it| tunnels::can_dig(&self.built, it))
            });
            if found.is_some_and(|corner| self.build(id, form, corner, room)) {
                return true;
            }
        }
        false
    }

    /// The tile outside each way in.
    fn doorsteps(&self, form: &Drawing, corner: Pos) -> impl Iterator<Item = Pos> {
        let open = move |&pos: &Pos| {
            form.get(pos).is_some_and(|(_, tile)| self.is_walkable(tile.terrain(self.rules)))
        };
        form.positions()
            .filter(open)
            .filter_map(move |pos| Some(corner + pos + outward(form, pos)?))
    }

    /// It changes nothing unless the floor can be joined up again.
    fn build(&mut self, id: Id<SetPiece>, form: &Drawing, corner: Pos, room: usize) -> bool {
        let cells = || form.positions().map(|pos| corner + pos).zip(form.cells());
        let table = self.content.table::<Terrain>();
        let was_open = self.plan.terrain.map(|&terrain| table[terrain].walkable);
        let (mut open, mut built) = (was_open.clone(), self.built.clone());
        self.plan.rooms[room].iter().for_each(|&tile| open.set(tile, false));
        for (pos, (_, tile)) in cells() {
            open.set(pos, self.is_walkable(tile.terrain(self.rules)));
            built.set(pos, true);
        }
        let mut kept = built.clone();
        let others = self.plan.rooms.iter().enumerate().filter(|&(index, _)| index != room);
        others.flat_map(|(_, tiles)| tiles).for_each(|&tile| kept.set(tile, true));
        let doorsteps: Vec<Pos> = self.doorsteps(form, corner).collect();
        if !tunnels::rejoin(&mut open, &built, &kept, &doorsteps) {
            return false;
        }
        self.plan.rooms.remove(room).into_iter().for_each(|tile| {
            self.plan.terrain.set(tile, self.rules.corridor);
        });
        for pos in open.positions().filter(|&pos| open.has(pos) != was_open.has(pos)) {
            let terrain = if open.has(pos) { self.rules.corridor } else { self.rules.wall };
            self.plan.terrain.set(pos, terrain);
        }
        let mut lettered = BTreeMap::<char, Vec<Pos>>::new();
        for (pos, &(letter, tile)) in cells() {
            self.plan.terrain.set(pos, tile.terrain(self.rules));
            lettered.entry(letter).or_default().push(pos);
        }
        for (letter, tiles) in lettered {
            self.plan.marks.entry(mark_of(id, letter)).or_default().extend(tiles);
        }
        let area: Vec<Pos> = cells().map(|(pos, _)| pos).filter(|&pos| open.has(pos)).collect();
        // With the doorsteps, so that no second door is hung there.
        self.plan.reserve(area.iter().copied().chain(doorsteps));
        self.plan.marks.insert(area_of(id), area);
        self.built = built;
        true
    }
}
