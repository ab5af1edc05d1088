//! The ways that travelling and exploring take. None crosses a landmark, a trap, ground that
//! hurts, or a mechanic's hazard.

use rules::{Direction, HazardKind, Observation, Pos, Text};

use crate::Stop;
use crate::navigation::Ground;
use crate::peril::{bystander, hazard_of, may_have_passed, peril, threats};

/// The name of the stairs or other landmark on a tile.
pub(crate) fn landmark(seen: &Observation, pos: Pos) -> Option<&Text> {
    seen.map.terrain(pos).filter(|it| it.feature).map(|it| &it.look.name)
}

/// The same, unless a step onto it does nothing.
fn shunned_landmark(seen: &Observation, pos: Pos) -> Option<&Text> {
    let is_harmless = |it: &rules::TerrainView| it.leads != 0 && seen.map.has_one_staircase();
    seen.map.terrain(pos).filter(|it| it.feature && !is_harmless(it)).map(|it| &it.look.name)
}

/// The name of what makes a walkable tile one to go round.
pub(crate) fn obstacle(seen: &Observation, pos: Pos) -> Option<&Text> {
    shunned_landmark(seen, pos).or_else(|| hazard(seen, pos))
}

/// The name of what makes a tile one not even to end a walk on.
pub(crate) fn hazard(seen: &Observation, pos: Pos) -> Option<&Text> {
    lasting_hazard(seen, pos).or_else(|| peril(seen, pos))
}

fn lasting_hazard(seen: &Observation, pos: Pos) -> Option<&Text> {
    let trap = seen.map.terrain(pos).filter(|it| it.trap).map(|it| &it.look.name);
    let kinds = [HazardKind::Lasting, HazardKind::Zone];
    trap.or_else(|| kinds.into_iter().find_map(|kind| hazard_of(seen, kind, pos)))
}

/// What a search finds that keeps off every obstacle. Failing that, it may cross remembered peril.
pub(crate) fn warily<T>(
    seen: &Observation,
    search: impl Fn(&dyn Fn(Pos) -> bool) -> Option<T>,
) -> Option<T> {
    let may_be_clear = |pos| shunned_landmark(seen, pos).or(lasting_hazard(seen, pos)).is_none();
    search(&|pos| obstacle(seen, pos).is_none())
        .or_else(|| may_have_passed(seen).then(|| search(&may_be_clear))?)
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
        here = ground.exits(here).tiles(here).filter(onward).min_by_key(awkwardness)?;
        tiles.push(here);
    }
    Some(tiles)
}

/// The first step of the [`route`] to `goal`.
pub(crate) fn travel(seen: &Observation, goal: Pos) -> Result<Direction, Stop> {
    let next = route(seen, goal)?.first().copied();
    if let Some(name) = next.and_then(|next| hazard(seen, next)) {
        return Err(Stop::InTheWay(name.into()));
    }
    next.and_then(|next| Direction::towards(seen.player.unit.pos, next)).ok_or(Stop::NoWay)
}
