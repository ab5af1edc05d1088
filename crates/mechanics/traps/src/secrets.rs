//! Hidden doors and traps, and their tells.
//!
//! The map holds only what a secret looks like: wall for a door and all that lies behind it, and
//! ground for a trap. So whatever reads the map can give nothing away.

mod digging;
mod placing;
mod searching;

use content::Number;
use dungeon::{Lying, Terrain};
use engine::prelude::*;
use telegraphs::Sign;

pub use searching::would_search;

use crate::is_trap;

pub(crate) fn plugin(app: &mut App) {
    app.save_floor_resource::<Secrets>("secrets").keep_secret::<Secrets>();
}

pub(crate) fn with_tells(app: &mut App) {
    app.add_settings::<SecretRules>().add_plugins((
        digging::plugin,
        placing::plugin,
        searching::plugin,
    ));
}

pub(crate) fn has_tells(world: &World) -> bool {
    world.content().has_settings::<SecretRules>()
}

fn signs(world: &World) -> Option<&Lying<Id<Sign>>> {
    world.get_resource().filter(|_| has_tells(world))
}

/// The hidden doors and traps of the floors that are no territory.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SecretRules {
    /// How far `search` reaches, over the tiles in sight.
    search: Number<1, 32>,
    /// The sign that lies before each hidden door.
    door_tell: Id<Sign>,
    /// The sign that lies on each hidden trap.
    trap_tell: Id<Sign>,
    /// The fewest and the most signs of each kind on a floor that tell of nothing.
    false_tells: engine::Bounds<20>,
    /// The hidden doors.
    doors: DoorRules,
    /// The traps.
    traps: TrapRules,
}

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DoorRules {
    /// What one is once it is found.
    door: Id<Terrain>,
    /// The terrain in which they hide.
    wall: Id<Terrain>,
    /// The ground behind them.
    floor: Id<Terrain>,
    /// The fewest and the most closets on a floor, where there is room. Their tiles have the mark
    /// `cache`.
    closets: engine::Bounds<8>,
    /// The width and depth of a closet.
    closet_side: Number<1, 4>,
    /// The fewest and the most shortcuts on a floor, where there is room.
    shortcuts: engine::Bounds<8>,
    /// The most tiles of a shortcut, its doors included.
    longest: Number<1, 16>,
    /// The fewest steps that a shortcut saves.
    saves: Amount,
}

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TrapRules {
    /// The fewest and the most on a floor, before depth.
    count: engine::Bounds<40>,
    /// More for each floor of depth.
    per_floor: Fraction,
    /// None lies this near the way in.
    clearance: Reach,
    /// Those that are drawn from.
    kinds: Vec<TrapKind>,
}

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TrapKind {
    /// Terrain with the part `trap`.
    terrain: Id<Terrain>,
    /// The first floor that may have it.
    #[serde(default)]
    from_floor: Count,
    /// How likely it is among the others.
    #[serde(default)]
    weight: Count,
}

impl Settings for SecretRules {
    const SECTION: &'static str = "secrets";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let (table, doors) = (content.table::<Terrain>(), &self.doors);
        let unfit = |&id: &Id<Terrain>| !table[id].is_ground() || is_trap(&table[id]);
        if let Some(id) = [doors.door, doors.floor].into_iter().find(unfit) {
            Err(text!("door-unfit", id = id.as_str()))
        } else if table[doors.wall].walkable || !table[doors.wall].opaque {
            Err(text!("wall-unfit", id = doors.wall.as_str()))
        } else if let Some(kind) = self.traps.kinds.iter().find(|it| !is_trap(&table[it.terrain])) {
            Err(text!("not-a-trap", id = kind.terrain.as_str()))
        } else if self.door_tell == self.trap_tell {
            Err(text!("tells-alike"))
        } else {
            table.iter().try_for_each(|(id, _)| crate::traps::check(content, id))
        }
    }
}

/// A trap, or a door with what lies behind it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Secret {
    /// What each of its tiles becomes when it is found. The trap or the door is first.
    pub tiles: Vec<(Pos, Id<Terrain>)>,
    /// Where its tells lie: on a trap, or before each door.
    pub tells: Vec<Pos>,
}

/// Those of this floor that are still hidden.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Secrets(Vec<Secret>);

/// A sign that a search would settle.
pub struct Tell {
    /// Where it lies.
    pub pos: Pos,
    /// Which it is.
    pub sign: Id<Sign>,
    /// Whether it tells of a trap on its own tile, and not of a door beside it.
    pub trap: bool,
}

/// What is still hidden on this floor. The player must not learn of it.
pub fn secrets(world: &World) -> &[Secret] {
    world.get_resource::<Secrets>().map_or(&[], |it| &it.0)
}

/// Whether a tile is part of a secret.
pub fn is_hidden(world: &World, pos: Pos) -> bool {
    secrets(world).iter().flat_map(|it| &it.tiles).any(|&(tile, _)| tile == pos)
}

