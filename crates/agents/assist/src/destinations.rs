//! The known places that are worth travelling to.

use rules::{ItemVerb, ItemView, Look, Observation, Pos, ThingView};

use crate::{Stop, route};

/// Known stairs, a shop, a machine or an item.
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

/// The way down, then the other landmarks, then the items that the player can take or devour.
pub fn destinations(seen: &Observation) -> Vec<Destination<'_>> {
    let place = |pos, look, sealed| {
        let underfoot = pos == seen.player.unit.pos;
        let steps = if underfoot { Ok(0) } else { route(seen, pos).map(|tiles| tiles.len()) };
        Destination { pos, look, sealed, steps }
    };
    let known = seen.map.positions().filter_map(|pos| Some((pos, seen.map.terrain(pos)?)));
    let mut landmarks: Vec<_> = known.filter(|(_, terrain)| terrain.feature).collect();
    landmarks.sort_by_key(|(_, terrain)| (terrain.id != "stairs_down", &terrain.id));
    let landmarks = landmarks.into_iter().map(|(pos, it)| place(pos, &it.look, it.sealed));
    let edible = |item: &ItemView| item.verbs.contains(&ItemVerb::Devour);
    let left_behind = |item: &ItemView| item.verbs.contains(&ItemVerb::Take);
    let wanted = |thing: &&ThingView| {
        thing.portable || thing.item.as_ref().is_some_and(|it| edible(it) || left_behind(it))
    };
    let items = seen.things.iter().filter(wanted);
    landmarks.chain(items.map(|thing| place(thing.pos, &thing.look, false))).collect()
}
