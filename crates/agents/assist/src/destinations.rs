//! The known places that are worth travelling to.

use rules::{Look, Observation, Pos};

use crate::{Stop, route};

/// A known landmark or item.
#[derive(Clone, Debug, PartialEq)]
pub struct Destination<'a> {
    /// Where it is.
    pub pos: Pos,
    /// Its name and pictures.
    pub look: &'a Look,
    /// Whether it is stairs or a gate that cannot be taken yet.
    pub sealed: bool,
    /// How far it is, which is 0 underfoot, or why it cannot be reached.
    pub steps: Result<usize, Stop>,
}

/// The way down, then the other landmarks, then the items that the player has a use for.
pub fn destinations(seen: &Observation) -> Vec<Destination<'_>> {
    let place = |pos, look, sealed| {
        let underfoot = pos == seen.player.unit.pos;
        let steps = if underfoot { Ok(0) } else { route(seen, pos).map(|tiles| tiles.len()) };
        Destination { pos, look, sealed, steps }
    };
    let mut landmarks: Vec<_> = seen.map.tiles_where(|terrain| terrain.feature).collect();
    landmarks.sort_by_key(|(_, terrain)| (terrain.id != "stairs_down", &terrain.id));
    let landmarks = landmarks.into_iter().map(|(pos, it)| place(pos, &it.look, it.sealed));
    let items = seen.things.iter().filter(|thing| thing.portable || thing.usable);
    landmarks.chain(items.map(|thing| place(thing.pos, &thing.look, false))).collect()
}
