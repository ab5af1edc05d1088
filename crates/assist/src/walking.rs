//! The ways that travelling and exploring take. None crosses a landmark, or ground that hurts.

use rules::{Direction, Observation, Pos};

use crate::Stop;
use crate::navigation::Ground;
use crate::peril::{bystander, may_have_passed, peril, threats};

/// The name of the stairs, shop or machine on a tile.
pub(crate) fn landmark(seen: &Observation, pos: Pos) -> Option<&str> {
    seen.map.terrain(pos).filter(|it| it.feature).map(|it| it.look.name.as_str())
}

/// The name of what makes a walkable tile one to go round.
pub(crate) fn obstacle(seen: &Observation, pos: Pos) -> Option<&str> {
    landmark(seen, pos).or_else(|| peril(seen, pos))
}

/// What a search finds that keeps off every obstacle. Failing that, it may cross remembered peril.
fn warily<T>(seen: &Observation, search: impl Fn(&dyn Fn(Pos) -> bool) -> Option<T>) -> Option<T> {
    search(&|pos| obstacle(seen, pos).is_none())
        .or_else(|| may_have_passed(seen).then(|| search(&|pos| landmark(seen, pos).is_none()))?)
}

/// The tiles from the player's next step to `goal`: of the shortest known ways, the straightest.
/// It goes round enemies, and through allies, who change places. So do bystanders, where no way
/// round them is as short.
pub fn route(seen: &Observation, goal: Pos) -> Result<Vec<Pos>, Stop> {
    let here = seen.player.unit.pos;
    if !seen.map.terrain(goal).ok_or(Stop::Unknown)?.walkable {
        return Err(Stop::NoWay);
    } else if goal == here {
        return Err(Stop::AlreadyThere);
    }
    let ground = Ground::new(&seen.map);
    let taken: Vec<Pos> = threats(seen).flat_map(|enemy| enemy.tiles()).copied().collect();
    let empty = |pos| !taken.contains(&pos);
    warily(seen, |plain| trace(seen, &ground, goal, |pos| empty(pos) && plain(pos))).ok_or_else(
        || {
            let across = trace(seen, &ground, goal, empty).unwrap_or_default();
            let obstacle = across.into_iter().find_map(|pos| obstacle(seen, pos));
            obstacle.map_or(Stop::NoWay, |name| Stop::InTheWay(name.into()))
        },
    )
}

fn trace(
    seen: &Observation,
    ground: &Ground,
    goal: Pos,
    passable: impl Fn(Pos) -> bool,
) -> Option<Vec<Pos>> {
    let paths = ground.paths(goal, &passable);
    let (mut here, mut tiles) = (seen.player.unit.pos, Vec::new());
    for left in (0..paths.steps(here)?).rev() {
        let onward = |&pos: &Pos| paths.steps(pos) == Some(left) && (pos == goal || passable(pos));
        let awkwardness = |&pos: &Pos| (bystander(seen, pos).is_some(), pos.distance_squared(goal));
        here = ground.exits(here).filter(onward).min_by_key(awkwardness)?;
        tiles.push(here);
    }
    Some(tiles)
}

/// The first step of the [`route`] to `goal`.
pub(crate) fn travel(seen: &Observation, goal: Pos) -> Result<Direction, Stop> {
    let next = route(seen, goal)?.first().copied();
    if let Some(name) = next.and_then(|next| peril(seen, next)) {
        return Err(Stop::InTheWay(name.into()));
    }
    next.and_then(|next| Direction::towards(seen.player.unit.pos, next)).ok_or(Stop::NoWay)
}

/// A step toward the nearest item that the player can carry, or else the nearest unseen tile.
pub(crate) fn explore(seen: &Observation) -> Result<Direction, Stop> {
    let map = &seen.map;
    let unseen = |pos: Pos| {
        let inside = (0..map.width()).contains(&pos.x) && (0..map.height()).contains(&pos.y);
        inside && map.terrain(pos).is_none()
    };
    let at_the_edge = |pos: Pos| pos.neighbours().any(unseen);
    let (here, ground) = (seen.player.unit.pos, Ground::new(map));
    let way = warily(seen, |plain| {
        let paths = ground.paths(here, plain);
        let reachable = || paths.nearest_first().skip(1).map(|(pos, _)| pos);
        let loot = seen.things.iter().filter(|it| it.portable && it.pos != here && plain(it.pos));
        let loot = loot.filter_map(|thing| Some((paths.steps(thing.pos)?, thing.pos))).min();
        let goal = loot.map(|(_, pos)| pos);
        let goal = goal.or_else(|| reachable().find(|&pos| plain(pos) && at_the_edge(pos)))?;
        let way = paths.first_step(goal)?;
        if bystander(seen, here + way).is_some() { travel(seen, goal).ok() } else { Some(way) }
    });
    way.ok_or_else(|| {
        let paths = ground.paths(here, |pos| obstacle(seen, pos).is_none());
        let barred = |pos| paths.steps(pos).is_none() || peril(seen, pos).is_some();
        let everywhere = ground.paths(here, |_| true);
        let mut beyond = everywhere.nearest_first().map(|(pos, _)| pos).filter(|&pos| barred(pos));
        let Some(edge) = beyond.find(|&pos| at_the_edge(pos)) else { return Stop::Explored };
        match (route(seen, edge), peril(seen, edge)) {
            (Err(Stop::InTheWay(name)), _) => Stop::ExploredUpTo(name),
            (_, Some(name)) => Stop::ExploredUpTo(name.into()),
            _ => Stop::Explored,
        }
    })
}
