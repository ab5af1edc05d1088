//! Hits to kill: one attack repeated, with everyone else gone and the player unable to die.

use combat::{Ledger, Sheets};
use engine::prelude::*;
use engine::turn;

use super::stage::Stage;
use super::{Kill, Round};
use crate::Command;

/// An enemy that reaches no new low of health or energy in this many turns never will. It is
/// longer than it takes to save up for the dearest technique.
const STALEMATE: usize = 60;
const LONGEST: usize = 500;

pub(super) fn fight(
    stage: &mut Stage,
    enemy: UnitId,
    attack: &Command,
    dies_in: &mut Option<u32>,
) -> Result<(Kill, Vec<Round>), Refusal> {
    stage.rewind();
    let (unit, player) = (stage.find_enemy(enemy)?, stage.player());
    let (post, wait) = (stage.world.pos_of(unit), Command::wait());
    stage.clear_the_ring(unit);
    let lasting = |world: &World| abilities::active_abilities(world, world.player()).count();
    let (lasting_before, mut command) = (lasting(&stage.world), attack);

    let mut lowest = (stage.health(enemy), combat::energy(&stage.world, unit));
    let (mut rounds, mut last_gain) = (Vec::new(), 0);
    while rounds.len() < LONGEST {
        // What lasts, such as a domain, goes on striking while the player waits.
        let sustained = lasting(&stage.world) > lasting_before;
        command = if sustained && !rounds.is_empty() { &wait } else { command };
        let repeatable =
            turn::check(&stage.world, command.as_str()).is_ok_and(|quote| quote.takes_turn);
        if !repeatable || (command != attack && !sustained) {
            return Ok((Kill::Exhausted(rounds.len() as u32), rounds));
        }
        let ledger = stage.play(command)?;
        let has_fallen = ledger.spared.contains(&player);
        let round = round(ledger, stage, enemy, player);
        rounds.push(round);
        if has_fallen {
            dies_in.get_or_insert(rounds.len() as u32);
            let player = stage.world.player();
            let most = stage.world.stats(player).health;
            combat::set_health(&mut stage.world, player, most);
        }
        let Some(unit) = stage.world.unit(enemy) else {
            return Ok((Kill::In(rounds.len() as u32), rounds));
        };
        if stage.world.side_of(unit) != Side::Enemy {
            return Ok((Kill::Exhausted(rounds.len() as u32), rounds));
        }
        if round.health < lowest.0 || round.energy < lowest.1 {
            lowest = (round.health.min(lowest.0), round.energy.min(lowest.1));
            last_gain = rounds.len();
        } else if rounds.len() - last_gain >= STALEMATE {
            rounds.truncate(last_gain + 1);
            return Ok((Kill::Never, rounds));
        }
        take_places(&mut stage.world, unit, post);
    }
    Ok((Kill::Beyond(LONGEST as u32), rounds))
}

fn take_places(world: &mut World, enemy: Entity, post: Pos) {
    let player = world.player();
    match dungeon::occupant(world, post) {
        Some(other) if other == enemy || other == player => {}
        Some(other) => dungeon::swap(world, enemy, other),
        None => _ = dungeon::place(world, enemy, post),
    }
}

fn round(ledger: Ledger, stage: &Stage, enemy: UnitId, player: UnitId) -> Round {
    let taken_by = |id| {
        let hits = ledger.hits.iter().filter(|hit| hit.target == id);
        hits.map(|hit| hit.damage).fold(0, i32::saturating_add)
    };
    Round {
        damage: taken_by(enemy),
        healed: ledger
            .healing
            .iter()
            .filter(|(id, _)| *id == enemy)
            .map(|(_, health)| health)
            .sum(),
        health: stage.health(enemy),
        energy: stage.world.unit(enemy).map_or(0, |unit| combat::energy(&stage.world, unit)),
        suffered: taken_by(player),
    }
}
