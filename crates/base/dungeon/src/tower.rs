//! The floors of a run. Only the current one is entities; the others are stored snapshots.

use std::collections::BTreeMap;

use content::Number;
use engine::prelude::*;
use engine::snapshot::{self, Restored, Snapshot};
use engine::{Clock, Position, Roster};

use crate::{Layout, Map, Terrain, Way, generate, nearest_open, occupant, place};

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<TowerRules>().save_resource::<Tower>("tower").keep_secret::<Tower>();
}

/// The tower as a whole.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TowerRules {
    /// How many floors it has. The last holds the gate that wins the run.
    pub floors: Number<1, 100>,
    /// How many tiles anyone can see.
    pub sight: Number<1, 32>,
    /// How each floor is drawn.
    pub(crate) layout: Named<dyn Layout>,
    /// The terrain of the way back. Without it a floor has one staircase, which `stairs` and `stairs up`
    /// take and a step does not, and the player arrives elsewhere.
    #[serde(default)]
    pub(crate) stairs_up: Option<Id<Terrain>>,
    /// The terrain of the way on.
    pub stairs_down: Id<Terrain>,
    /// Whether a diagonal step or strike may pass a wall; true if left out.
    #[serde(default = "yes")]
    pub cut_corners: bool,
}

fn yes() -> bool {
    true
}

impl TowerRules {
    /// Whether the same staircase leads both ways.
    pub fn has_one_staircase(&self) -> bool {
        self.stairs_up.is_none()
    }
}

impl Settings for TowerRules {
    const SECTION: &'static str = "tower";

    fn check(&self, content: &Content) -> Result<(), impl Into<Text>> {
        let terrain = content.table::<Terrain>();
        let leads = |id, way| terrain[id].walkable && terrain[id].leads == Some(way);
        if !(self.stairs_up.is_none_or(|id| leads(id, Way::Up))
            && leads(self.stairs_down, Way::Down))
        {
            return Err(text!("stairs-are-no-stairs"));
        }
        self.layout.check(content)
    }
}

/// Where the player is, and the floors left behind.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub struct Tower {
    /// The current floor, from 1.
    pub floor: u32,
    stored: BTreeMap<u32, StoredFloor>,
    /// The floor that the current one was [drawn as](crate::Drawing::floor), if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) drawn_as: Option<u32>,
}

/// How many floors past the tower's last one the player is.
pub fn depth_beyond(world: &World) -> u32 {
    let last = world.settings::<TowerRules>().floors.unsigned();
    world.resource::<Tower>().floor.saturating_sub(last)
}

impl Tower {
    /// The floor whose kinds of enemy and of room the current one has.
    pub fn likeness(&self) -> u32 {
        self.drawn_as.unwrap_or(self.floor)
    }

    /// Drops the floors that the player has left, for a run that cannot go back to them.
    pub fn forget_floors(&mut self) {
        self.stored.clear();
    }

    /// Whether the player has been on a floor and left it.
    pub fn has_left(&self, floor: u32) -> bool {
        self.stored.contains_key(&floor)
    }

