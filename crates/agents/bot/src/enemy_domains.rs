//! Keeping out of the enemies' domains, and sheltering from them.

use domains::{DomainView, Domains};
use rules::{AbilityView, Command, Pos, Side, Visit};

use crate::memory::Memory;
use crate::situation::{Situation, needs_no_enemy, switch};

/// The enemies' domains, open or announced.
pub fn domains<'a>(now: &Situation<'a>) -> impl Iterator<Item = &'a DomainView> + use<'a> {
    now.seen.list::<Domains>().iter().filter(|domain| domain.side == Side::Enemy)
}

pub fn covers(now: &Situation, pos: Pos) -> bool {
    domains(now).any(|domain| domain.tiles.contains(&pos))
}

/// The tiles of the shortest way out of the hazard that the player is in.
pub fn way_out(now: &Situation, memory: &Memory) -> Option<Vec<Pos>> {
    let known_map = &memory.known_map;
    let start = Some(now.me.pos).filter(|&pos| covers(now, pos))?;
    let search = known_map.search([start], |tile, _| match tile {
        _ if !known_map.is_plain(tile) || now.has_enemy_at(tile) => Visit::EndHere,
        _ if covers(now, tile) => Visit::Cross,
        _ => Visit::Stop,
    });
    search.path_to(search.stopped_at()?)
}

/// Gets out of a hazard, or shelters from it, when there is nobody in sight to fight over it.
pub fn withstand(now: &Situation, memory: &mut Memory) -> Option<Command> {
    let pos = now.me.pos;
    let unseen = |it: &DomainView| it.tiles.contains(&pos) && !now.has_enemy_at(it.centre);
    let domain = domains(now).find(|it| unseen(it))?;
    memory.known_map.survey(now);
    let sheltered = now.me.qualities.has(&domains::SHELTER) || domain.clashing;
    let beside = now.seen.enemies().filter(|enemy| memory.known_map.joins(pos, enemy.pos));
    let blows: i64 = beside.map(|enemy| i64::from(enemy.attack)).sum();
    // A shelter that forbids striking is worth keeping only while it stops more than it lets in.
    let overrun = blows > 0 && blows * 2 >= i64::from(memory.worst_domain);
    if overrun || (blows > 0 && sheltered && !now.me.qualities.stuns) {
        return None;
    }
    let escape = way_out(now, memory).and_then(|tiles| now.step(*tiles.first()?));
    let shelters =
        now.ready().filter(|it| it.profile.grants.has(&domains::SHELTER) && needs_no_enemy(it));
    let cheapest = shelters.min_by_key(|it: &&AbilityView| it.upkeep).filter(|_| !sheltered);
    let hold = (sheltered && !memory.is_walking_away()).then(Command::wait);
    escape.or_else(|| cheapest.map(switch)).or(hold)
}
