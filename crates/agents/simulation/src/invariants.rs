//! What must hold at every moment of a run, as far as an observation can show it.

use std::iter::once;

use rules::{Observation, Outcome, ProgressView, Report, Rules, Text, UnitView, text};

/// Says what is impossible about one moment, if anything is.
pub fn check_state(seen: &Observation) -> Result<(), Text> {
    let (player, dead) = (&seen.player.unit, seen.outcome == Outcome::Dead);
    if !(1..=seen.floors).contains(&seen.floor)
        && !seen.bottomless
        && seen.get::<rules::DescentView>().is_none()
    {
        return Err(text!("broken-floor", floor = seen.floor, floors = seen.floors));
    }
    if dead && player.hp != 0 {
        return Err(text!("broken-death", health = player.hp));
    }
    let living = || once(player).filter(|_| !dead).chain(&seen.units);
    for (index, unit) in living().enumerate() {
        check_unit(unit, seen)?;
        let overlaps = |other: &&UnitView| other.tiles().iter().any(|it| unit.tiles().contains(it));
        if let Some(other) = living().take(index).find(overlaps) {
            return Err(text!("broken-overlap", unit = who(unit), other = &other.look.name));
        }
    }
    Ok(())
}

fn check_unit(unit: &UnitView, seen: &Observation) -> Result<(), Text> {
    if !(1..=unit.max_hp).contains(&unit.hp) {
        return Err(text!("broken-health", unit = who(unit), health = unit.hp, most = unit.max_hp));
    }
    if !(0..=unit.max_ce).contains(&unit.ce) {
        return Err(text!("broken-energy", unit = who(unit), energy = unit.ce, most = unit.max_ce));
    }
    let mut ground = unit.tiles().iter().filter_map(|&tile| seen.map.terrain(tile));
    match ground.find(|terrain| !terrain.walkable) {
        Some(terrain) => Err(text!("broken-terrain", unit = who(unit), terrain = &terrain.id)),
        None => Ok(()),
    }
}

fn who(unit: &UnitView) -> Text {
    text!("unit-at", name = &unit.look.name, x = unit.pos.x, y = unit.pos.y)
}

/// Says what is impossible about the change that one command made, if anything is.
pub fn check_step(
    rules: &Rules,
    before: &Observation,
    report: &Report,
    seen: &Observation,
) -> Result<(), Text> {
    if seen.turn < before.turn {
        return Err(text!("broken-turn", before = before.turn, after = seen.turn));
    }
    let (old, new) = (ProgressView::of(&before.player), ProgressView::of(&seen.player));
    if new.total_earned < old.total_earned || new.spent < old.spent {
        return Err(text!("broken-totals"));
    }
    let given = |event| rules.records().map(move |it| it.points_given(event));
    let prizes: i64 = report.events.iter().flat_map(given).sum();
    let due = i64::from(old.points) + i64::from(new.total_earned - old.total_earned) + prizes
        - i64::from(new.spent - old.spent);
    let overflowed = [new.points, new.total_earned, new.spent].contains(&u32::MAX);
    match due == i64::from(new.points) || overflowed {
        true => Ok(()),
        false => Err(text!("broken-points", points = new.points, due = due)),
    }
}
