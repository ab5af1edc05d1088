//! What `check` says of a set piece. One that passes cannot cut a floor in two.

use combat::Creature;
use dungeon::Terrain;
use engine::Grid;
use engine::prelude::*;
use territories::NamedCurse;

use crate::{SetPiece, Staging, Tile, outward};

/// The most tiles along the longer and the shorter side, walls included. More would seldom fit.
const LARGEST: (i32, i32) = (15, 11);
const MOST_CREATURES: usize = 6;

impl Settings for Staging {
    const SECTION: &'static str = "staging";

    fn check(&self, content: &Content) -> Result<(), String> {
        let table = content.table::<Terrain>();
        if let Some(id) = [self.floor, self.corridor].iter().find(|&&id| !table[id].is_ground()) {
            return Err(format!("`{id}` cannot be a floor: make it walkable, and no landmark"));
        } else if table[self.wall].walkable {
            return Err(format!("`{}` cannot be a wall: it must not be walkable", self.wall));
        }
        self.legend.iter().try_for_each(|(&letter, tile)| tile.check(letter, self, content))
    }
}

impl Tile {
    fn check(&self, letter: char, rules: &Staging, content: &Content) -> Result<(), String> {
        let id = self.terrain(rules);
        let terrain = &content.table()[id];
        let named =
            |&kind: &Id<Creature>| content.table()[kind].parts.get::<NamedCurse>().is_some();
        if let Some(kind) = self.creature.filter(named) {
            Err(format!("`{kind}` is a named curse, and belongs to its territory: choose another"))
        } else if let Some(item) = self.item.filter(|&item| content.table()[item].keepsake) {
            Err(format!("`{item}` is a keepsake, which must be earned: choose another item"))
        } else if terrain.leads.is_some() {
            Err(format!("`{id}` leads to another floor: the tower places its stairs itself"))
        } else if (self.creature.is_some() || self.item.is_some()) && !terrain.is_ground() {
            Err(format!("nothing can stand or lie on {id}: give `{letter}` plain, walkable ground"))
        } else {
            Ok(())
        }
    }
}

impl Definition for SetPiece {
    const SECTION: &'static str = "set_pieces";
    const NOUN: &'static str = "set piece";

    fn check(&self, content: &Content) -> Result<(), String> {
        let (rules, table) = (content.settings::<Staging>(), content.table::<Terrain>());
        if self.floors.is_some_and(|(first, last)| first.get() > last.get()) {
            return Err("`floors` is the wrong way round: write the first, then the last".into());
        }
        self.check_rows(&rules)?;
        self.legend.iter().try_for_each(|(&letter, tile)| tile.check(letter, &rules, content))?;
        let grid = self.grid(&rules).unwrap_or_default();
        let (width, height) = (grid.width(), grid.height());
        let creatures = grid.cells().iter().filter(|(_, tile)| tile.creature.is_some()).count();
        if width.max(height) > LARGEST.0 || width.min(height) > LARGEST.1 {
            let (long, short) = LARGEST;
            return Err(format!(
                "this `map` is too large at {width} by {height}: it can be {long} by {short}, walls included"
            ));
        } else if creatures > MOST_CREATURES {
            return Err(format!("this `map` has {creatures} creatures: keep to {MOST_CREATURES}"));
        }
        self.check_ways(&grid.map(|(_, tile)| &*table[tile.terrain(&rules)]))
    }
}

impl SetPiece {
    fn check_rows(&self, rules: &Staging) -> Result<(), String> {
        let width = self.map.first().map_or(0, |row| row.chars().count());
        for (number, row) in (1..).zip(&self.map) {
            let length = row.chars().count();
            if length != width {
                return Err(format!(
                    "row {number}, `{row}`, has {length} tiles and the first has {width}: make all rows as long"
                ));
            } else if let Some(letter) = row.chars().find(|&it| self.tile(it, rules).is_none()) {
                return Err(format!(
                    "'{letter}' in row {number}, `{row}`, stands for nothing: add '{letter}': (terrain: \"floor\") or the like to the legend"
                ));
            }
        }
        Ok(())
    }

    /// Every walkable tile must be reached from a way in by straight steps, over no landmark.
    fn check_ways(&self, grid: &Grid<&Terrain>) -> Result<(), String> {
        let at = |pos: Pos| {
            let row = self.map.get(pos.y as usize).map_or("", String::as_str);
            format!("column {} of row {}, `{row}`,", pos.x + 1, pos.y + 1)
        };
        let mut unreached = grid.map(|terrain| terrain.walkable);
        let on_the_edge = |&pos: &Pos| pos.sides().any(|next| grid.get(next).is_none());
        let ways: Vec<Pos> =
            grid.positions().filter(on_the_edge).filter(|&it| unreached.has(it)).collect();
        let crossable = |pos: Pos| grid.get(pos).is_some_and(|terrain| !terrain.is_landmark());
        if let Some(&bad) = ways.iter().find(|&&it| outward(grid, it).is_none() || !crossable(it)) {
            return Err(format!(
                "{} cannot be a way in: put a door or floor in a side, not a corner",
                at(bad)
            ));
        }
        let Some(&first) = ways.first() else {
            return Err("this `map` has no way in: put a door, '+', in its outer wall".into());
        };
        let mut waiting = vec![first];
        while let Some(pos) = waiting.pop() {
            if unreached.has(pos) {
                unreached.set(pos, false);
                waiting.extend(pos.sides().filter(|_| crossable(pos)));
            }
        }
        unreached.positions().find(|&pos| unreached.has(pos)).map_or(Ok(()), |pos| {
            Err(format!(
                "{} cannot be reached from the first way in: open a way by straight steps, since not every clan can break or burn one",
                at(pos)
            ))
        })
    }
}