/// The tells that the player has seen, true and false alike.
pub fn tells(world: &World) -> Vec<Tell> {
    signs(world).map_or(Vec::new(), |signs| among(world, signs.noticed()))
}

/// The tells of this floor, seen or not.
pub fn all_tells(world: &World) -> Vec<Tell> {
    signs(world).map_or(Vec::new(), |signs| among(world, signs.all()))
}

fn among<'a>(world: &World, signs: impl Iterator<Item = (Pos, &'a Id<Sign>)>) -> Vec<Tell> {
    let rules = world.settings::<SecretRules>();
    let tells = signs.filter(|it| [rules.door_tell, rules.trap_tell].contains(it.1));
    tells.map(|(pos, &sign)| Tell { pos, sign, trap: sign == rules.trap_tell }).collect()
}

/// Hides a trap in the ground, or a door and what lies behind it in the wall, and leaves its tells.
pub fn hide(world: &mut World, tiles: Vec<(Pos, Id<Terrain>)>) -> Result<(), Text> {
    let &(first, kind) = tiles.first().ok_or(text!("secret-empty"))?;
    let trap = is_trap(&world.table()[kind]);
    for &(pos, id) in &tiles {
        let now = dungeon::terrain_at(world, pos);
        if !world.table()[id].is_ground() {
            return Err(text!("cannot-hide", id = id.as_str()));
        } else if is_hidden(world, pos) {
            return Err(text!("already-hides", pos = pos.to_string()));
        } else if trap && (tiles.len() > 1 || !now.is_some_and(dungeon::Terrain::is_ground)) {
            return Err(text!("trap-misplaced", first = first.to_string()));
        } else if !trap && now.is_none_or(|it| it.walkable) {
            return Err(text!("door-misplaced", id = id.as_str(), pos = pos.to_string()));
        }
    }
    let doorsteps = tiles.iter().flat_map(|&(pos, _)| pos.sides());
    let tells: Vec<Pos> = match trap {
        true => vec![first],
        false => doorsteps.filter(|&it| dungeon::is_walkable(world, it)).collect(),
    };
    if tells.is_empty() {
        return Err(text!("door-unreachable", first = first.to_string()));
    }
    if has_tells(world) {
        let rules = world.settings::<SecretRules>();
        let sign = if trap { rules.trap_tell } else { rules.door_tell };
        tells.iter().for_each(|&tell| telegraphs::leave_sign(world, tell, sign));
    }
    world.resource_mut::<Secrets>().0.push(Secret { tiles, tells });
    Ok(())
}

/// Brings to light a secret that has no tells, by the tile of its trap or door, and says what that is.
pub fn uncover(world: &mut World, pos: Pos) -> Option<Id<Terrain>> {
    let index = secrets(world).iter().position(|it| it.tiles.first().is_some_and(|it| it.0 == pos));
    let index = index.filter(|_| !has_tells(world))?;
    let Secret { tiles, .. } = world.resource_mut::<Secrets>().0.remove(index);
    dungeon::change_terrain_openly(world, &tiles);
    dungeon::make_known(world, &[pos]);
    tiles.first().map(|&(_, id)| id)
}

/// Takes a tell away, and brings to light whatever it tells of. It returns the trap or the doors.
pub(crate) fn settle(world: &mut World, tell: &Tell) -> Vec<(Pos, Id<Terrain>)> {
    let told = |secret: &Secret| {
        let trap = secret.tiles.first().is_some_and(|it| is_trap(&world.table()[it.1]));
        trap == tell.trap && secret.tells.contains(&tell.pos)
    };
    let (found, rest): (Vec<_>, _) = secrets(world).iter().cloned().partition(told);
    let rest = Secrets(rest);
    // A doorstep may lie before two doors, and keeps its tell for the one that is still hidden.
    let elsewhere = found.iter().flat_map(|it| &it.tells);
    let spent = elsewhere.filter(|pos| rest.0.iter().all(|it| !it.tells.contains(pos)));
    for &pos in spent.chain([&tell.pos]) {
        world.resource_mut::<Lying<Id<Sign>>>().take(pos, |&sign| sign == tell.sign);
    }
    world.insert_resource(rest);
    let mut tiles: Vec<_> = found.into_iter().flat_map(|it| it.tiles).collect();
    dungeon::change_terrain(world, &tiles);
    tiles.retain(|(pos, _)| pos.distance_squared(tell.pos) <= 1);
    dungeon::make_known(world, &tiles.iter().map(|it| it.0).collect::<Vec<_>>());
    tiles
}

/// The tell of a trap on a tile, seen or not.
pub(crate) fn trap_tell_at(world: &World, pos: Pos) -> Option<Tell> {
    let mut signs = signs(world)?.all().filter(|it| it.0 == pos).peekable();
    signs.peek()?;
    among(world, signs).into_iter().find(|tell| tell.trap)
}
