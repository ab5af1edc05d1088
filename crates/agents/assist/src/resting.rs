//! Resting: energy comes back by waiting, and health by spending energy, unless it mends by itself.

use rules::{AbilityView, Aim, Command, Observation, PlayerView, Report, Trigger};

use crate::Stop;
use crate::watch::first;

/// The most commands in a row that may bring nothing back, and healing no nearer.
const MOST_FRUITLESS: u32 = 3;

/// What resting keeps from one command to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rester {
    /// Health, energy and the turns until healing, before the last command.
    last: Option<(i32, i32, u32)>,
    fruitless: u32,
}

impl Rester {
    /// The next command of a rest.
    pub fn next(&mut self, seen: &Observation) -> Result<Command, Stop> {
        let me = &seen.player.unit;
        if seen.player.mends && me.hp < me.max_hp {
            let forbidden = first(&seen.alerts(&Report::default()), Trigger::ForbidsRest);
            return forbidden.map_or(Ok(Command::wait()), Err);
        }
        let barred = turns_barred(&seen.player);
        let last = self.last.replace((me.hp, me.ce, barred));
        let gained = last.is_none_or(|(hp, ce, left)| me.hp > hp || me.ce > ce || barred < left);
        self.fruitless = if gained { 0 } else { self.fruitless + 1 };
        match rest(seen, barred > 0 && self.fruitless < MOST_FRUITLESS) {
            Ok(_) if self.fruitless >= MOST_FRUITLESS => Err(Stop::Stalled),
            next => next,
        }
    }
}

fn healing(player: &PlayerView) -> Option<&AbilityView> {
    player.abilities.iter().find(|ability| ability.amounts.iter().any(|it| it.healing > 0))
}

/// The turns left of whatever may be keeping the player from healing, which are worth waiting out.
fn turns_barred(player: &PlayerView) -> u32 {
    // A status with no count is never over, however long the wait.
    let bars = player.unit.statuses.iter().filter(|it| it.hinders && !it.remaining.is_empty());
    let is_refused = healing(player).is_some_and(|ability| ability.refusal.is_some());
    bars.map(|status| status.amount).max().filter(|_| is_refused).unwrap_or(0)
}

fn rest(seen: &Observation, is_barred: bool) -> Result<Command, Stop> {
    first(&seen.alerts(&Report::default()), Trigger::ForbidsRest).map_or(Ok(()), Err)?;
    let (player, me) = (&seen.player, &seen.player.unit);
    let wounded = me.hp < me.max_hp;
    let healing = healing(player).filter(|_| wounded);
    let rising = me.ce < me.max_ce && player.regains > player.upkeep;
    match healing.and_then(|ability| heal(player, ability, rising)) {
        Some(command) => Ok(command),
        None if rising || (healing.is_some() && is_barred) => Ok(Command::wait()),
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
