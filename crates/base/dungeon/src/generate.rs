//! Making a floor: a layout, its stairs, then whatever the other mechanics put on it.

mod corridors;
mod drawing;
mod rooms;
mod shapes;

use std::collections::BTreeMap;
use std::sync::Arc;

use content::Family;
use engine::prelude::*;
use engine::{Dice, Grid, Seed};

use crate::{Map, Terrain, TowerRules, Way, distances, lay_floor};

pub(crate) fn plugin(app: &mut App) {
    app.schema().add_member::<dyn Layout, rooms::Rooms>("Rooms", |it| Arc::new(it));
    app.schema().add_member::<dyn Layout, drawing::HandDrawn>("Drawn", |it| Arc::new(it));
}

/// A way of drawing floors, named by the tower's `layout`.
#[content::documented]
pub trait Layout: Send + Sync {
    /// Draws a floor whose walkable tiles are all connected.
    fn draw(&self, dice: &mut Dice) -> Blueprint;

    /// Finds faults in its settings.
    fn check(&self, content: &Content) -> Result<(), Text>;
}

impl Family for dyn Layout {
    const NOUN: &'static str = "layout";
}

/// A floor before anything is put on it.
pub struct Blueprint {
    /// The terrain.
    pub terrain: Grid<Id<Terrain>>,
    /// The walkable tiles of each room.
    pub rooms: Vec<Vec<Pos>>,
    /// Places by name, for whoever furnishes the floor.
    pub marks: BTreeMap<String, Vec<Pos>>,
}

impl Blueprint {
    /// The mark of the tiles of which one is the way in. Without it, any clear tile may be.
    pub const ENTRANCE: &str = "entrance";
    /// The mark of the tiles of which one is the way on. Without it, that lies far from the way in.
    pub const EXIT: &str = "exit";
    /// The mark of the tiles on which the floor's bosses wait.
    pub const BOSS: &str = "boss";
    /// The mark of the tiles that get no ordinary spawn, landmark or set piece.
    pub const RESERVED: &str = "reserved";
    /// The mark of the tiles, walls too, through which nothing may be built or dug.
    pub const FIXED: &str = "fixed";
}

/// Work done before a floor is drawn, which may give it a layout of its own.
pub struct Drawing {
    /// Its number. A stage may give that of another floor, whose contents this one then has.
    pub floor: u32,
    /// None for the tower's.
    pub layout: Option<Named<dyn Layout>>,
    /// What stands in for the tower's, on a floor that is still dressed as one of the tower's own.
    pub stand_in: Option<Named<dyn Layout>>,
    /// Whether the stand-in lays its own doors and ground, and needs no dressing.
    pub dressed: bool,
    /// What all the floor's dice follow from. A stage changes it to tell apart floors of one number.
    pub seed: Seed,
}

impl Drawing {
    /// It is settled which of the floors of this number is made.
    pub const PLACE: i32 = -10;
    /// A special floor gets its own layout.
    pub const OWN_LAYOUT: i32 = 0;
    /// An ordinary floor gets a layout that stands in for the tower's.
    pub const STAND_IN: i32 = 61;
}

/// Work done on a blueprint before it is laid.
pub struct Drawn {
    /// Its number.
    pub floor: u32,
    /// Its walkable tiles must stay connected.
    pub blueprint: Blueprint,
    /// Whether it was drawn by another layout than the tower's, or one that stands in for that.
    pub own_layout: bool,
    /// Whether it has its doors and ground already.
    pub dressed: bool,
    seed: Seed,
}

impl Drawn {
    /// Rooms are built on to it.
    pub const ANNEXES: i32 = 50;
    /// Set pieces are fitted into the rooms.
    pub const SET_PIECES: i32 = 107;
    /// Doors and other terrain dress the floor.
    pub const DRESSING: i32 = 157;
    /// Secret rooms and ways are dug.
    pub const SECRETS: i32 = 261;

    /// A stream for one purpose on this floor, the same however the player got here.
    pub fn dice(&self, purpose: &str) -> Dice {
        floor_dice(self.seed, purpose, self.floor)
    }
}

/// Work done on a floor that a scenario has laid out, once all its units stand.
pub struct Staged;

impl Staged {
    /// Units take note of each other.
    pub const UNITS: i32 = 43;
    /// Terrain that changes with time starts its clocks.
    pub const TERRAIN: i32 = 57;
    /// Units that pose as something else hide.
    pub const DISGUISES: i32 = 81;
    /// A unit's own gauges are filled.
    pub const GAUGES: i32 = 171;
}

/// Work done on a floor that has its terrain and stairs.
pub struct NewFloor {
    /// Its number.
    pub floor: u32,
    /// Where a player who comes down arrives.
    pub entrance: Pos,
    /// Where the way on is, or would be on the last floor.
    pub exit: Pos,
    /// The walkable tiles of each room.
    pub rooms: Vec<Vec<Pos>>,
    /// The blueprint's places by name.
    pub marks: BTreeMap<String, Vec<Pos>>,
    /// The share of the ordinary spawns that it gets.
    pub crowd: Fraction,
    seed: Seed,
    /// Where a landmark would still block nothing.
    sites: Vec<Pos>,
}

