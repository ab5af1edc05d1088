//! The way that a run has taken, and the floor that it makes of each place.

use std::collections::BTreeMap;

use combat::{Creature, Status};
use content::Number;
use dungeon::{Arrived, Drawing, SettingOut, Terrain};
use engine::prelude::*;
use engine::{Seed, Subject};
use set_pieces::SetPiece;
use territories::{Bypassed, Sought};

use crate::choosing::Asking;
use crate::map::{self, Place, Stretch};
use crate::{Land, Node};

const ANNOUNCE: i32 = Arrived::ANNOUNCEMENT - 1;

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<RouteRules>()
        .save_resource::<Route>("route")
        .keep_secret::<Route>()
        .save_floor_resource::<Here>("place")
        .add_stage(0, |world, _: &mut SettingOut| world.resource_mut::<Route>().is_open = true)
        .add_stage(Drawing::PLACE, settle_place)
        .add_answer(0, |world, Bypassed(bypassed)| *bypassed |= own_ground(world).is_some())
        .add_stage(0, seek_territory)
        .add_stage(ANNOUNCE, announce_on_arrival);
}

/// The map from which the player chooses a way. A stretch is the floors up to and with the next of
/// `lairs`.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RouteRules {
    /// The most lands that a stretch offers. With 0 there is no route, and every floor is the tower's
    /// own.
    pub offered: Number<0, 5>,
    /// The most floors of a stretch.
    pub(crate) longest: Number<1, 6>,
    /// The node of floor 1.
    pub opening: Id<Node>,
    /// The node of a boss's floor.
    pub boss: Id<Node>,
    /// The node of a territory.
    pub territory: Id<Node>,
    /// The nameless bosses, whose place a land's own takes.
    pub(crate) keepers: Lenient<Id<Creature>>,
    /// The set pieces that are vaults, which only a node's `vault` brings.
    pub vaults: Lenient<Id<SetPiece>>,
    /// An arena's `#`.
    pub(crate) wall: Id<Terrain>,
    /// An arena's `.`, and the way to its door.
    pub(crate) floor: Id<Terrain>,
    /// An arena's `+`.
    pub(crate) door: Id<Terrain>,
    /// That door during the fight.
    pub(crate) shut_door: Id<Terrain>,
    /// The status that a boss has until the player comes in.
    pub(crate) waiting: Id<Status>,
}

impl Settings for RouteRules {
    const SECTION: &'static str = "route";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let table = content.table::<Terrain>();
        if let Some(id) = [self.floor, self.door].iter().find(|&&id| !table[id].is_ground()) {
            return Err(text!("must-be-ground", id = id.as_str()));
        }
        let open = [self.wall, self.shut_door].into_iter().find(|&id| table[id].walkable);
        open.map_or(Ok(()), |id| Err(text!("must-be-solid", id = id.as_str())))
    }
}

/// What the player has chosen, or has been given by default on floors that are made.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Route {
    /// Whether the run has a route at all.
    pub is_open: bool,
    /// By the first floor of the stretch.
    pub lands: BTreeMap<u32, Id<Land>>,
    /// By floor, the place in its row.
    pub columns: BTreeMap<u32, usize>,
}

/// What this floor is.
#[derive(Resource, Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Here {
    pub land: Option<Id<Land>>,
    pub node: Option<Id<Node>>,
    pub is_territory: bool,
}

pub(crate) fn here(world: &World) -> Here {
    *world.resource()
}

/// The land of this floor, unless a territory has taken it.
pub(crate) fn own_ground(world: &World) -> Option<Id<Land>> {
    here(world).land.filter(|_| !here(world).is_territory)
}

/// A stretch as the player would go through it without choosing any more.
pub(crate) struct Leg {
    pub stretch: Stretch,
    pub offered: Vec<Id<Land>>,
    pub land: Id<Land>,
    pub rows: Vec<Vec<Place>>,
    /// The place taken in each row.
    pub columns: Vec<usize>,
}

