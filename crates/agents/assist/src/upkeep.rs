//! Toggles and summons that would eat the player's energy on the way.

use std::fmt;

use rules::{AbilityView, Aim, Command, Observation, PlayerView, Text, text};

use crate::running::Runner;
use crate::{Plan, route};

/// A walk is not worth a question unless it costs one part in this many of the energy left.
const NOTABLE_PART: i64 = 4;

/// What to do about upkeep before setting out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Upkeep {
    /// Go on paying it.
    Keep,
    /// End everything that has any.
    Dismiss,
}

/// Upkeep that is worth a question. It displays as the facts that the question needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drain {
    /// What is being paid for.
    pub names: Vec<Text>,
    /// The energy due each turn.
    pub upkeep: i32,
    /// The energy regained each turn.
    pub generation: i32,
}

impl Drain {
    /// The upkeep that would drain the player during a plan, or keep a rest from ending.
    pub fn of(plan: Plan, seen: &Observation) -> Option<Self> {
        let (player, me) = (&seen.player, &seen.player.unit);
        let loss = i64::from(player.upkeep - player.regains);
        let notable = |steps: usize| loss > 0 && loss * steps as i64 * NOTABLE_PART >= me.ce.into();
        let drains = match plan {
            Plan::Rest => loss >= 0,
            Plan::Explore => loss > 0,
            Plan::Search(times) => notable(times as usize),
            Plan::Travel(goal) => notable(route(seen, goal).ok()?.len()),
            Plan::Run(heading) => notable(Runner::new(heading).length(seen)),
        };
        let toggles = toggles(player).map(|ability| ability.look.name.clone());
        let names = toggles.chain(pays_for_summons(player).then(|| text!("drain-summons")));
        let drain =
            Self { names: names.collect(), upkeep: player.upkeep, generation: player.regains };
        (drains && player.upkeep > 0).then_some(drain)
    }
}

impl fmt::Display for Drain {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { names, upkeep, generation } = self;
        let names = Text::join(names, text!("drain-separator"));
        text!("drain", upkeep = *upkeep, names = names, regained = *generation).fmt(f)
    }
}

fn toggles(player: &PlayerView) -> impl Iterator<Item = &AbilityView> {
    player.abilities.iter().filter(|ability| ability.active && ability.upkeep > 0)
}

fn pays_for_summons(player: &PlayerView) -> bool {
    player.upkeep > toggles(player).map(|ability| ability.upkeep).sum()
}

/// A command that ends some of the upkeep; none once nothing is left to end.
pub(crate) fn dismissal(player: &PlayerView) -> Option<Command> {
    let unsummon =
        player.abilities.iter().find(|it| it.profile.dismisses && pays_for_summons(player));
    toggles(player).next().or(unsummon).map(|ability| Command::ability(&ability.id, Aim::None))
}
