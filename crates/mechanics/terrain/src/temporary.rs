//! Terrain that lasts some turns: fire, steam and floods.

use std::collections::BTreeMap;

use dungeon::{Arrived, Map, NewFloor, Staged, Terrain, change_terrain};
use engine::prelude::*;

use crate::elements::part_at;
use crate::fire;

/// No more turns than this are made up for when the player comes back to a floor.
const LONGEST_ABSENCE: u64 = 300;

/// After statuses have bitten. Fire hurts before it spreads, so it can be stepped out of.
const TERRAIN_AGES: i32 = 17;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Passes>()
        .save_floor_resource::<TemporaryTerrain>("passing_terrain")
        .add_fleeting::<TemporaryTerrain>()
        .add_stage(NewFloor::CLOCKS, |world, _: &mut NewFloor| start_clocks(world))
        .add_stage(Staged::TERRAIN, |world, _: &mut Staged| start_clocks(world))
        .add_stage(Arrived::TERRAIN, catch_up)
        .add_to_phase(Phase::Afflictions, TERRAIN_AGES, let_a_turn_pass);
}

/// On terrain: it does not last. This holds where a map or a breakage has put it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Passes {
    /// How long it lasts.
    pub turns: Count,
    /// What it becomes.
    pub to: Id<Terrain>,
}

impl Part for Passes {
    const NAME: &'static str = "passes";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// What a tile is for now, and what it will be.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Cover {
    pub is: Id<Terrain>,
    pub turns: u32,
    pub then: Id<Terrain>,
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<(Pos, Cover)>", into = "Vec<(Pos, Cover)>")]
struct TemporaryTerrain(BTreeMap<Pos, Cover>);

impl From<Vec<(Pos, Cover)>> for TemporaryTerrain {
    fn from(covers: Vec<(Pos, Cover)>) -> Self {
        Self(covers.into_iter().collect())
    }
}

impl From<TemporaryTerrain> for Vec<(Pos, Cover)> {
    fn from(passing: TemporaryTerrain) -> Self {
        passing.0.into_iter().collect()
    }
}

/// The tiles that will change by themselves.
pub(crate) fn tiles(world: &World) -> impl Iterator<Item = Pos> {
    world.resource::<TemporaryTerrain>().0.keys().copied()
}

/// A tile's cover, unless another mechanic has changed the tile since.
fn cover_at(world: &World, pos: Pos) -> Option<Cover> {
    let cover = *world.resource::<TemporaryTerrain>().0.get(&pos)?;
    (world.resource::<Map>().0.get(pos) == Some(&cover.is)).then_some(cover)
}

/// A cover after which the tile is what it is, or would have become. None for a landmark.
pub(crate) fn covering(
    world: &World,
    pos: Pos,
    is: Id<Terrain>,
    turns: u32,
) -> Option<(Pos, Cover)> {
    let now =
        *world.resource::<Map>().0.get(pos).filter(|&&id| !world.table()[id].is_landmark())?;
    Some((pos, Cover { is, turns, then: cover_at(world, pos).map_or(now, |cover| cover.then) }))
}

/// Changes tiles for a while, and returns them.
pub(crate) fn begin(world: &mut World, covers: Vec<(Pos, Cover)>) -> Vec<Pos> {
    let changes: Vec<_> = covers.iter().map(|&(pos, cover)| (pos, cover.is)).collect();
    world.resource_mut::<TemporaryTerrain>().0.extend(covers);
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
    let mut passing = world.resource_mut::<TemporaryTerrain>();
    passing.0.values_mut().filter(|cover| cover.then == from).for_each(|cover| cover.then = to);
}

/// Ends the covers of these tiles now, and returns those that had one.
pub(crate) fn end(world: &mut World, tiles: &[Pos]) -> Vec<Pos> {
    let ending = |&pos: &Pos| Some((pos, cover_at(world, pos)?.then));
    let changes: Vec<_> = tiles.iter().filter_map(ending).collect();
    tiles.iter().for_each(|pos| _ = world.resource_mut::<TemporaryTerrain>().0.remove(pos));
    replace(world, &changes);
    changes.into_iter().map(|(pos, _)| pos).collect()
}

fn start_clock(world: &mut World, pos: Pos) {
    let is = world.resource::<Map>().0.get(pos).copied();
    if let Some((is, passes)) = is.zip(part_at::<Passes>(world, pos)) {
        let cover = Cover { is, turns: passes.turns.unsigned(), then: passes.to };
        world.resource_mut::<TemporaryTerrain>().0.insert(pos, cover);
    }
}

fn start_clocks(world: &mut World) {
    let (map, table) = (&world.resource::<Map>().0, world.table::<Terrain>());
    let passes = map.map(|&id| table[id].parts.get::<Passes>().is_some());
    passes.tiles().into_iter().for_each(|pos| start_clock(world, pos));
}

/// Counts a turn off every cover, and returns the tiles that caught fire.
fn advance(world: &mut World) -> Vec<Pos> {
    let catching = fire::about_to_catch(world);
    let mut over = Vec::new();
    for (&pos, cover) in &mut world.resource_mut::<TemporaryTerrain>().0 {
        cover.turns = cover.turns.saturating_sub(1);
        over.extend((cover.turns == 0).then_some(pos));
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
