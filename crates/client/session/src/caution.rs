//! The question before a step into fire, or under an attack that is about to land.

use rules::{Command, Direction, Observation, OmenView, Pos, Side};

/// The attacks that would land on a tile, the soonest first.
pub fn omens_on(seen: &Observation, tile: Pos) -> Vec<&OmenView> {
    let mut omens: Vec<_> = seen.omens.iter().filter(|it| it.tiles.contains(&tile)).collect();
    omens.sort_by_key(|omen| (omen.turns, -omen.damage));
    omens
}

/// What would harm the player on a tile before their next action, in words.
fn harm(seen: &Observation, tile: Pos) -> Option<String> {
    if let Some(omen) = omens_on(seen, tile).first().filter(|omen| omen.turns <= 1) {
        let damage =
            if omen.damage > 0 { format!(", for {} damage", omen.damage) } else { String::new() };
        return Some(format!("{} lands there as soon as you move{damage}.", omen.look.name));
    }
    let terrain = seen.map.terrain(tile).filter(|it| it.walkable && it.danger > 0)?;
    Some(format!("{} would deal you {} damage.", terrain.look.name, terrain.danger))
}

/// What to ask before a step from safe ground into harm. One who is in harm's way already may have
/// no better tile, and is not held up.
pub(crate) fn before(seen: &Observation, command: &Command) -> Option<String> {
    let here = seen.player.unit.pos;
    let to = here + Direction::ALL.into_iter().find(|&way| Command::step(way) == *command)?;
    let moves =
        seen.map.terrain(to)?.walkable && seen.unit_at(to).is_none_or(|it| it.side != Side::Enemy);
    harm(seen, to).filter(|_| moves && harm(seen, here).is_none())
}
