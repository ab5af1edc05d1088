//! The aims that are worth offering, and the one to begin with.

use rules::{Aim, AimKind, Direction, Pos, UnitView};
use session::Run;

use crate::Aimed;

/// The aims that point at an enemy, nearest first.
pub(crate) fn choices(run: &Run, what: &Aimed) -> Vec<Aim> {
    let here = run.seen.player.unit.pos;
    if what.is_thrown() {
        let mut tiles: Vec<_> = run.seen.enemies().map(|it| it.nearest_tile(here)).collect();
        tiles.sort_by_key(|tile| tile.distance_squared(here));
        return tiles.into_iter().map(Aim::Tile).collect();
    }
    if let Aimed::Ability(id) = what
        && let Some(ability) = run.ability(id).filter(|it| it.aim != AimKind::Direction)
    {
        return ability.targets.iter().copied().map(Aim::Tile).collect();
    }
    let mut enemies: Vec<_> = run.seen.enemies().flat_map(UnitView::tiles).copied().collect();
    enemies.sort_by_key(|enemy| enemy.distance_squared(here));
    let mut lines = Vec::new();
    for direction in enemies.into_iter().filter_map(|enemy| Direction::towards(here, enemy)) {
        if !lines.contains(&Aim::Direction(direction)) {
            lines.push(Aim::Direction(direction));
        }
    }
    lines
}

/// Toward the nearest enemy that a line would hit, else the nearest of all, else straight ahead.
pub(crate) fn first_line(run: &Run, what: &Aimed) -> Aim {
    let lines = choices(run, what);
    let hitting = lines.iter().find(|&&aim| {
        run.quote(&what.command(run, aim)).is_ok_and(|quote| !quote.units.is_empty())
    });
    hitting.or(lines.first()).copied().unwrap_or(Aim::Direction(run.heading))
}

/// The nearest enemy that a throw would reach, one that needs no caution first; else a tile ahead.
pub(crate) fn first_landing(run: &Run, what: &Aimed) -> Aim {
    const AHEAD: usize = 3;
    let here = run.seen.player.unit.pos;
    let caution = |aim| Some((run.quote(&what.command(run, aim)).ok()?.caution.is_some(), aim));
    let enemy = choices(run, what).into_iter().filter_map(caution).min_by_key(|it| it.0);
    let ahead = std::iter::successors(Some(here), |&tile| Some(tile + run.heading)).take(AHEAD + 1);
    let clear = || ahead.map_while(|tile| caution(Aim::Tile(tile))).last();
    enemy.or_else(clear).map_or(Aim::Tile(here), |(_, aim)| aim)
}

/// The aim that a click on a tile means. Any tile of a large unit stands for the one in reach.
pub(crate) fn standing_for(run: &Run, what: &Aimed, tile: Pos) -> Option<Aim> {
    let same = run.seen.unit_at(tile).map_or(std::slice::from_ref(&tile), UnitView::tiles);
    let targets = choices(run, what).into_iter().filter_map(|aim| match aim {
        Aim::Tile(target) if same.contains(&target) => Some(target),
        _ => None,
    });
    targets.min_by_key(|target| target.distance_squared(tile)).map(Aim::Tile)
}
