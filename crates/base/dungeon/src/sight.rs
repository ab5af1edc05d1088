//! Symmetric sight, and the tiles that the player remembers.

use std::sync::OnceLock;

use engine::prelude::*;
use engine::snapshot::Restored;
use engine::{Grid, Party};

use crate::map::Geometry;
use crate::{TowerRules, Vision, is_large, is_seen, occupant};

pub(crate) fn plugin(app: &mut App) {
    app.save_floor_resource::<Explored>("explored")
        .init_resource::<Views>()
        .add_stage(Restored::SIGHT, forget);
}

/// The tiles of this floor that the player has seen.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Explored(pub Grid<bool>);

impl From<Explored> for Vec<String> {
    fn from(explored: Explored) -> Self {
        let letter = |&seen: &bool| if seen { 'x' } else { ' ' };
        explored.0.rows().map(|row| row.iter().map(letter).collect()).collect()
    }
}

impl TryFrom<Vec<String>> for Explored {
    type Error = Text;
    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        Grid::from_rows(&rows, |c| Some(c == 'x')).map(Self).ok_or(text!("explored-map-damaged"))
    }
}

/// For each tile, the square around it with what can be seen from it, cast when first asked for.
#[derive(Resource, Default)]
pub(crate) struct Views {
    radius: i32,
    from: Grid<OnceLock<Grid<bool>>>,
    /// Where the player stands, which nearly every event asks.
    pub eye: Pos,
    pub vision: Vision,
}

pub(crate) fn forget(world: &mut World, _: &mut Restored) {
    let radius = world.settings::<TowerRules>().sight.get();
    let from = world.resource::<Geometry>().clear.map(|_| OnceLock::new());
    let eye = world.units().next().map_or(Pos::default(), |player| world.pos_of(player));
    let mut views = world.resource_mut::<Views>();
    (views.radius, views.from, views.eye) = (radius, from, eye);
}

impl Views {
    fn view(&self, world: &World, from: Pos) -> Option<&Grid<bool>> {
        let cast = || cast(&world.resource::<Geometry>().clear, from, self.radius);
        Some(self.from.get(from)?.get_or_init(cast))
    }

    #[inline]
    fn sees(&self, world: &World, from: Pos, to: Pos) -> bool {
        let offset = to - from + Pos::new(self.radius, self.radius);
        from.within(self.radius, to) && self.view(world, from).is_some_and(|view| view.has(offset))
    }

    #[inline]
    fn shows(&self, world: &World, pos: Pos) -> bool {
        self.sees(world, self.eye, pos) && !self.vision.hides(self.eye, pos)
    }
}

/// Whether one tile is in line of sight of another, lit or not. Between clear tiles it holds both
/// ways or neither.
pub fn sees(world: &World, from: Pos, to: Pos) -> bool {
    world.resource::<Views>().sees(world, from, to)
}

/// Whether the player sees a tile.
pub fn in_sight(world: &World, pos: Pos) -> bool {
    world.resource::<Views>().shows(world, pos)
}

/// The tiles within `radius` that the player sees, walls included, row by row.
pub fn tiles_in_sight(world: &World, radius: i32) -> impl Iterator<Item = Pos> {
    let Views { eye, vision, .. } = world.resource::<Views>();
    tiles_seen_from(world, *eye, radius).filter(|&tile| !vision.hides(*eye, tile))
}

/// The tiles within `radius` that are in sight of `from`, walls included, row by row.
pub fn tiles_seen_from(world: &World, from: Pos, radius: i32) -> impl Iterator<Item = Pos> {
    let views = world.resource::<Views>();
    let (centre, radius) = (Pos::new(views.radius, views.radius), radius.min(views.radius));
    let square = views.view(world, from).into_iter().flat_map(move |it| it.around(centre, radius));
    square
        .filter(move |&(tile, &seen)| seen && centre.within(radius, tile))
        .map(move |(tile, _)| from + (tile - centre))
}

/// Notes where the player now stands, and what can be seen from there.
pub(crate) fn look_around(world: &mut World, eye: Pos) {
    world.resource_mut::<Views>().eye = eye;
    let mut explored = std::mem::take(&mut world.resource_mut::<Explored>().0);
    tiles_in_sight(world, i32::MAX).for_each(|tile| explored.set(tile, true));
    world.resource_mut::<Explored>().0 = explored;
    crate::change::notice(world);
}

/// Reporting only what the player could see.
pub trait Witnessed {
    /// Reports an event if any of it is in sight, without the units and tiles that are not.
    fn show(self, world: &mut World);
}

impl Witnessed for Event {
    fn show(mut self, world: &mut World) {
        let views = world.resource::<Views>();
        let seen = |pos: &Pos| views.shows(world, *pos);
        let present = |party: &Party| {
            let large = || occupant(world, party.pos).filter(|&unit| is_large(world, unit));
            seen(&party.pos)
                || large().is_some_and(|it| world.id_of(it) == party.id && is_seen(world, it))
        };
        self.actor = self.actor.filter(present);
        self.target = self.target.filter(present);
        self.at = self.at.filter(seen);
        self.tiles.retain(seen);
        if self.actor.is_some() || self.target.is_some() || !self.tiles.is_empty() {
            self.tell(world);
        }
    }
}

/// A slope as rise over a positive run.
type Slope = (i32, i32);

/// Shadowcasting by quadrants. A clear tile counts only if its centre is inside the lit sector,
/// which is what makes the result symmetric; a wall counts if any of it is.
fn cast(clear: &Grid<bool>, origin: Pos, radius: i32) -> Grid<bool> {
    let mut view = Grid::filled(2 * radius + 1, 2 * radius + 1, false);
    let centre = Pos::new(radius, radius);
    view.set(centre, true);
    let mut rows: Vec<(i32, Slope, Slope)> = Vec::with_capacity(16);
    for forward in Direction::ALL[..4].iter().map(|direction| direction.offset()) {
        rows.push((1, (-1, 1), (1, 1)));
        while let Some((depth, mut start, end)) = rows.pop() {
            if depth > radius {
                continue;
            }
            let first = (2 * depth * start.0 + start.1).div_euclid(2 * start.1);
            let last = -(end.1 - 2 * depth * end.0).div_euclid(2 * end.1);
            let mut previous_clear = None;
            for column in first..=last {
                let offset = Pos::new(
                    forward.x * depth + forward.y * column,
                    forward.y * depth + forward.x * column,
                );
                let tile = clear.get(origin + offset);
                let is_clear = tile == Some(&true);
                let centred =
                    column * start.1 >= depth * start.0 && column * end.1 <= depth * end.0;
                if (centred || !is_clear) && tile.is_some() {
                    view.set(centre + offset, true);
                }
                let edge = (2 * column - 1, 2 * depth);
                match (previous_clear, is_clear) {
                    (Some(false), true) => start = edge,
                    (Some(true), false) => rows.push((depth + 1, start, edge)),
                    _ => {}
                }
                previous_clear = Some(is_clear);
            }
            if previous_clear == Some(true) {
                rows.push((depth + 1, start, end));
            }
        }
    }
    view
}
