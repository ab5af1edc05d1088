//! The bot that uses every mechanic: each concern is asked in turn, and the first answer is played.

use rules::Command;

use crate::exploring::{self, Errands};
use crate::memory::Memory;
use crate::situation::Situation;
use crate::{
    advancing, choosing, dodging, feeding, fight, gambling, gear, hazards, recovery, rings,
    rummaging, shopping, siege, sustaining, worth,
};

pub fn decide(now: &Situation, memory: &mut Memory) -> Option<Command> {
    if let Some(choice) = choosing::choose(now, memory) {
        return Some(choice);
    }
    let able = !now.me.qualities.stuns;
    if !able && !now.player.abilities.iter().any(|it| it.active) {
        return None;
    }
    let free = match able {
        false => None,
        true => gambling::gamble(now, memory)
            .or_else(|| advancing::advance(now, memory))
            .or_else(|| rummaging::tidy(now, memory))
            .or_else(|| shopping::shop(now, memory))
            .or_else(|| gear::dress(now, memory))
            .or_else(|| gear::swear(now)),
    };
    free.or_else(|| dodging::dodge(now, memory))
        .or_else(|| hazards::withstand(now, memory))
        .or_else(|| rummaging::escape(now))
        .or_else(|| feeding::eat(now).filter(|_| able))
        .or_else(|| rummaging::try_a_staff(now, memory))
        .or_else(|| siege::break_off(now, memory))
        .or_else(|| fight::fight(now, memory))
        .or_else(|| siege::search(now, memory))
        .or_else(|| sustaining::stand_down(now))
        .or_else(|| recovery::recover(now, memory))
        .or_else(|| rummaging::rummage(now).filter(|_| able))
        .or_else(|| rings::change(now, memory).filter(|_| able))
        .or_else(|| sustaining::prepare(now, memory))
        .or_else(|| {
            let hurried = worth::has_outgrown_the_tower(now, memory) || feeding::is_desperate(now);
            exploring::explore(now, memory, if hurried { Errands::OnTheWay } else { Errands::All })
        })
}
