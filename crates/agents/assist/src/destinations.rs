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
    /// The other items in its pile, the highest first.
    pub beneath: Vec<&'a Look>,
    /// Whether it is stairs or a gate that cannot be taken yet.
    pub sealed: bool,
    /// How far it is, which is 0 underfoot, or why it cannot be reached.
    pub steps: Result<usize, Stop>,
}

/// The way down, then the other landmarks, then each pile of items that the player has a use for.
pub fn destinations(seen: &Observation) -> Vec<Destination<'_>> {
    let place = |pos, look, sealed| {
        let underfoot = pos == seen.player.unit.pos;
        let steps = if underfoot { Ok(0) } else { route(seen, pos).map(|tiles| tiles.len()) };
        Destination { pos, look, beneath: Vec::new(), sealed, steps }
    };
    let mut landmarks: Vec<_> = seen.map.tiles_where(|terrain| terrain.feature).collect();
    landmarks.sort_by_key(|(_, terrain)| (terrain.id != "stairs_down", &terrain.id));
    let landmarks = landmarks.into_iter().map(|(pos, it)| place(pos, &it.look, it.sealed));
    let mut piles: Vec<Destination> = Vec::new();
    for thing in seen.things.iter().filter(|thing| thing.portable || thing.usable) {
        match piles.iter_mut().find(|pile| pile.pos == thing.pos) {
            Some(pile) => pile.beneath.insert(0, std::mem::replace(&mut pile.look, &thing.look)),
            None => piles.push(place(thing.pos, &thing.look, false)),
        }
    }
    landmarks.chain(piles).collect()
}
