//! What hunger has to say about letting turns pass.

use rules::{Observation, Report};

use crate::Stop;

/// The name of the step of hunger that the player has reached.
fn step(seen: &Observation) -> Option<&str> {
    let id = seen.player.hunger.as_ref()?.status.as_ref()?;
    let status = seen.player.unit.statuses.iter().find(|status| status.id == *id)?;
    Some(&status.look.name)
}

/// The warning of hunger that a command brought.
pub(crate) fn warning(seen: &Observation, report: &Report) -> Option<Stop> {
    let happened = |kind| report.events.iter().any(|event| event.kind == kind);
    if happened("starving") || happened("fainted") {
        return Some(Stop::Starving(seen.player.hunger.as_ref()?.turns_left()));
    }
    step(seen).filter(|_| happened("hungered")).map(|name| Stop::Hunger(name.into()))
}

/// Refuses at the last step of hunger. Walking is never refused, since it may lead to food.
pub(crate) fn allows_rest(seen: &Observation) -> Result<(), Stop> {
    match &seen.player.hunger {
        Some(hunger) if hunger.is_dire() => Err(Stop::Starving(hunger.turns_left())),
        _ => Ok(()),
    }
}
