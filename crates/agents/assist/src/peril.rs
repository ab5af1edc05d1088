//! What is not to be walked into or left alone: ground that hurts, and enemies that may come.

use rules::{Observation, Pos, Side, UnitView};

/// How near an enemy that only lurks may be, and still be ignored.
const BERTH: i32 = 2;
/// What an omen's tiles are called.
const MARKED: &str = "marked ground";

/// The name of the ground that would hurt on a tile, now or by an announced attack. An omen that
/// the player stands in does not count, since the way out may lie through it.
pub(crate) fn peril(seen: &Observation, pos: Pos) -> Option<&str> {
    let here = seen.player.unit.pos;
    let marked =
        || seen.omens.iter().any(|it| it.tiles.contains(&pos) && !it.tiles.contains(&here));
    harmful(seen, pos).or_else(|| marked().then_some(MARKED))
}

/// The name of a tile's terrain, if it hurts. A trap is apart: it neither spreads nor burns out.
pub(crate) fn harmful(seen: &Observation, pos: Pos) -> Option<&str> {
    seen.map.terrain(pos).filter(|it| it.danger > 0 && !it.trap).map(|it| it.look.name.as_str())
}

/// The name of what makes the player's own tile unsafe.
pub(crate) fn underfoot(seen: &Observation) -> Option<&str> {
    let here = seen.player.unit.pos;
    let omen = || seen.omens.iter().find(|omen| omen.tiles.contains(&here));
    harmful(seen, here).or_else(|| omen().map(|omen| omen.look.name.as_str()))
}

/// Whether it is worth going to see if remembered peril is still there: fire burns out.
pub(crate) fn may_have_passed(seen: &Observation) -> bool {
    let mut perils = seen.map.positions().filter(|&pos| peril(seen, pos).is_some()).peekable();
    perils.peek().is_some() && perils.all(|pos| !seen.map.is_visible(pos))
}

fn is_threat(seen: &Observation, unit: &UnitView) -> bool {
    let here = seen.player.unit.pos;
    unit.side == Side::Enemy && (!unit.lurks || here.within(BERTH, unit.nearest_tile(here)))
}

/// The enemies in sight that forbid letting turns pass.
pub(crate) fn threats(seen: &Observation) -> impl Iterator<Item = &UnitView> {
    seen.units.iter().filter(|unit| is_threat(seen, unit))
}

/// The enemies and named curses in sight that do not. One that is no enemy and only lurks comes and
/// goes all the time, and is left out.
pub(crate) fn lurkers(seen: &Observation) -> impl Iterator<Item = &UnitView> {
    let notable = |it: &UnitView| it.side == Side::Enemy || (it.horror && !it.lurks);
    seen.units.iter().filter(move |it| notable(it) && !is_threat(seen, it))
}

/// Whoever stands on a tile and is better not pushed past.
pub(crate) fn bystander(seen: &Observation, pos: Pos) -> Option<&UnitView> {
    seen.unit_at(pos).filter(|unit| unit.side == Side::Neutral)
}
