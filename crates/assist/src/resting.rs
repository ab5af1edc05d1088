//! Resting: energy comes back by waiting, and health only by spending energy.

use rules::{AbilityView, Aim, Command, Observation, PlayerView};

use crate::Stop;

/// It bars healing for some turns, which are worth waiting out.
const BURNOUT: &str = "burnout";

/// The next command of a rest.
pub(crate) fn rest(seen: &Observation) -> Result<Command, Stop> {
    crate::hunger::allows_rest(seen)?;
    let (player, me) = (&seen.player, &seen.player.unit);
    let wounded = me.hp < me.max_hp;
    let heals = |ability: &&AbilityView| ability.amounts.iter().any(|it| it.healing > 0);
    let healing = player.abilities.iter().find(heals).filter(|_| wounded);
    let burnt_out = me.statuses.iter().any(|status| status.id == BURNOUT);
    let rising = me.ce < me.max_ce && player.regains > player.upkeep;
    match healing.and_then(|ability| heal(player, ability, rising)) {
        Some(command) => Ok(command),
        None if rising || (healing.is_some() && burnt_out) => Ok(Command::wait()),
        None if me.ce < me.max_ce => Err(Stop::Stalled),
        None if wounded => Err(Stop::RestedButWounded),
        None => Err(Stop::Rested),
    }
}

/// The least amount that closes every wound, or else the most that can be spared.
fn heal(player: &PlayerView, ability: &AbilityView, energy_is_rising: bool) -> Option<Command> {
    let me = &player.unit;
    // Whoever is in fair health keeps half their energy for what may come round the corner.
    let reserve = if energy_is_rising || me.ce == me.max_ce { me.max_ce / 2 } else { 0 };
    let reserve = if 2 * me.hp < me.max_hp { 0 } else { reserve };
    let within = |budget: i32| {
        let mut affordable = ability.amounts.iter().filter(|it| it.cost <= budget);
        let enough = affordable.clone().find(|it| me.hp + it.healing >= me.max_hp);
        enough.or_else(|| affordable.next_back())
    };
    let least = ability.amounts.first().filter(|it| !energy_is_rising && it.cost <= me.ce);
    let choice = within(me.ce - reserve).or(least).filter(|_| ability.refusal.is_none())?;
    Some(Command::ability(&ability.id, Aim::Amount(choice.amount)))
}
