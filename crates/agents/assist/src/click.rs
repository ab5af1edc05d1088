//! What going to a tile means, for a player who has only a mouse.

use rules::{Direction, Observation, Pos, Side};

use crate::walking::landmark;
use crate::{Stop, ready, route};

/// What a click that sends the player to a tile does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// It is the player's own tile: let a turn pass.
    Wait,
    /// It is the landmark underfoot: use that.
    Use,
    /// An enemy stands there, within reach.
    Strike(Direction),
    /// Take one step, since it is next door or since travel would be refused.
    Step(Direction),
    /// Travel this many steps.
    Travel(usize),
}

impl Click {
    /// What going to `tile` would do now, or why nothing.
    pub fn on(seen: &Observation, tile: Pos) -> Result<Self, Stop> {
        let here = seen.player.unit.pos;
        if tile == here {
            return Ok(if landmark(seen, here).is_some() { Self::Use } else { Self::Wait });
        }
        let hostile = seen.unit_at(tile).is_some_and(|unit| unit.side == Side::Enemy);
        let route = match route(seen, tile) {
            Err(Stop::NoWay) if hostile => {
                return closer(seen, tile).map(Self::Step).ok_or(Stop::NoWay);
            }
            route => route?,
        };
        let way = route.first().and_then(|&next| Direction::towards(here, next));
        let way = way.ok_or(Stop::NoWay)?;
        Ok(match route.len() {
            1 if hostile => Self::Strike(way),
            steps if steps > 1 && ready(seen).is_ok() => Self::Travel(steps),
            _ => Self::Step(way),
        })
    }
}

/// A safe step toward an enemy that is seen across ground which is not, as in the dark.
fn closer(seen: &Observation, enemy: Pos) -> Option<Direction> {
    let here = seen.player.unit.pos;
    let gap = |way: &Direction| (here + *way).distance_squared(enemy);
    let is_safe = |way: &Direction| {
        seen.unit_at(here + *way).is_none()
            && route(seen, here + *way).is_ok_and(|it| it.len() == 1)
    };
    Direction::ALL
        .into_iter()
        .filter(is_safe)
        .min_by_key(gap)
        .filter(|way| gap(way) < here.distance_squared(enemy))
}
