//! A boss's arena, and building it on to the east side of a floor.

use std::collections::BTreeMap;

use dungeon::{Blueprint, Drawn, Terrain};
use engine::prelude::*;
use engine::{Exits, Grid, Search, Visit};

use crate::RouteRules;
use crate::route::{here, own_ground};

/// The marks of an arena's door, and of the tile where its boss waits.
pub(crate) const DOOR: &str = "arena_door";
pub(crate) const THRONE: &str = "throne";

/// After everything that moves walls.
const FAR_SIDE: i32 = Drawn::SECRETS + 10;
const LONGEST_SIDE: i32 = 25;

pub(crate) fn plugin(app: &mut App) {
    app.add_stage(Drawn::ANNEXES, build).add_stage(FAR_SIDE, enter_far_off);
}

/// A room, drawn as text, whose door is shut while the player fights its boss.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arena {
    /// Rows of equal length, up to 25 by 25, with walls all round. `#` is wall and `.` floor. There is
    /// one `+`, the door, in the left edge, one `B` for the boss and one `>` for the gate.
    map: Vec<String>,
    /// The terrain of its other characters.
    #[serde(default)]
    legend: BTreeMap<char, Id<Terrain>>,
}

impl Arena {
    fn terrain(&self, letter: char, rules: &RouteRules) -> Option<Id<Terrain>> {
        match letter {
            '+' => Some(rules.door),
            _ if self.legend.contains_key(&letter) => self.legend.get(&letter).copied(),
            '#' | ' ' => Some(rules.wall),
            '.' | 'B' | '>' => Some(rules.floor),
            _ => None,
        }
    }

    fn grid(&self, rules: &RouteRules) -> Option<Grid<(char, Id<Terrain>)>> {
        Grid::from_rows(&self.map, |letter| Some((letter, self.terrain(letter, rules)?)))
    }

    pub fn check(&self, content: &Content) -> Result<(), Text> {
        let (rules, table) = (content.settings::<RouteRules>(), content.table::<Terrain>());
        let mut letters = self.map.iter().flat_map(|row| row.chars());
        if let Some(letter) = letters.find(|&it| self.terrain(it, &rules).is_none()) {
            return Err(text!("arena-unknown", letter = letter.to_string()));
        }
        let grid = self.grid(&rules).filter(|it| it.width().max(it.height()) <= LONGEST_SIDE);
        let grid = grid.ok_or_else(|| text!("arena-malformed", longest = LONGEST_SIDE))?;
        if let Some(it) = grid.cells().iter().find(|it| table[it.1].leads.is_some()) {
            return Err(text!("arena-stairs", id = it.1.as_str()));
        }
        let open = grid.map(|it| table[it.1].walkable);
        let (&[door], &[throne], &[gate]) =
            (&*find(&grid, '+'), &*find(&grid, 'B'), &*find(&grid, '>'))
        else {
            return Err(text!("arena-incomplete"));
        };
        let is_edge = |tile: &Pos| tile.sides().any(|it| open.get(it).is_none());
        let gap = open.tiles().into_iter().filter(is_edge).find(|&it| it != door || door.x > 0);
        if let Some(tile) = gap.or((door.x > 0).then_some(door)) {
            return Err(text!("arena-open-edge", tile = tile.to_string()));
        }
        // Whoever steps on the gate takes it.
        let exits = |tile: Pos| Exits::STRAIGHT & Exits::from_fn(|way| open.has(tile + way));
        let search = Search::new(&open, [door], exits, |it, _| {
            if it == gate { Visit::EndHere } else { Visit::Cross }
        });
        let cut_off =
            open.tiles().into_iter().chain([throne, gate]).find(|&it| search.steps(it).is_none());
        cut_off.map_or(Ok(()), |tile| Err(text!("arena-cut-off", tile = tile.to_string())))
    }
}

fn find(grid: &Grid<(char, Id<Terrain>)>, letter: char) -> Vec<Pos> {
    grid.map(|it| it.0 == letter).tiles()
}

fn build(world: &mut World, drawn: &mut Drawn) {
    let rules = world.settings::<RouteRules>();
    let Some(land) = own_ground(world).filter(|_| here(world).node == Some(rules.boss)) else {
        return;
    };
    let (land, table, plan) =
        (&world.table()[land], world.table::<Terrain>(), &mut drawn.blueprint);
    let Some(arena) = land.arena.as_ref().and_then(|it| it.grid(&rules)) else { return };
    let (width, height) = (plan.terrain.width(), plan.terrain.height().max(arena.height()));
    let corner = Pos::new(width + 1, (height - arena.height()) / 2);
    let marked = |letter| Vec::from_iter(find(&arena, letter).into_iter().map(|it| corner + it));
    let is_ground = plan.terrain.map(|&id| table[id].is_ground() && !table[id].opaque);
    plan.terrain = Grid::from_fn(corner.x + arena.width(), height, |tile| {
        let built = arena.get(tile - corner).map(|it| &it.1);
        built.or(plan.terrain.get(tile)).copied().unwrap_or(rules.wall)
    });

    let Some(mut tile) = marked('+').first().map(|&door| door - Pos::new(1, 0)) else { return };
    let nearest = is_ground.tiles().into_iter().min_by_key(|it| it.distance_squared(tile));
    while let Some(goal) =
        nearest.filter(|_| plan.terrain.get(tile).is_some_and(|&id| !table[id].walkable))
    {
        plan.terrain.set(tile, rules.floor);
        tile = tile
            + if tile.x > goal.x {
                Pos::new(-1, 0)
            } else {
                Pos::new(0, (goal.y - tile.y).signum())
            };
    }

    let all = Vec::from_iter(arena.positions().map(|it| corner + it));
    plan.reserve(all.iter().copied());
    plan.marks.insert(Blueprint::FIXED.into(), all);
    plan.marks.insert(Blueprint::EXIT.into(), marked('>'));
    plan.marks.insert(DOOR.into(), marked('+'));
    plan.marks.insert(THRONE.into(), marked('B'));
    if land.warden(world).is_none() {
        plan.marks.insert(Blueprint::BOSS.into(), marked('B'));
    }
}

/// The way in lies in the third of the floor that is farthest from the arena.
fn enter_far_off(world: &mut World, drawn: &mut Drawn) {
    let (plan, table) = (&mut drawn.blueprint, world.table::<Terrain>());
    let Some(door) = plan.marks.get(DOOR).and_then(|it| it.first()) else { return };
    let mut plain = plan.terrain.map(|&id| table[id].is_ground());
    plan.marks.get(Blueprint::RESERVED).into_iter().flatten().for_each(|&it| plain.set(it, false));
    let far = Vec::from_iter(plain.interior().tiles().into_iter().filter(|it| it.x < door.x / 3));
    plan.marks.entry(Blueprint::ENTRANCE.into()).or_insert(far);
}
