//! What depth does to a level's plan: dark rooms, mazes, hidden doors and traps.

use combat::Status;
use dungeon::{Blueprint, Drawn, Lying, NewFloor, Terrain};
use engine::prelude::*;
use engine::{Bounds, Dice};
use items::{Item, ItemKind};

use crate::layout::{DOORS, Plot};

/// The mark of the dark tiles.
const DARK: &str = "dark";
/// After the lamps of the tower, of which there are none.
const DARKEN: i32 = NewFloor::DARKNESS + 1;

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<LevelRules>()
        .add_stage(Drawn::DRESSING, dress)
        .add_stage(NewFloor::HIDDEN_DOORS, hide_doors)
        .add_stage(NewFloor::TRAPS, lay_traps)
        .add_stage(DARKEN, |world, new: &mut NewFloor| {
            darkness::darken(world, new.marked(DARK).to_vec())
        });
}

/// What a level has. Each chance `per_level` is at most 1.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelRules {
    /// The chance that a room is dark, for each level below the first.
    #[serde(deserialize_with = "engine::share")]
    dark_per_level: Fraction,
    /// The chance that a dark room is a maze.
    #[serde(deserialize_with = "engine::share")]
    maze: Fraction,
    /// The chance that a door may be hidden, for each level below the first.
    #[serde(deserialize_with = "engine::share")]
    hidden_per_level: Fraction,
    /// The chance that such a door is.
    #[serde(deserialize_with = "engine::share")]
    hidden_door: Fraction,
    /// The traps.
    traps: Traps,
    /// The chance that a room has a heap of gold.
    #[serde(deserialize_with = "engine::share")]
    pub room_gold: Fraction,
    /// The chance that a room with gold has a monster.
    #[serde(deserialize_with = "engine::share")]
    pub monster_with_gold: Fraction,
    /// The same for any other room.
    #[serde(deserialize_with = "engine::share")]
    pub monster_without: Fraction,
    /// How many times an item is rolled for.
    pub item_tries: content::Number<0, 100>,
    /// The chance of each try.
    #[serde(deserialize_with = "engine::share")]
    pub item_chance: Fraction,
    /// What is added to a level that must have food.
    pub food: Id<ItemKind>,
    /// Of this many levels in a row, one has food.
    pub food_within: Count,
    /// The room that is full of items and monsters.
    pub treasure_room: TreasureRoom,
}

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Traps {
    /// The chance that a level has any, for each level of depth.
    #[serde(deserialize_with = "engine::share")]
    per_level: Fraction,
    /// It has from 1 to its depth divided by this.
    levels_for_each: Count,
    /// Each is one of these, evenly.
    kinds: Vec<Id<Terrain>>,
}

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TreasureRoom {
    /// The chance that a level has one.
    #[serde(deserialize_with = "engine::share")]
    pub chance: Fraction,
    /// Its fewest and its most items, as far as there is room.
    pub items: Bounds<50>,
    /// How many more monsters than items it has. They are those of the next level.
    pub more_guards: content::Number<0, 50>,
    /// The status that they have.
    pub guards: Id<Status>,
}

impl Settings for LevelRules {
    const SECTION: &'static str = "levels";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let other = self.traps.kinds.iter().find(|&&id| !traps::is_trap(&content.table()[id]));
        other.map_or(Ok(()), |id| Err(text!("not-a-trap", id = id.as_str())))
    }
}

fn times(chance: Fraction, levels: u32) -> Fraction {
    chance * Fraction::ratio(levels as i32, 1)
}

