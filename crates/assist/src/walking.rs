//! The ways that travelling and exploring take. None crosses stairs, a shop or a machine.

use rules::{Direction, Observation, Pos};

use crate::Stop;
use crate::navigation::Ground;

/// The name of the stairs, shop or machine on a tile.
pub(crate) fn landmark(seen: &Observation, pos: Pos) -> Option<&str> {
    seen.map.terrain(pos).filter(|it| it.feature).map(|it| it.look.name.as_str())
}

/// The tiles from the player's next step to `goal`: of the shortest known ways, the straightest.
/// It goes round enemies, and through allies, who change places.
pub fn route(seen: &Observation, goal: Pos) -> Result<Vec<Pos>, Stop> {
    let here = seen.player.unit.pos;
    if !seen.map.terrain(goal).ok_or(Stop::Unknown)?.walkable {
        return Err(Stop::NoWay);
    } else if goal == here {
        return Err(Stop::AlreadyThere);
    }
    let ground = Ground::new(&seen.map);
    let empty = |pos| seen.enemies().all(|enemy| enemy.pos != pos);
    trace(&ground, here, goal, |pos| empty(pos) && landmark(seen, pos).is_none()).ok_or_else(|| {
        let across = trace(&ground, here, goal, empty).unwrap_or_default();
        let obstacle = across.into_iter().find_map(|pos| landmark(seen, pos));
        obstacle.map_or(Stop::NoWay, |name| Stop::InTheWay(name.into()))
    })
}

fn trace(
    ground: &Ground,
    mut here: Pos,
    goal: Pos,
    passable: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    let paths = ground.paths(goal, &passable);
    let mut tiles = Vec::new();
    for left in (0..paths.steps(here)?).rev() {
        let onward = |&pos: &Pos| paths.steps(pos) == Some(left) && (pos == goal || passable(pos));
        here = ground.exits(here).filter(onward).min_by_key(|pos| pos.distance_squared(goal))?;
        tiles.push(here);
    }
    Some(tiles)
}

/// The first step of the [`route`] to `goal`.
pub(crate) fn travel(seen: &Observation, goal: Pos) -> Result<Direction, Stop> {
    let next = route(seen, goal)?.first().copied();
    next.and_then(|next| Direction::towards(seen.player.unit.pos, next)).ok_or(Stop::NoWay)
}

/// A step toward the nearest item that the player can carry, or else the nearest unseen tile.
pub(crate) fn explore(seen: &Observation) -> Result<Direction, Stop> {
    let map = &seen.map;
    let plain = |pos| landmark(seen, pos).is_none();
    let unseen = |pos: Pos| {
        let inside = (0..map.width()).contains(&pos.x) && (0..map.height()).contains(&pos.y);
        inside && map.terrain(pos).is_none()
    };
    let at_the_edge = |pos: Pos| pos.neighbours().any(unseen);
    let (here, ground) = (seen.player.unit.pos, Ground::new(map));
    let paths = ground.paths(here, plain);
    let reachable = || paths.nearest_first().skip(1).map(|(pos, _)| pos);

    let loot = seen.things.iter().filter(|it| it.portable && it.pos != here && plain(it.pos));
    let loot = loot.filter_map(|thing| Some((paths.steps(thing.pos)?, thing.pos))).min();
    let goal = loot.map(|(_, pos)| pos);
    let goal = goal.or_else(|| reachable().find(|&pos| plain(pos) && at_the_edge(pos)));
    goal.and_then(|goal| paths.first_step(goal)).ok_or_else(|| {
        let everywhere = ground.paths(here, |_| true);
        let mut beyond = everywhere.nearest_first().filter(|it| paths.steps(it.0).is_none());
        match beyond.find(|&(pos, _)| at_the_edge(pos)).map(|(pos, _)| route(seen, pos)) {
            Some(Err(Stop::InTheWay(name))) => Stop::ExploredUpTo(name),
            _ => Stop::Explored,
        }
    })
}
