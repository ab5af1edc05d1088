//! What `check` says of a set piece. One that passes cannot cut a floor in two.

use combat::Creature;
use dungeon::Terrain;
use engine::Grid;
use engine::prelude::*;
use engine::{Exits, Search, Visit};
use territories::NamedCurse;

use crate::{SetPiece, Staging, Tile, outward};

/// The most tiles along the longer and the shorter side, walls included. More would seldom fit.
const LARGEST: (i32, i32) = (15, 11);
const MOST_CREATURES: usize = 6;

impl Settings for Staging {
    const SECTION: &'static str = "staging";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let table = content.table::<Terrain>();
        if let Some(id) = [self.floor, self.corridor].iter().find(|&&id| !table[id].is_ground()) {
            return Err(text!("cannot-be-floor", id = id.as_str()));
        } else if table[self.wall].walkable {
            return Err(text!("cannot-be-wall", id = self.wall.as_str()));
        }
        self.legend.iter().try_for_each(|(&letter, tile)| tile.check(letter, self, content))
    }
}

impl Tile {
    fn check(&self, letter: char, rules: &Staging, content: &Content) -> Result<(), Text> {
        let id = self.terrain(rules);
        let terrain = &content.table()[id];
        let named =
            |&kind: &Id<Creature>| content.table()[kind].parts.get::<NamedCurse>().is_some();
        if let Some(kind) = self.creature.filter(named) {
            Err(text!("creature-is-named", kind = kind.as_str()))
        } else if let Some(item) = self.item.filter(|&item| content.table()[item].keepsake) {
            Err(text!("item-is-keepsake", item = item.as_str()))
        } else if terrain.leads.is_some() {
            Err(text!("terrain-is-stairs", id = id.as_str()))
        } else if (self.creature.is_some() || self.item.is_some()) && !terrain.is_ground() {
            Err(text!("no-ground", id = id.as_str(), letter = letter.to_string()))
        } else {
            Ok(())
        }
    }
}

impl Definition for SetPiece {
    const SECTION: &'static str = "set_pieces";
    const NOUN: &'static str = "set piece";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let (rules, table) = (content.settings::<Staging>(), content.table::<Terrain>());
        self.check_rows(&rules)?;
        self.legend.iter().try_for_each(|(&letter, tile)| tile.check(letter, &rules, content))?;
        let grid = self.grid(&rules).unwrap_or_default();
        let (width, height) = (grid.width(), grid.height());
        let creatures = grid.cells().iter().filter(|(_, tile)| tile.creature.is_some()).count();
        if width.max(height) > LARGEST.0 || width.min(height) > LARGEST.1 {
            let (long, short) = LARGEST;
            return Err(text!(
                "map-too-large",
                width = width,
                height = height,
                long = long,
                short = short
            ));
        } else if creatures > MOST_CREATURES {
            return Err(text!(
                "too-many-creatures",
                creatures = creatures,
                most_creatures = MOST_CREATURES
            ));
        }
        self.check_ways(&grid.map(|(_, tile)| &*table[tile.terrain(&rules)]))
    }
}

impl SetPiece {
    fn check_rows(&self, rules: &Staging) -> Result<(), Text> {
        let width = self.map.first().map_or(0, |row| row.chars().count());
        for (number, row) in (1..).zip(&self.map) {
            let length = row.chars().count();
            if length != width {
                return Err(text!(
                    "row-uneven",
                    number = number,
                    row = row,
                    length = length,
                    width = width
                ));
            } else if let Some(letter) = row.chars().find(|&it| self.tile(it, rules).is_none()) {
                return Err(text!(
                    "letter-unknown",
                    letter = letter.to_string(),
                    number = number,
                    row = row
                ));
            }
        }
        Ok(())
    }

    /// Every walkable tile must be reached from a way in by straight steps, over no landmark.
    fn check_ways(&self, grid: &Grid<&Terrain>) -> Result<(), Text> {
        let at = |pos: Pos| {
            let row = self.map.get(pos.y as usize).map_or("", String::as_str);
            text!("place-in-map", column = pos.x + 1, number = pos.y + 1, row = row)
        };
        let mut unreached = grid.map(|terrain| terrain.walkable);
        let on_the_edge = |&pos: &Pos| pos.sides().any(|next| grid.get(next).is_none());
        let ways: Vec<Pos> =
            grid.positions().filter(on_the_edge).filter(|&it| unreached.has(it)).collect();
        let crossable = |pos: Pos| grid.get(pos).is_some_and(|terrain| !terrain.is_landmark());
        if let Some(&bad) = ways.iter().find(|&&it| outward(grid, it).is_none() || !crossable(it)) {
            return Err(text!("bad-way-in", place = at(bad)));
        }
        let Some(&first) = ways.first() else {
            return Err(text!("no-way-in"));
        };
        let exits = |pos: Pos| Exits::STRAIGHT & Exits::from_fn(|way| unreached.has(pos + way));
        let visit = |pos, _| if crossable(pos) { Visit::Cross } else { Visit::EndHere };
        let search = Search::new(grid, [first], exits, visit);
        search.nearest_first().for_each(|(pos, _)| unreached.set(pos, false));
        unreached
            .positions()
            .find(|&pos| unreached.has(pos))
            .map_or(Ok(()), |pos| Err(text!("unreachable", place = at(pos))))
    }
}