fn dress(world: &mut World, drawn: &mut Drawn) {
    let (rules, mut dice) = (world.settings::<LevelRules>(), drawn.dice("rooms"));
    let (plan, mut dark) = (&mut drawn.blueprint, Vec::new());
    for room in 0..plan.rooms.len() {
        if dice.chance(times(rules.dark_per_level, drawn.floor - 1)) {
            let plot = Plot::of(&plan.rooms[room]);
            dark.extend(plot.with_walls().tiles());
            if dice.chance(rules.maze) {
                make_maze(plan, room, plot, &mut dice);
            }
        }
    }
    plan.marks.insert(DARK.into(), dark);
    let mut taken = None;
    for mark in [Blueprint::EXIT, Blueprint::ENTRANCE] {
        let room = dice.pick(&plan.rooms).map_or(&[][..], Vec::as_slice);
        taken = dice
            .pick(&Vec::from_iter(room.iter().copied().filter(|&it| Some(it) != taken)))
            .copied();
        plan.marks.entry(mark.into()).or_insert_with(|| Vec::from_iter(taken));
    }
}

/// A maze is passages in the rock, with no walls or doors. It takes its terrain from around the room.
fn make_maze(plan: &mut Blueprint, room: usize, plot: Plot, dice: &mut Dice) {
    let (outer, all_doors) =
        (Vec::from_iter(plot.with_walls().tiles()), plan.marks.entry(DOORS.into()).or_default());
    let doors = Vec::from_iter(all_doors.extract_if(.., |door| outer.contains(door)));
    let outside = doors.iter().flat_map(|door| door.sides()).find(|tile| !outer.contains(tile));
    let at = |tile: Pos| plan.terrain.get(tile).copied();
    let Some((passage, rock)) = outside.and_then(at).zip(at(Pos::default())) else { return };
    let open = crate::maze::carve(plot, &doors, dice);
    for tile in outer {
        plan.terrain
            .set(tile, if open.contains(&tile) || doors.contains(&tile) { passage } else { rock });
    }
    plan.rooms[room] = open.into_iter().collect();
}

fn hide_doors(world: &mut World, new: &mut NewFloor) {
    let (rules, mut dice) = (world.settings::<LevelRules>(), new.dice("hidden_doors"));
    let chance =
        times(rules.hidden_per_level, new.floor - 1).min(Fraction::ONE) * rules.hidden_door;
    let map = &world.resource::<dungeon::Map>().0;
    let is_wall = |id: &&Id<Terrain>| !world.table()[**id].walkable;
    let disguised = |&door: &Pos| {
        Some((door, *map.get(door)?, *door.sides().filter_map(|it| map.get(it)).find(is_wall)?))
    };
    let hidden = Vec::from_iter(
        new.marked(DOORS).iter().filter(|_| dice.chance(chance)).filter_map(disguised),
    );
    dungeon::change_terrain(
        world,
        &Vec::from_iter(hidden.iter().map(|&(door, _, wall)| (door, wall))),
    );
    for (pos, door, _) in hidden {
        if traps::hide(world, vec![(pos, door)]).is_err() {
            dungeon::change_terrain(world, &[(pos, door)]);
        }
    }
}

fn lay_traps(world: &mut World, new: &mut NewFloor) {
    let (rules, mut dice) = (world.settings::<LevelRules>(), new.dice("traps"));
    if !dice.chance(times(rules.traps.per_level, new.floor)) {
        return;
    }
    let things =
        world.resource::<Lying<Item>>().all().map(|(pos, _)| pos).chain(treasure::all_heaps(world));
    // On a doorstep, a trap that has been found could not be walked round.
    let taken =
        Vec::from_iter(things.chain(new.marked(DOORS).iter().flat_map(|door| door.sides())));
    let is_bare = |tile: &Pos| {
        !taken.contains(tile) && dungeon::terrain_at(world, *tile).is_some_and(|it| !it.passage)
    };
    let mut sites = Vec::from_iter(new.open_tiles(world).into_iter().filter(is_bare));
    for _ in 0..dice.roll(1..=new.floor as i32 / rules.traps.levels_for_each.get()) {
        let Some((&tile, &kind)) = dice.pick(&sites).zip(dice.pick(&rules.traps.kinds)) else {
            return;
        };
        // Nor may two together bar a narrow room.
        sites.retain(|site| site.steps_to(tile) > 1);
        // It cannot fail: a site is plain ground, and hides nothing.
        _ = traps::hide(world, vec![(tile, kind)]);
    }
}
