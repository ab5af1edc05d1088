//! Doors, pools, dry patches and furniture for the floors that the tower draws itself.

use dungeon::{Blueprint, Drawn, Terrain};
use engine::prelude::*;
use engine::{Dice, Grid};

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<Dressing>().add_stage(Drawn::DRESSING, dress);
}

/// What the floors get that are no territory, and lie in no land.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Dressing {
    /// The terrain of a closed door.
    door: Id<Terrain>,
    /// The share of doorways that have one.
    #[serde(deserialize_with = "engine::share")]
    doors: Fraction,
    /// Blots of other ground, each in a room of its own.
    patches: Vec<Patch>,
}

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Patch {
    /// The ground, which must be walkable.
    terrain: Id<Terrain>,
    /// The fewest and the most on a floor.
    count: engine::Bounds<20>,
    /// The least and the greatest size.
    tiles: engine::Bounds<200>,
    /// Furniture for the corners of that room, the nearest first.
    #[serde(default)]
    corners: Vec<Id<Terrain>>,
}

impl Settings for Dressing {
    const SECTION: &'static str = "dressing";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let table = content.table::<Terrain>();
        let mut ground = self.patches.iter().map(|patch| patch.terrain).chain([self.door]);
        let mut furniture = self.patches.iter().flat_map(|patch| &patch.corners);
        if let Some(id) = ground.find(|&id| !table[id].is_ground()) {
            Err(text!("patch-unfit", id = id.as_str()))
        } else if let Some(id) = furniture.find(|&&id| table[id].is_landmark()) {
            Err(text!("corner-unfit", id = id.as_str()))
        } else {
            Ok(())
        }
    }
}

fn dress(world: &mut World, drawn: &mut Drawn) {
    if drawn.own_layout || drawn.dressed {
        return;
    }
    let (rules, table) = (world.settings::<Dressing>(), world.table::<Terrain>());
    let (mut dice, plan) = (drawn.dice("dressing"), &mut drawn.blueprint);
    let mut open = plan.terrain.map(|&id| table[id].walkable);
    // The tiles that may still be changed.
    let mut free = open.clone();
    plan.marks.values().flatten().for_each(|&tile| free.set(tile, false));
    let mut doors: Vec<Pos> = Vec::new();
    for tile in doorways(plan, &open) {
        let crowded = tile.disc(2).any(|near| plan.terrain.get(near) == Some(&rules.door));
        if free.has(tile) && !crowded && dice.chance(rules.doors) {
            plan.terrain.set(tile, rules.door);
            doors.push(tile);
        }
    }
    plan.reserve(doors);
    let mut rooms: Vec<usize> = (0..plan.rooms.len()).collect();
    dice.shuffle(&mut rooms);
    for patch in &rules.patches {
        for _ in 0..dice.roll_within(patch.count) {
            let Some(room) = rooms.pop().map(|index| &mut plan.rooms[index]) else { return };
            // It starts under its first piece of furniture, which can then light or wet it.
            let corner =
                |&it: &Pos| !patch.corners.is_empty() && free.has(it) && is_corner(&open, it);
            let corners: Vec<Pos> = room.iter().copied().filter(corner).collect();
            let start = dice.pick(if corners.is_empty() { room } else { &corners }).copied();
            let tiles = grow(room, &free, start, dice.roll_within(patch.tiles), &mut dice);
            tiles.iter().for_each(|&tile| plan.terrain.set(tile, patch.terrain));
            for &furniture in &patch.corners {
                let gap = |tile: &Pos| tiles.iter().map(|it| it.distance_squared(*tile)).min();
                let corners =
                    room.iter().copied().filter(|&it| free.has(it) && is_corner(&open, it));
                let Some(corner) = corners.min_by_key(gap) else { break };
                plan.terrain.set(corner, furniture);
                open.set(corner, false);
                corner.disc(1).for_each(|tile| free.set(tile, false));
                room.retain(|&tile| tile != corner);
            }
        }
    }
}

/// The tiles just outside a room that have a wall on either hand.
fn doorways(plan: &Blueprint, open: &Grid<bool>) -> Vec<Pos> {
    let mut indoors = open.map(|_| false);
    plan.rooms.iter().flatten().for_each(|&tile| indoors.set(tile, true));
    let leads_in = |tile: Pos, along: Pos| {
        let across = Pos::new(along.y, along.x);
        let ends = [tile + along, tile - along];
        ends.iter().all(|&end| open.has(end))
            && ends.iter().any(|&end| indoors.has(end))
            && !(open.has(tile + across) || open.has(tile - across))
    };
    let hallways = open.positions().filter(|&tile| open.has(tile) && !indoors.has(tile));
    hallways.filter(|&it| leads_in(it, Pos::new(1, 0)) || leads_in(it, Pos::new(0, 1))).collect()
}

/// A blot of tiles inside a room.
fn grow(
    room: &[Pos],
    free: &Grid<bool>,
    start: Option<Pos>,
    size: i32,
    dice: &mut Dice,
) -> Vec<Pos> {
    let mut left = free.map(|_| false);
    room.iter().for_each(|&tile| left.set(tile, free.has(tile)));
    let (mut tiles, mut edge) = (Vec::new(), Vec::from_iter(start));
    while !edge.is_empty() && tiles.len() < size as usize {
        let tile = edge.swap_remove(dice.roll(0..=edge.len() as i32 - 1) as usize);
        if left.has(tile) {
            left.set(tile, false);
            tiles.push(tile);
            edge.extend(tile.sides());
        }
    }
    tiles
}

/// Whether a tile has only two ways out, which meet again beyond it, so that it can be blocked.
fn is_corner(open: &Grid<bool>, tile: Pos) -> bool {
    let mut ways = tile.sides().filter(|&next| open.has(next));
    match (ways.next(), ways.next(), ways.next()) {
        (Some(a), Some(b), None) => a + b - tile != tile && open.has(a + b - tile),
        _ => false,
    }
}
