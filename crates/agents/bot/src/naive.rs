//! The bot that only explores, takes stairs and keys, and strikes.

use rules::{Command, UnitView};

use crate::exploring::{self, Errands};
use crate::memory::Memory;
use crate::situation::{Situation, tiles_of};

pub fn decide(now: &Situation, memory: &mut Memory) -> Option<Command> {
    strike(now, memory).or_else(|| exploring::explore(now, memory, Errands::Fewest))
}

/// What it cannot hurt it walks past, and strikes only if there is no other way.
pub fn strike(now: &Situation, memory: &mut Memory) -> Option<Command> {
    now.seen.enemies().next().filter(|_| !memory.is_walking_away())?;
    memory.known_map.survey(now);
    let hurts = |it: &&UnitView| now.player.strike.cursed || !it.qualities.spirit;
    let beside =
        |it: &UnitView| tiles_of(it).find(|&tile| memory.known_map.joins(now.me.pos, tile));
    let targets = now.seen.enemies().filter(hurts).filter_map(|it| Some((it.hp, beside(it)?)));
    now.strike(targets.min_by_key(|&(hp, _)| hp)?.1)
}
