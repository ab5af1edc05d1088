//! What is kept in force between fights, and what is let go.

use rules::{AbilityView, Command};

use crate::memory::Memory;
use crate::situation::{Situation, needs_no_enemy, switch};

/// Ends whatever eats energy or ties the player down.
pub fn stand_down(now: &Situation) -> Option<Command> {
    let burden = |it: &&AbilityView| {
        let grants = &it.profile.grants;
        it.upkeep > 0 || grants.roots || grants.stuns
    };
    let dismissal = || {
        let mut ready = now.ready().filter(|_| now.player.upkeep > 0);
        ready.find(|it| it.profile.dismisses && needs_no_enemy(it))
    };
    now.releasable().find(burden).or_else(dismissal).map(switch)
}

/// Arms a defence that costs nothing to keep, where one hit is worth the energy.
pub fn prepare(now: &Situation, memory: &Memory) -> Option<Command> {
    let threatened = now.is_sealed() || memory.hardest >= now.me.hp / 4;
    if !threatened || now.energy_below(90) || memory.is_out_of_patience() {
        return None;
    }
    let keeps = |it: &&AbilityView| {
        let grants = &it.profile.grants;
        let guards = grants.counters || grants.barrier || grants.armour > 0;
        let hampers = grants.roots || grants.stuns || grants.hinders;
        it.profile.lasts && it.upkeep == 0 && guards && !hampers && needs_no_enemy(it)
    };
    now.ready().find(keeps).map(switch)
}
