//! Symmetric sight, and the tiles that the player remembers.

use std::sync::{Arc, OnceLock};

use bevy_ecs::change_detection::DetectChangesMut;
use engine::checkpoint::Rewound;
use engine::prelude::*;
use engine::snapshot::Restored;
use engine::{Grid, Party};

use crate::map::Geometry;
use crate::shadows::{cast, is_line_clear};
use crate::{Light, Sighted, TowerRules, Vision, is_large, is_seen, occupant};

pub(crate) fn plugin(app: &mut App) {
    app.save_floor_resource::<Explored>("explored")
        .init_resource::<Views>()
        .add_stage(Restored::SIGHT, forget)
        .add_stage(Rewound::SIGHT, |world, _: &mut Rewound| find_eyes(world));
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
    from: Grid<OnceLock<Box<Grid<bool>>>>,
    /// Where the player stands, which nearly every event asks.
    pub eye: Pos,
    /// Where the player's other units stand.
    more_eyes: Vec<Pos>,
    pub vision: Vision,
    perception: Option<Perception>,
    /// Follows from all the rest, and is worked out when first asked for.
    pub sighted: OnceLock<Arc<Sighted>>,
}

pub(crate) fn forget(world: &mut World, _: &mut Restored) {
    let radius = world.settings::<TowerRules>().sight.get();
    let from = world.resource::<Geometry>().clear.map(|_| OnceLock::new());
    let mut views = world.resource_mut::<Views>();
    (views.radius, views.from) = (radius, from);
    find_eyes(world);
}

fn find_eyes(world: &mut World) {
    let eye = world.players().first().map_or(Pos::default(), |&player| world.pos_of(player));
    let more_eyes = more_eyes(world);
    let mut views = world.resource_mut::<Views>();
    (views.eye, views.more_eyes) = (eye, more_eyes);
    views.sighted.take();
}

fn more_eyes(world: &World) -> Vec<Pos> {
    world.players().iter().skip(1).map(|&unit| world.pos_of(unit)).collect()
}

impl Views {
    fn eyes(&self) -> impl Iterator<Item = Pos> {
        std::iter::once(self.eye).chain(self.more_eyes.iter().copied())
    }

    /// The tiles that are seen where sight goes by rooms. Some come more than once.
    fn seen_in<'a>(&'a self, rooms: &'a crate::Rooms) -> impl Iterator<Item = Pos> {
        self.eyes().flat_map(move |eye| {
            let room = rooms.at(eye).map_or(&[][..], |room| &room.tiles).iter().copied();
            // While a floor is being made, the player stands just off its corner.
            let is_on_map = move |tile| self.from.get(tile).is_some();
            let around =
                eye.neighbours().chain([eye]).filter(move |&it| is_on_map(eye) && is_on_map(it));
            room.filter(move |&tile| !self.vision.obscures(eye, tile)).chain(around)
        })
    }

    fn survey_rooms(&self, rooms: &crate::Rooms) -> Sighted {
        let tiles = Vec::from_iter(self.seen_in(rooms));
        let (mut corner, mut last) = (self.eye, self.eye);
        for tile in &tiles {
            corner = Pos::new(corner.x.min(tile.x), corner.y.min(tile.y));
            last = Pos::new(last.x.max(tile.x), last.y.max(tile.y));
        }
        let mut light = Grid::filled(last.x - corner.x + 1, last.y - corner.y + 1, Light::Unseen);
        for tile in tiles {
            light.set(
                tile - corner,
                if self.vision.dark.has(tile) { Light::Dark } else { Light::Lit },
            );
        }
        Sighted { corner, light }
    }

    fn survey(&self, world: &World) -> Sighted {
        if let Some(rooms) = &self.vision.rooms {
            return self.survey_rooms(rooms);
        }
        let (reach, side) = (Pos::new(self.radius, self.radius), 2 * self.radius + 1);
        let (corner, width, height) = match self.more_eyes.is_empty() {
            true => (self.eye - reach, side, side),
            false => (Pos::default(), self.from.width(), self.from.height()),
        };
        let (mut light, vision) = (Grid::filled(width, height, Light::Unseen), &self.vision);
        for eye in self.eyes() {
            let Some(view) = self.view(world, eye) else { continue };
            view.for_each_tile(|offset| {
                let tile = eye + (offset - reach);
                if eye.within(self.radius, tile) && !vision.hides(eye, tile) {
                    let seen = if vision.dark.has(tile) { Light::Dark } else { Light::Lit };
                    light.set(tile - corner, seen);
                }
            });
        }
        Sighted { corner, light }
    }

    fn view(&self, world: &World, from: Pos) -> Option<&Grid<bool>> {
        let cast = || Box::new(cast(&world.resource::<Geometry>().clear, from, self.radius));
        Some(self.from.get(from)?.get_or_init(cast))
    }

    #[inline]
    fn sees(&self, world: &World, from: Pos, to: Pos) -> bool {
        let offset = to - from + Pos::new(self.radius, self.radius);
        from.within(self.radius, to) && self.view(world, from).is_some_and(|view| view.has(offset))
    }

    #[inline]
    fn shows(&self, world: &World, pos: Pos) -> bool {
        if self.vision.rooms.is_some() {
            return sighted(world).at(pos) != Light::Unseen;
        }
        let shows = |eye| self.sees(world, eye, pos) && !self.vision.hides(eye, pos);
        shows(self.eye) || self.more_eyes.iter().copied().any(shows)
    }
}