    /// The floors that the player has left.
    pub fn stored_floors(&self) -> impl Iterator<Item = &Snapshot> {
        self.stored.values().map(|floor| &floor.snapshot)
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredFloor {
    left_on_turn: u64,
    snapshot: Snapshot,
}

/// Who takes the stairs? The player's units are first, and answers add the rest.
pub struct Departing(pub Vec<Entity>);

impl Departing {
    /// The player's allies follow.
    pub const ALLIES: i32 = 0;
    /// Enemies that hunt the player from floor to floor follow.
    pub const PURSUERS: i32 = 163;
}

/// Does a traveller come later? It is then left off the new floor, and a stage of [`Arrived`] must
/// take it away.
pub struct Straggles(pub Entity, pub bool);

/// Work done once the travellers stand on a floor.
pub struct Arrived {
    /// Those who came with the player, and the player.
    pub travellers: Vec<Entity>,
    /// The turns since the player left it; none on a first visit.
    pub turns_away: Option<u64>,
}

impl Arrived {
    /// The floor's units regain what they would have while the player was away.
    pub const RECOVERY: i32 = 0;
    /// Attacks that were announced before the player left are dropped.
    pub const TELEGRAPHS: i32 = 50;
    /// Terrain that changes with time catches up.
    pub const TERRAIN: i32 = 57;
    /// A special floor is announced.
    pub const ANNOUNCEMENT: i32 = 60;
    /// The floor's gate is announced.
    pub const GATE: i32 = 100;
    /// Enemies that follow the player from floor to floor get ready.
    pub const PURSUERS: i32 = 163;
    /// Statuses that last for one floor end.
    pub const STATUSES: i32 = 181;
}

/// Work done before the first floor of a new run is made. A scenario has none.
pub struct SettingOut {
    /// That floor's number.
    pub floor: u32,
}

/// Generates the floor that a run begins on, and puts the player at its entrance.
pub fn begin_on_new_floor(world: &mut World, floor: u32) {
    run_stages(world, SettingOut { floor });
    enter(world, floor, None, world.players().to_vec());
}

/// Throws the current floor away, and puts the player at the entrance of one that is made anew.
pub fn remake_floor(world: &mut World) {
    let travellers = ask(world, Departing(world.players().to_vec())).0;
    snapshot::take_floor(world, &travellers);
    enter(world, world.resource::<Tower>().floor, None, travellers);
}

/// Takes the player, and whoever follows, to the next floor up or down.
pub fn travel(world: &mut World, way: Way) {
    let from = world.resource::<Tower>().floor;
    if let Some(floor) = crate::mode(world).next_floor(world, from, way) {
        move_to(world, floor, Some(way));
    }
}

/// Takes them to any other floor: to its entrance if it is new, and otherwise to its stairs.
pub fn leap_to(world: &mut World, floor: u32) {
    let tower = world.resource::<Tower>();
    let way = if floor < tower.floor { Way::Up } else { Way::Down };
    move_to(world, floor, tower.has_left(floor).then_some(way));
}

fn move_to(world: &mut World, floor: u32, way: Option<Way>) {
    let mut travellers = ask(world, Departing(world.players().to_vec())).0;
    travellers.retain(|&unit| !crate::is_large(world, unit));
    let snapshot = snapshot::take_floor(world, &travellers);
    let left_on_turn = world.resource::<Clock>().turn;
    let mut tower = world.resource_mut::<Tower>();
    let from = tower.floor;
    tower.stored.insert(from, StoredFloor { left_on_turn, snapshot });
    enter(world, floor, way, travellers);
}

fn enter(world: &mut World, floor: u32, way: Option<Way>, travellers: Vec<Entity>) {
    // Off the map, they are in nobody's way while the floor is rebuilt.
    for &unit in &travellers {
        world.entity_mut(unit).insert(Position(Pos::new(-1, -1)));
    }
    let mut tower = world.resource_mut::<Tower>();
    (tower.floor, tower.drawn_as) = (floor, None);
    let stored = tower.stored.remove(&floor);
    let empty = Snapshot::default();
    snapshot::put_floor(world, stored.as_ref().map_or(&empty, |it| &it.snapshot))
        .expect("a stored floor was written by this run");
    let entrance = if stored.is_some() {
        run_stages(world, Restored);
        None
    } else {
        Some(generate::generate(world, floor))
    };

    let (map, terrain) = (&world.resource::<Map>().0, world.table::<Terrain>());
    let has_one = world.settings::<TowerRules>().has_one_staircase();
    let stair = way.filter(|_| !has_one || entrance.is_none()).and_then(|way| {
        let leads_back = |id: Id<Terrain>| terrain[id].leads.is_some_and(|leads| leads != way);
        map.positions().zip(map.cells()).find(|&(_, &id)| leads_back(id)).map(|(pos, _)| pos)
    });
    // A scenario's floor may have no stairs.
    let anywhere = || world.resource::<Map>().0.positions().find(|&it| crate::is_open(world, it));
    let tile = stair.or(entrance).or_else(anywhere).unwrap_or_default();
    land(world, &travellers, tile);

    let turns_away = stored.map(|it| world.resource::<Clock>().turn - it.left_on_turn);
    let (down, up) = (way == Some(Way::Down), way == Some(Way::Up));
    Event::new("arrived").with("floor", floor).with("down", down).with("up", up).tell(world);
    run_stages(world, Arrived { travellers, turns_away });
}

fn land(world: &mut World, travellers: &[Entity], stair: Pos) {
    if let (Some(squatter), Some(aside)) = (occupant(world, stair), nearest_open(world, stair)) {
        place(world, squatter, aside);
    }
    place(world, travellers[0], stair);
    for &follower in &travellers[1..] {
        if ask(world, Straggles(follower, false)).1 {
            continue;
        }
        match nearest_open(world, stair) {
            Some(tile) => _ = place(world, follower, tile),
            None => world.resource_mut::<Roster>().remove(follower),
        }
    }
}
