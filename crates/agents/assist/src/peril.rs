//! What is not to be walked into or left alone: ground that hurts, and enemies that may come.

use rules::{HazardKind, Observation, Pos, Side, TerrainView, Text, UnitView};

/// How near an enemy that only lurks may be, and still be ignored.
const BERTH: i32 = 2;

/// The name of a hazard of this kind on a tile.
pub(crate) fn hazard_of(seen: &Observation, kind: HazardKind, pos: Pos) -> Option<&Text> {
    seen.hazards().iter().find(|it| it.kind == kind && it.tiles.contains(&pos)).map(|it| &it.name)
}

/// The name of the ground that would hurt on a tile, now or soon.
pub(crate) fn peril(seen: &Observation, pos: Pos) -> Option<&Text> {
    harmful(seen, pos).or_else(|| hazard_of(seen, HazardKind::Passing, pos))
}

/// What a step sets off is apart: it neither spreads nor burns out.
pub(crate) fn hurts(terrain: &TerrainView) -> bool {
    terrain.danger > 0 && !terrain.trap
}

/// The name of a tile's terrain, if it hurts.
pub(crate) fn harmful(seen: &Observation, pos: Pos) -> Option<&Text> {
    seen.map.terrain(pos).filter(|it| hurts(it)).map(|it| &it.look.name)
}

/// Whether it is worth going to see if remembered peril is still there: fire burns out.
pub(crate) fn may_have_passed(seen: &Observation) -> bool {
    let mut perils = seen.map.positions().filter(|&pos| peril(seen, pos).is_some()).peekable();
    perils.peek().is_some() && perils.all(|pos| !seen.map.is_visible(pos))
}

/// One that sleeps until it is struck can be walked right past.
pub(crate) fn is_harmless(unit: &UnitView) -> bool {
    unit.lurks && unit.qualities.placid && unit.qualities.stuns
}

fn is_threat(seen: &Observation, unit: &UnitView) -> bool {
    let here = seen.player.unit.pos;

    unit.side == Side::Enemy
        && !is_harmless(unit)
        && (!unit.lurks || here.within(BERTH, unit.nearest_tile(here)))
}

/// The enemies in sight that forbid letting turns pass.
pub(crate) fn threats(seen: &Observation) -> impl Iterator<Item = &UnitView> {
    seen.units.iter().filter(|unit| is_threat(seen, unit))
}

/// The enemies and unique creatures in sight that do not. One that is no enemy and only lurks comes and
/// goes all the time, and is left out.
pub(crate) fn lurkers(seen: &Observation) -> impl Iterator<Item = &UnitView> {
    let notable = |it: &UnitView| it.side == Side::Enemy || (it.unique && !it.lurks);
    seen.units.iter().filter(move |it| notable(it) && !is_threat(seen, it))
}

/// Whoever stands on a tile and is better not pushed past.
pub(crate) fn bystander(seen: &Observation, pos: Pos) -> Option<&UnitView> {
    seen.unit_at(pos).filter(|unit| unit.side == Side::Neutral)
}