impl Leg {
    /// The one that a floor lies in; none if it has no land.
    pub fn of(world: &World, floor: u32) -> Option<Self> {
        let route = Some(world.resource::<Route>()).filter(|it| it.is_open)?;
        let mut earlier = Vec::new();
        for stretch in map::stretches(world) {
            let others = route.lands.iter().filter(|it| *it.0 != stretch.first).map(|it| *it.1);
            let taken = Vec::from_iter(others.chain(earlier.iter().copied()));
            let chosen = route.lands.get(&stretch.first).copied();
            if floor <= stretch.last {
                let offered = map::lands(world, stretch, &taken);
                let land = chosen.or(offered.first().copied())?;
                let rows = map::rows(world, land, stretch);
                let mut leg = Self { stretch, offered, land, rows, columns: Vec::new() };
                (stretch.first..=stretch.last).for_each(|floor| leg.go_on(world, floor));
                return Some(leg);
            }
            earlier.extend(chosen.or_else(|| map::lands(world, stretch, &taken).first().copied()));
        }
        None
    }

    /// By default the way leads through every territory, as it does in a tower without a route.
    fn go_on(&mut self, world: &World, floor: u32) {
        let (row, open) = (self.row(floor), self.open(floor));
        let chosen =
            world.resource::<Route>().columns.get(&floor).copied().filter(|&it| it < row.len());
        let is_territory = |&it: &usize| row[it].territory.is_some();
        let drawn = || map::dice(world, &format!("way/{floor}")).pick(&open).copied();
        let column = chosen.or_else(|| open.iter().copied().find(is_territory)).or_else(drawn);
        self.columns.push(column.unwrap_or_default());
    }

    fn index(&self, floor: u32) -> usize {
        (floor - self.stretch.first) as usize
    }

    pub fn row(&self, floor: u32) -> &[Place] {
        &self.rows[self.index(floor)]
    }

    pub fn column(&self, floor: u32) -> usize {
        self.columns[self.index(floor)]
    }

    /// The places of a floor that the one before leads to.
    pub fn open(&self, floor: u32) -> Vec<usize> {
        match floor > self.stretch.first {
            true => self.row(floor - 1)[self.column(floor - 1)].ways.clone(),
            false => (0..self.row(floor).len()).collect(),
        }
    }
}

fn settle_place(world: &mut World, drawing: &mut Drawing) {
    let Some(leg) = Leg::of(world, drawing.floor) else { return };
    let (land, column) = (leg.land, leg.column(drawing.floor));
    let Place { node, territory, .. } = leg.row(drawing.floor)[column];
    let mut route = world.resource_mut::<Route>();
    route.lands.insert(leg.stretch.first, land);
    route.columns.insert(drawing.floor, column);
    match territory {
        None => draw_in_land(world, drawing, land, node),
        Some(_) => {
            world.insert_resource(Here { land: Some(land), node: Some(node), is_territory: true });
        }
    }
}

/// Makes the floor that is being drawn one of a land's.
pub fn draw_in_land(world: &mut World, drawing: &mut Drawing, land: Id<Land>, node: Id<Node>) {
    world.insert_resource(Here { land: Some(land), node: Some(node), is_territory: false });
    drawing.seed = Seed::from_text(&format!("{}/{land}/{node}", drawing.seed.0));
    (drawing.stand_in, drawing.dressed) = (Some(world.table()[land].layout.clone()), true);
}

/// The land that this floor lies in.
pub fn land_here(world: &World) -> Option<Id<Land>> {
    here(world).land
}

fn seek_territory(world: &mut World, &mut Sought(floor): &mut Sought) {
    let leg = Leg::of(world, floor).filter(|_| !world.resource::<dungeon::Tower>().has_left(floor));
    if let Some(column) =
        leg.and_then(|it| it.row(floor).iter().position(|it| it.territory.is_some()))
    {
        world.resource_mut::<Route>().columns.insert(floor, column);
    }
}

fn announce_on_arrival(world: &mut World, arrived: &mut Arrived) {
    if arrived.turns_away.is_none() && *world.resource::<Asking>() != Asking::AtTheStart {
        announce(world);
    }
}

pub(crate) fn announce(world: &mut World) {
    let Some(id) = own_ground(world) else { return };
    // The land is new if no floor of it that has been made was its own ground.
    let floor = world.resource::<dungeon::Tower>().floor;
    let is_new = Leg::of(world, floor).is_some_and(|leg| {
        (leg.stretch.first..floor).all(|it| leg.row(it)[leg.column(it)].territory.is_some())
    });
    if is_new {
        introduce(world, id);
    }
}

/// Tells the player of a land that they have come to.
pub fn introduce(world: &mut World, id: Id<Land>) {
    let land = world.def(id);
    Event::new("land_entered").about(Subject::of(id, &land.look)).tell(world);
    Event::new("land_rule").about(Subject::new(id.as_str(), &land.rule)).tell(world);
}
