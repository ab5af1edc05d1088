//! Closets and shortcuts in the rock of a finished plan. They only add ways, so none is needed.

use dungeon::{Blueprint, Drawn, Terrain};
use engine::prelude::*;
use engine::{Dice, Exits, Grid, Search, Visit};

use super::{DoorRules, SecretRules};

/// The most shortcuts whose saving is measured on one floor.
const TRIES: usize = 40;

type Tiles = Vec<(Pos, Id<Terrain>)>;

pub(super) fn plugin(app: &mut App) {
    // After set pieces and dressing, which move walls.
    app.init_resource::<Dug>().add_stage(Drawn::SECRETS, dig);
}

/// What was dug for the floor being made, until it is hidden.
#[derive(Resource, Default)]
pub(super) struct Dug {
    pub secrets: Vec<Tiles>,
    /// Tiles where a door could have been.
    pub decoys: Vec<Pos>,
}

struct Site<'a> {
    rules: &'a DoorRules,
    /// The wall that nothing has a claim on.
    rock: Grid<bool>,
    /// The ground that may lie before a door.
    free: Grid<bool>,
    open: Grid<bool>,
}

fn dig(world: &mut World, drawn: &mut Drawn) {
    if drawn.own_layout {
        world.insert_resource(Dug::default());
        return;
    }
    let (rules, mut dice) = (world.settings::<SecretRules>(), drawn.dice("hidden_doors"));
    let plan = &mut drawn.blueprint;
    let mut site = Site::of(plan, &rules.doors, world.table());
    let faces = site.faces(&mut dice);
    let mut dug = Dug::default();
    for _ in 0..dice.roll_within(rules.doors.closets) {
        let Some(tiles) = faces.iter().find_map(|&(step, way)| site.closet(step, way)) else {
            break;
        };
        // It is open ground while the floor is furnished, so that things can be left in it.
        for &(tile, floor) in &tiles[1..] {
            plan.terrain.set(tile, floor);
            for mark in [Blueprint::CACHE, Blueprint::RESERVED] {
                plan.marks.entry(mark.into()).or_default().push(tile);
            }
        }
        dug.secrets.push(site.claim(tiles));
    }
    let mut untried = faces.iter();
    let mut wanted = dice.roll_within(rules.doors.shortcuts);
    for _ in 0..TRIES {
        let next = untried.find_map(|&(step, way)| Some((step, site.tunnel(step, way)?)));
        let Some((step, (tiles, end))) = next.filter(|_| wanted > 0) else { break };
        if !site.is_within(step, end, tiles.len() as i32 + rules.doors.saves.get()) {
            dug.secrets.push(site.claim(tiles));
            wanted -= 1;
        }
    }
    for _ in 0..dice.roll_within(rules.false_tells) {
        // Where a closet would fit, so that the map does not show the tell to be false.
        let fits = faces.iter().find_map(|&(step, way)| Some((step, site.closet(step, way)?)));
        let Some((step, tiles)) = fits else { break };
        site.claim(tiles);
        dug.decoys.push(step);
    }
    world.insert_resource(dug);
}

impl<'a> Site<'a> {
    fn of(plan: &Blueprint, rules: &'a DoorRules, table: &content::Table<Terrain>) -> Self {
        let mut rock = plan.terrain.map(|&id| id == rules.wall);
        let mut free = plan.terrain.map(|&id| table[id].is_ground() && !table[id].opaque);
        for &tile in plan.marks.values().flatten() {
            rock.set(tile, false);
            free.set(tile, false);
        }
        Self { rules, rock, free, open: plan.terrain.map(|&id| table[id].walkable) }
    }

    /// Each tile before a wall, with the step into that wall, in a random order.
    fn faces(&self, dice: &mut Dice) -> Vec<(Pos, Pos)> {
        let mut faces = Vec::new();
        for step in self.free.tiles() {
            let walls = step.sides().filter(|&wall| self.rock.has(wall));
            faces.extend(walls.map(|wall| (step, wall - step)));
        }
        dice.shuffle(&mut faces);
        faces
    }

    /// The door, then a square behind it that has rock all round.
    fn closet(&self, step: Pos, way: Pos) -> Option<Tiles> {
        let side = self.rules.closet_side.get();
        let at = |deep: i32, wide: i32| {
            step + Pos::new(way.x * deep + way.y * wide, way.y * deep + way.x * wide)
        };
        let square = |margin: i32| {
            let row = move |deep| (-margin..side + margin).map(move |it| at(deep, it - side / 2));
            (2 - margin..2 + side + margin).flat_map(row)
        };
        let inside = square(0).map(|tile| (tile, self.rules.floor));
        (self.free.has(step) && square(1).all(|tile| self.rock.has(tile)))
            .then(|| std::iter::once((step + way, self.rules.door)).chain(inside).collect())
    }

    /// A straight way through the rock with a door at each end, and the tile that it comes out on.
    fn tunnel(&self, step: Pos, way: Pos) -> Option<(Tiles, Pos)> {
        let across = Pos::new(way.y, way.x);
        let solid =
            |&tile: &Pos| [tile, tile + across, tile - across].iter().all(|&it| self.rock.has(it));
        let line = std::iter::successors(Some(step + way), |&tile| Some(tile + way));
        let line: Vec<Pos> =
            line.take(self.rules.longest.get() as usize).take_while(solid).collect();
        let (&first, &last) = (line.first()?, line.last()?);
        let terrain =
            |tile| if tile == first || tile == last { self.rules.door } else { self.rules.floor };
        (self.free.has(step) && self.free.has(last + way))
            .then(|| (line.iter().map(|&tile| (tile, terrain(tile))).collect(), last + way))
    }

    /// Whether one tile is at most this many steps from another.
    fn is_within(&self, from: Pos, to: Pos, most: i32) -> bool {
        let exits = |tile: Pos| Exits::from_fn(|way| self.open.has(tile + way));
        let search = Search::new(&self.open, [from], exits, |tile, steps| match tile {
            _ if steps + tile.steps_to(to) > most => Visit::EndHere,
            _ if tile == to => Visit::Stop,
            _ => Visit::Cross,
        });
        search.steps(to).is_some_and(|steps| steps <= most)
    }

    /// Keeps later secrets out of these tiles and away from their doors.
    fn claim(&mut self, tiles: Tiles) -> Tiles {
        for &(tile, _) in &tiles {
            self.rock.set(tile, false);
            tile.disc(2).for_each(|near| self.free.set(near, false));
        }
        tiles
    }
}
