//! How a known tile is dressed: its surface, style, edges and prop. All depends only on position
//! and on known neighbours, so the picture never changes by chance or gives the unknown away.

use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use rules::{Direction, MapView, Observation, Pos, TerrainView};

use super::mood::Mood;
use super::scatter::Spot;

/// The id or art of a hallway. All other open ground belongs to a room.
const HALLWAY: &str = "corridor";

/// What a tile shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Floor,
    WallTop,
    WallFace,
}

impl Surface {
    /// The surface of a tile; none if it is unknown.
    pub fn at(map: &MapView, tile: Pos) -> Option<Self> {
        if !is_wall(map.terrain(tile)?) {
            return Some(Self::Floor);
        }
        let faces_floor = map.terrain(tile + Direction::South).is_some_and(|it| !is_wall(it));
        Some(if faces_floor { Self::WallFace } else { Self::WallTop })
    }
}

/// The style of a wall, in the order of the atlas.
#[derive(Clone, Copy, Default)]
pub enum Masonry {
    #[default]
    Room,
    Odd,
    Hall,
}

/// The style of each wall seen in this run, by floor. One that borders both a room and a hallway
/// keeps the style of the side from which it was first seen.
#[derive(Resource, Default)]
pub struct Masonries(pub HashMap<(u32, Pos), Masonry>);

impl Masonries {
    /// The style of a wall; none while nothing open is known beside it.
    pub fn of(&mut self, seen: &Observation, tile: Pos) -> Option<Masonry> {
        if let Some(&known) = self.0.get(&(seen.floor, tile)) {
            return Some(known);
        }
        let open =
            tile.neighbours().filter_map(|it| seen.map.terrain(it)).filter(|it| !is_wall(it));
        let masonry = match open.map(|terrain| !is_hallway(terrain)).max()? {
            false => Masonry::Hall,
            true if spot(seen, tile).is_odd() => Masonry::Odd,
            true => Masonry::Room,
        };
        self.0.insert((seen.floor, tile), masonry);
        Some(masonry)
    }
}

/// The sides that the terrain shader shades, as the bits that it names.
pub fn edges(map: &MapView, tile: Pos) -> u8 {
    use Direction::{East, North, NorthWest, West};
    let is_floor = |tile| Surface::at(map, tile).map(|surface| surface == Surface::Floor);
    let differs = |side| is_floor(tile + side).is_some_and(|other| Some(other) != is_floor(tile));
    let is_face = |side| Surface::at(map, tile + side) == Some(Surface::WallFace);
    let bits =
        [North, East, West, NorthWest].map(differs).into_iter().chain([East, West].map(is_face));
    bits.enumerate().map(|(bit, set)| u8::from(set) << bit).sum()
}

/// The name of the sprite that hangs on a tile.
pub fn wall_prop<'a>(seen: &Observation, mood: &'a Mood, tile: Pos) -> Option<&'a String> {
    if !is_wall(seen.map.terrain(tile)?) || !takes_props(&seen.map, tile + Direction::South) {
        return None;
    }
    let prop = mood.wall_props.get(spot(seen, tile).beat(mood.wall_props.len())?);
    // A lamp's flame is part of its picture, so a dark room has none.
    prop.filter(|&prop| *prop != mood.lamp || !is_in_dark_room(&seen.map, tile + Direction::South))
}

/// A fire lights part of a dark room while that is in sight, so then the rest of the room is asked.
fn is_in_dark_room(map: &MapView, tile: Pos) -> bool {
    use Direction::{East, North, South, West};
    let is_solid = |tile| map.terrain(tile).is_some_and(is_wall);
    let is_in_room = |&tile: &Pos| {
        let between = |one, other| is_solid(tile + one) && is_solid(tile + other);
        let is_doorway = between(North, South) || between(East, West);
        !is_doorway && map.terrain(tile).is_some_and(|it| !it.opaque && !is_hallway(it))
    };
    let (mut due, mut found) = (vec![tile], HashSet::from([tile]));
    while let Some(next) = due.pop() {
        if map.is_dark(next) {
            return true;
        }
        if map.is_visible(next) {
            let beside = [North, East, South, West].map(|way| next + way).into_iter();
            due.extend(beside.filter(is_in_room).filter(|&it| found.insert(it)));
        }
    }
    false
}

/// Whether a lamp burns on a tile.
pub fn has_lit_lamp(seen: &Observation, mood: &Mood, tile: Pos) -> bool {
    wall_prop(seen, mood, tile) == Some(&mood.lamp)
}

/// Which of the mood's floor props lies on a tile.
pub fn floor_prop(seen: &Observation, mood: &Mood, tile: Pos) -> Option<usize> {
    let prop = spot(seen, tile).litter(mood.floor_props.len(), mood.littered);
    prop.filter(|_| takes_props(&seen.map, tile))
}

/// Hallways are bare, and nothing competes with a landmark.
fn takes_props(map: &MapView, tile: Pos) -> bool {
    map.terrain(tile).is_some_and(|it| !it.opaque && !it.feature && !it.sprite && !is_hallway(it))
}

fn is_wall(terrain: &TerrainView) -> bool {
    terrain.opaque && !terrain.feature && !terrain.sprite
}

fn is_hallway(terrain: &TerrainView) -> bool {
    terrain.id == HALLWAY || terrain.look.art == HALLWAY
}

fn spot(seen: &Observation, tile: Pos) -> Spot {
    Spot(seen.floor, tile.x, tile.y)
}
