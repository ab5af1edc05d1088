//! A floor that is drawn by hand.

use std::collections::BTreeMap;

use content::Label;
use engine::prelude::*;
use engine::{Dice, Grid, can_step};

use super::{Blueprint, Layout};
use crate::Terrain;

const LONGEST_SIDE: i32 = 128;

/// A floor that is the same in every run, drawn as rows of text.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HandDrawn {
    /// Rows of equal length, up to 128 by 128, with walls all round. `<` is the way in and `>` the way
    /// on. Every tile that can be walked on must be reachable.
    map: Vec<String>,
    /// The terrain of `#` and of a space.
    wall: Id<Terrain>,
    /// The terrain of `.`, and of whatever names none.
    floor: Id<Terrain>,
    /// What its other characters stand for.
    #[serde(default)]
    legend: BTreeMap<char, Spot>,
}

/// What a character of a drawn floor stands for.
#[content::documented]
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Spot {
    /// Its terrain; the `floor` if left out.
    terrain: Option<Id<Terrain>>,
    /// A name by which `fixtures` find it. A boss of `lairs` waits on `"boss"`, and nothing is put at
    /// random on any tile that has a mark.
    mark: Option<Label>,
}

impl HandDrawn {
    fn spot(&self, letter: char) -> Option<Spot> {
        let marked = |mark| Spot { terrain: None, mark: Some(Label(mark)) };
        match letter {
            '<' => Some(marked(Blueprint::ENTRANCE)),
            '>' => Some(marked(Blueprint::EXIT)),
            _ if self.legend.contains_key(&letter) => self.legend.get(&letter).copied(),
            '#' | ' ' => Some(Spot { terrain: Some(self.wall), mark: None }),
            '.' => Some(Spot::default()),
            _ => None,
        }
    }

    fn grid(&self) -> Option<Grid<Spot>> {
        Grid::from_rows(&self.map, |letter| self.spot(letter))
    }
}

impl Layout for HandDrawn {
    fn draw(&self, _: &mut Dice) -> Blueprint {
        let spots = self.grid().unwrap_or_default();
        let (mut marks, mut room) = (BTreeMap::<String, Vec<Pos>>::new(), Vec::new());
        for (tile, spot) in spots.positions().zip(spots.cells()) {
            for mark in spot.mark.into_iter().flat_map(|it| [it.0, Blueprint::RESERVED]) {
                marks.entry(mark.into()).or_default().push(tile);
            }
            room.extend(
                (spot.terrain.is_none_or(|it| it == self.floor) && spot.mark.is_none())
                    .then_some(tile),
            );
        }
        Blueprint {
            terrain: spots.map(|it| it.terrain.unwrap_or(self.floor)),
            rooms: vec![room],
            marks,
        }
    }

    fn check(&self, content: &Content) -> Result<(), Text> {
        let (table, mut letters) =
            (content.table::<Terrain>(), self.map.iter().flat_map(|row| row.chars()));
        if let Some(letter) = letters.find(|&it| self.spot(it).is_none()) {
            return Err(text!("drawn-unknown", letter = letter.to_string()));
        }
        let fits = |side: i32| (3..=LONGEST_SIDE).contains(&side);
        let spots = self.grid().filter(|it| fits(it.width()) && fits(it.height()));
        let spots = spots.ok_or_else(|| text!("drawn-malformed", longest = LONGEST_SIDE))?;
        let terrain = spots.map(|it| it.terrain.unwrap_or(self.floor));
        if let Some(id) = terrain.cells().iter().find(|&&id| table[id].leads.is_some()) {
            return Err(text!("drawn-stairs", id = id.as_str()));
        }
        let open = terrain.map(|&id| table[id].walkable);
        let with = |mark| spots.map(|it| it.mark == Some(Label(mark))).tiles();
        let (&[entrance], &[exit]) = (&with(Blueprint::ENTRANCE)[..], &with(Blueprint::EXIT)[..])
        else {
            return Err(text!("drawn-no-stairs"));
        };
        let is_edge = |tile: &Pos| tile.sides().any(|it| open.get(it).is_none());
        if let Some(tile) = open.tiles().into_iter().find(is_edge) {
            return Err(text!("drawn-open-edge", tile = tile.to_string()));
        }
        let (mut reached, mut frontier) = (open.map(|_| false), vec![entrance]);
        while let Some(tile) = frontier.pop().filter(|_| open.has(entrance)) {
            // Whoever steps on the way on takes it.
            if !reached.has(tile) && tile != exit {
                frontier
                    .extend(tile.neighbours().filter(|&to| can_step(tile, to, |it| open.has(it))));
            }
            reached.set(tile, true);
        }
        let cut_off = open.tiles().into_iter().chain([exit]).find(|&tile| !reached.has(tile));
        cut_off.map_or(Ok(()), |tile| Err(text!("drawn-cut-off", tile = tile.to_string())))
    }
}
