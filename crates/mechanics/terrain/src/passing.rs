//! Terrain that lasts some turns: fire, steam and floods.

use std::collections::BTreeMap;

use dungeon::{Arrived, Map, NewFloor, Staged, Terrain, change_terrain};
use engine::prelude::*;

use crate::elements::{is_landmark, part_at};
use crate::fire;

/// No more turns than this are made up for when the player comes back to a floor.
const LONGEST_ABSENCE: u64 = 300;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Passes>()
        .save_floor_resource::<Passing>("passing_terrain")
        .add_stage(957, |world, _: &mut NewFloor| start_clocks(world))
        .add_stage(57, |world, _: &mut Staged| start_clocks(world))
        .add_stage(57, catch_up)
        // After the player's action, and before the spread: fire that arrives can be stepped out of.
        .add_to_phase(Phase::Afflictions, 17, let_a_turn_pass);
}

/// On terrain: what becomes of it where nothing else has said.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Passes {
    pub turns: Count,
    pub to: Id<Terrain>,
}

impl Part for Passes {
    const NAME: &'static str = "passes";
}

/// What a tile is for now, and what it will be.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Spell {
    pub is: Id<Terrain>,
    pub turns: u32,
    pub then: Id<Terrain>,
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<(Pos, Spell)>", into = "Vec<(Pos, Spell)>")]
struct Passing(BTreeMap<Pos, Spell>);

impl From<Vec<(Pos, Spell)>> for Passing {
    fn from(spells: Vec<(Pos, Spell)>) -> Self {
        Self(spells.into_iter().collect())
    }
}

impl From<Passing> for Vec<(Pos, Spell)> {
    fn from(passing: Passing) -> Self {
        passing.0.into_iter().collect()
    }
}

/// The tiles that will change by themselves.
pub(crate) fn tiles(world: &World) -> impl Iterator<Item = Pos> {
    world.resource::<Passing>().0.keys().copied()
}

/// A tile's spell, unless another mechanic has changed the tile since.
fn spell_at(world: &World, pos: Pos) -> Option<Spell> {
    let spell = *world.resource::<Passing>().0.get(&pos)?;
    (world.resource::<Map>().0.get(pos) == Some(&spell.is)).then_some(spell)
}

/// A spell after which the tile is what it is, or would have become. None for a landmark.
pub(crate) fn covering(
    world: &World,
    pos: Pos,
    is: Id<Terrain>,
    turns: u32,
) -> Option<(Pos, Spell)> {
    let now =
        *world.resource::<Map>().0.get(pos).filter(|&&id| !is_landmark(&world.table()[id]))?;
    Some((pos, Spell { is, turns, then: spell_at(world, pos).map_or(now, |spell| spell.then) }))
}

/// Changes tiles for a while, and returns them.
pub(crate) fn begin(world: &mut World, spells: Vec<(Pos, Spell)>) -> Vec<Pos> {
    let changes: Vec<_> = spells.iter().map(|&(pos, spell)| (pos, spell.is)).collect();
    world.resource_mut::<Passing>().0.extend(spells);
    change_terrain(world, &changes);
    changes.into_iter().map(|(pos, _)| pos).collect()
}

/// Changes tiles for good, unless their new terrain passes.
pub(crate) fn replace(world: &mut World, changes: &[(Pos, Id<Terrain>)]) {
    change_terrain(world, changes);
    changes.iter().for_each(|&(pos, _)| start_clock(world, pos));
}

/// Makes the tiles that would turn back into one terrain turn into another.
pub fn change_beneath(world: &mut World, from: Id<Terrain>, to: Id<Terrain>) {
    let mut passing = world.resource_mut::<Passing>();
    passing.0.values_mut().filter(|spell| spell.then == from).for_each(|spell| spell.then = to);
}

/// Ends the spells of these tiles now, and returns those that had one.
pub(crate) fn end(world: &mut World, tiles: &[Pos]) -> Vec<Pos> {
    let ending = |&pos: &Pos| Some((pos, spell_at(world, pos)?.then));
    let changes: Vec<_> = tiles.iter().filter_map(ending).collect();
    tiles.iter().for_each(|pos| _ = world.resource_mut::<Passing>().0.remove(pos));
    replace(world, &changes);
    changes.into_iter().map(|(pos, _)| pos).collect()
}

fn start_clock(world: &mut World, pos: Pos) {
    let is = world.resource::<Map>().0.get(pos).copied();
    if let Some((is, passes)) = is.zip(part_at::<Passes>(world, pos)) {
        let spell = Spell { is, turns: passes.turns.unsigned(), then: passes.to };
        world.resource_mut::<Passing>().0.insert(pos, spell);
    }
}

fn start_clocks(world: &mut World) {
    let (map, table) = (&world.resource::<Map>().0, world.table::<Terrain>());
    let passes = map.map(|&id| table[id].parts.get::<Passes>().is_some());
    passes.positions().filter(|&pos| passes.has(pos)).for_each(|pos| start_clock(world, pos));
}

/// Counts a turn off every spell, and returns the tiles that caught fire.
fn advance(world: &mut World) -> Vec<Pos> {
    let catching = fire::about_to_catch(world);
    let mut over = Vec::new();
    for (&pos, spell) in &mut world.resource_mut::<Passing>().0 {
        spell.turns = spell.turns.saturating_sub(1);
        over.extend((spell.turns == 0).then_some(pos));
    }
    end(world, &over);
    fire::kindle(world, &catching, 0)
}

fn let_a_turn_pass(world: &mut World) {
    if tiles(world).next().is_some() {
        fire::scorch(world);
        let caught = advance(world);
        crate::appearance::report(world, "fire_spread", caught);
    }
}

fn catch_up(world: &mut World, arrived: &mut Arrived) {
    for _ in 0..arrived.turns_away.unwrap_or(0).min(LONGEST_ABSENCE) {
        if tiles(world).next().is_none() {
            break;
        }
        advance(world);
    }
}
