//! Where a fight could be taken: to a narrow place, or far away.

use rules::{Pos, Visit};

use super::foe::Foe;
use crate::known_map::KnownMap;
use crate::memory::Memory;
use crate::situation::Situation;
use crate::{dodging, enemy_domains};

/// The most steps of a flight that are planned.
const FLIGHT: i32 = 6;
/// The most steps back to a narrow place.
const RETREAT: i32 = 6;

/// How many enemies could strike a tile at once. In a hallway they all come from one side.
fn front(known_map: &KnownMap, pos: Pos) -> i64 {
    match known_map.exits(pos).tiles(pos).count() as i64 {
        ..=2 => 1,
        3 => 2,
        exits => exits - 1,
    }
}

/// The tiles to the nearest narrow place, and those of the longest flight, that no enemy can cut off.
/// A pursuer that has to step cannot strike, so either costs only what it casts.
pub fn ways_out(now: &Situation, memory: &Memory, foes: &[Foe]) -> Vec<Vec<Pos>> {
    let known_map = &memory.known_map;
    let unseen = memory.sightings.iter().copied().filter(|&pos| !now.has_enemy_at(pos));
    let pursuit = known_map.search(foes.iter().map(|foe| foe.pos).chain(unseen), |_, steps| {
        if steps > FLIGHT * 2 { Visit::Stop } else { Visit::Cross }
    });
    let (mut narrows, mut farthest) = (None, None);
    let flight = known_map.search([now.me.pos], |pos, steps| {
        let lead = pursuit.steps(pos).unwrap_or(FLIGHT * 3);
        if steps > FLIGHT {
            return Visit::Stop;
        }
        if lead <= steps
            || !known_map.is_plain(pos)
            || enemy_domains::covers(now, pos)
            || dodging::fuse(now, pos).is_some()
        {
            return Visit::EndHere;
        }
        if narrows.is_none() && steps <= RETREAT && front(known_map, pos) == 1 {
            narrows = Some(pos);
        }
        if farthest.is_none_or(|(_, best)| (steps, lead) > best) {
            farthest = Some((pos, (steps, lead)));
        }
        Visit::Cross
    });
    let goals =
        narrows.into_iter().chain(farthest.map(|it| it.0).filter(|&it| Some(it) != narrows));
    goals.filter_map(|goal| flight.path_to(goal)).collect()
}
