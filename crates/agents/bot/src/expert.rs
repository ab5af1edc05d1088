//! The bot that uses every mechanic: each concern is asked in turn, and the first answer is played.

use rules::{Command, Foresight};

use crate::exploring::{self, Errands};
use crate::memory::Memory;
use crate::situation::Situation;
use crate::{
    dodging, enemy_domains, fight, food, gear, item_use, pachinko, recovery, rings, scenes,
    shopping, siege, upgrades, upkeep, worth,
};

pub fn decide(now: &Situation, memory: &mut Memory, foresight: Foresight) -> Option<Command> {
    let answer =
        crate::drafting::draft(now, memory, foresight).or_else(|| crate::route::choose(now));
    if let Some(choice) = answer.or_else(|| scenes::choose(now, memory)) {
        return Some(choice);
    }
    let able = !now.me.qualities.stuns;
    if !able && !now.player.abilities.iter().any(|it| it.active) {
        return None;
    }
    let free = match able {
        false => None,
        true => pachinko::gamble(now, memory)
            .or_else(|| upgrades::advance(now, memory))
            .or_else(|| item_use::tidy(now, memory))
            .or_else(|| shopping::shop(now, memory))
            .or_else(|| crate::trading::trade(now, memory, foresight))
            .or_else(|| gear::dress(now, memory))
            .or_else(|| gear::swear(now)),
    };
    free.or_else(|| dodging::dodge(now, memory))
        .or_else(|| enemy_domains::withstand(now, memory))
        .or_else(|| item_use::escape(now))
        .or_else(|| food::eat(now).filter(|_| able))
        .or_else(|| item_use::try_a_staff(now, memory))
        .or_else(|| siege::break_off(now, memory))
        .or_else(|| fight::fight(now, memory, foresight))
        .or_else(|| siege::search(now, memory))
        .or_else(|| upkeep::stand_down(now))
        .or_else(|| recovery::recover(now, memory))
        .or_else(|| item_use::use_spare(now).filter(|_| able))
        .or_else(|| rings::change(now, memory).filter(|_| able))
        .or_else(|| upkeep::prepare(now, memory))
        .or_else(|| {
            let hurried = worth::has_outgrown_the_tower(now, memory) || food::is_desperate(now);
            exploring::explore(now, memory, if hurried { Errands::OnTheWay } else { Errands::All })
        })
}