impl NewFloor {
    /// The floor's share of the ordinary spawns is set.
    pub const CROWD: i32 = 0;
    /// Landmarks, such as a shop, take their sites. No unit stands on the floor yet.
    pub const LANDMARKS: i32 = 20;
    /// Bosses take their places.
    pub const BOSSES: i32 = 100;
    /// A special floor's own units and things are placed.
    pub const FIXTURES: i32 = 143;
    /// Set pieces are furnished.
    pub const SET_PIECES: i32 = 157;
    /// Units that the player has met on earlier floors are placed.
    pub const VISITORS: i32 = 161;
    /// The spawn table fills the floor.
    pub const SPAWNS: i32 = 200;
    /// Groups of enemies are placed.
    pub const GROUPS: i32 = 207;
    /// Single enemies that the spawn table does not list are placed.
    pub const LONERS: i32 = 213;
    /// Every unit now stands, and may be given a habit.
    pub const HABITS: i32 = 217;
    /// Food is laid out.
    pub const FOOD: i32 = 931;
    /// Items are scattered.
    pub const LOOT: i32 = 932;
    /// Coins are scattered.
    pub const COINS: i32 = 933;
    /// Secret doors are walled up.
    pub const HIDDEN_DOORS: i32 = 941;
    /// Traps are laid.
    pub const TRAPS: i32 = 942;
    /// Parts of the floor are darkened.
    pub const DARKNESS: i32 = 943;
    /// The floor is finished, and terrain that changes with time starts its clocks.
    pub const CLOCKS: i32 = 957;

    /// A stream for one purpose on this floor, the same however the player got here.
    pub fn dice(&self, purpose: &str) -> Dice {
        floor_dice(self.seed, purpose, self.floor)
    }

    /// The tiles with a mark.
    pub fn marked(&self, name: &str) -> &[Pos] {
        self.marks.get(name).map_or(&[], Vec::as_slice)
    }

    /// Where an ordinary spawn may start: walkable, unreserved, and no landmark.
    pub fn plain_tiles(&self, world: &World) -> Vec<Pos> {
        plain_ground(world, self.marked(Blueprint::RESERVED)).tiles()
    }

    /// Puts a walkable landmark where it blocks no way through, and beside no other.
    pub fn add_landmark(&mut self, world: &mut World, terrain: Id<Terrain>, dice: &mut Dice) {
        if let Some(&tile) = dice.pick(&self.sites) {
            world.resource_mut::<Map>().0.set(tile, terrain);
            self.sites.retain(|&site| !site.within(1, tile));
        }
    }
}

fn plain_ground(world: &World, reserved: &[Pos]) -> Grid<bool> {
    let table = world.table::<Terrain>();
    let mut plain = world.resource::<Map>().0.map(|&id| table[id].walkable && !table[id].feature);
    reserved.iter().for_each(|&tile| plain.set(tile, false));
    plain
}

/// The tiles with plain ground all around, where a landmark cannot block a way through.
fn clear_tiles(world: &World, reserved: &[Pos]) -> Vec<Pos> {
    plain_ground(world, reserved).interior().tiles()
}

/// Makes a floor and returns its entrance.
pub(crate) fn generate(world: &mut World, floor: u32) -> Pos {
    let rules = world.settings::<TowerRules>();
    let seed = *world.resource::<Seed>();
    let [up, down] =
        [Way::Up, Way::Down].map(|way| crate::mode(world).next_floor(world, floor, way));
    let Drawing { floor, layout, stand_in, dressed, seed } =
        run_stages(world, Drawing { floor, layout: None, stand_in: None, dressed: false, seed });
    let mut tower = world.resource_mut::<crate::Tower>();
    tower.drawn_as = Some(floor).filter(|&it| it != tower.floor);
    let (mut dice, own_layout) = (floor_dice(seed, "layout", floor), layout.is_some());
    let blueprint = layout.as_ref().or(stand_in.as_ref()).unwrap_or(&rules.layout).draw(&mut dice);
    let drawn = run_stages(world, Drawn { floor, blueprint, own_layout, dressed, seed });
    let Blueprint { terrain, rooms, marks } = drawn.blueprint;
    lay_floor(world, terrain);
    let marked = |name| marks.get(name).map(Vec::as_slice).filter(|tiles| !tiles.is_empty());
    let mut sites = clear_tiles(world, marked(Blueprint::RESERVED).unwrap_or_default());
    if sites.len() < 2 {
        sites = rooms.concat();
    }
    let entrance =
        dice.pick(marked(Blueprint::ENTRANCE).unwrap_or(&sites)).copied().unwrap_or_default();
    sites.retain(|&site| !site.within(1, entrance));
    // The way on lies in the farthest fifth of the floor.
    let steps = distances(world, entrance);
    sites.sort_by_cached_key(|&tile| std::cmp::Reverse(steps.to(tile)));
    let far = &sites[..sites.len().div_ceil(5)];
    let exit = dice.pick(marked(Blueprint::EXIT).unwrap_or(far)).copied().unwrap_or(entrance);
    sites.retain(|&site| !site.within(1, exit));

    let map = &mut world.resource_mut::<Map>().0;
    if let Some(stairs) = up.and(rules.stairs_up) {
        map.set(entrance, stairs);
    }
    if down.is_some() {
        map.set(exit, rules.stairs_down);
    }
    run_stages(
        world,
        NewFloor { floor, entrance, exit, rooms, marks, crowd: Fraction::ONE, seed, sites },
    );
    entrance
}

fn floor_dice(seed: Seed, purpose: &str, floor: u32) -> Dice {
    Dice::new(seed, &format!("{purpose}/{floor}"))
}