/// Whether one tile is in line of sight of another, lit or not. Between clear tiles it holds both
/// ways or neither.
pub fn sees(world: &World, from: Pos, to: Pos) -> bool {
    let views = world.resource::<Views>();
    if from.within(views.radius, to) && views.from.get(from).is_some_and(|it| it.get().is_none()) {
        // One line is far cheaper than the whole view, which may never be asked for.
        let clear = &world.resource::<Geometry>().clear;
        if clear.has(to) {
            return is_line_clear(clear, from, to);
        }
    }
    views.sees(world, from, to)
}

/// [`sees`], as a test for many tiles.
pub fn sight_from(world: &World, from: Pos) -> impl Fn(Pos) -> bool {
    let views = world.resource::<Views>();
    move |to| views.sees(world, from, to)
}

/// Whether the player sees a tile.
pub fn in_sight(world: &World, pos: Pos) -> bool {
    world.resource::<Views>().shows(world, pos)
}

/// [`in_sight`], as a test for many tiles.
pub fn player_sight(world: &World) -> impl Fn(Pos) -> bool {
    let sighted = sighted(world);
    move |pos| sighted.at(pos) != Light::Unseen
}

/// All that the player sees at this moment.
pub fn sighted(world: &World) -> &Arc<Sighted> {
    let views = world.resource::<Views>();
    views.sighted.get_or_init(|| Arc::new(views.survey(world)))
}

/// The tiles within `radius` that the player sees, walls included, row by row. What several of the
/// player's units see comes once for each.
pub fn tiles_in_sight(world: &World, radius: i32) -> impl Iterator<Item = Pos> {
    let Views { eye, more_eyes, vision, .. } = world.resource::<Views>();
    let seen = move |&eye| {
        tiles_seen_from(world, eye, radius).filter(move |&tile| !vision.hides(eye, tile))
    };
    let by_lines = vision.rooms.is_none().then(|| seen(eye).chain(more_eyes.iter().flat_map(seen)));
    let by_rooms = vision.rooms.as_ref().map(|_| {
        let Sighted { corner, light } = &**sighted(world);
        let all = light.positions().zip(light.cells()).filter(|it| *it.1 != Light::Unseen);
        all.map(|(tile, _)| *corner + tile).filter(move |tile| tile.steps_to(*eye) <= radius)
    });
    by_lines.into_iter().flatten().chain(by_rooms.into_iter().flatten())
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
    let more_eyes = more_eyes(world);
    let mut views = world.resource_mut::<Views>();
    (views.eye, views.more_eyes) = (eye, more_eyes);
    views.sighted.take();
    let sighted = sighted(world).clone();
    let mut explored = world.resource_mut::<Explored>();
    // Most steps show nothing new, and a change would make the next checksum read every tile.
    if sighted.mark(&mut explored.bypass_change_detection().0) {
        explored.set_changed();
    }
    crate::change::notice(world);
}

/// Says whether the player sees a unit, given whether they see its tile.
pub type Perception = fn(&World, Entity, bool) -> bool;

/// Lets a mechanic hide units in plain sight, or show them through walls. A ruleset has at most one.
pub fn set_perception(app: &mut App, perception: Perception) {
    app.world_mut().get_resource_or_init::<Views>().perception = Some(perception);
}

/// The ruleset's [`Perception`]. Without one, a unit is seen whenever its tile is.
pub fn perception(world: &World) -> Option<Perception> {
    world.resource::<Views>().perception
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
            if let Some(perceives) = views.perception
                && let Some(unit) = world.unit(party.id)
            {
                return perceives(world, unit, seen(&party.pos));
            }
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
