//! Reinforcement from the keys: a step up or down, and the cheapest strike that kills.

use bevy::prelude::*;
use rules::{Command, Direction, ReinforcementView};

use crate::{Inspection, Pointed, Run, aiming, forecast_state, run};

pub(crate) fn adjust(world: &mut World, more_attack: i32, more_defence: i32) {
    let ReinforcementView { attack, defence, limit, .. } =
        world.resource::<Run>().seen.player.reinforcement;
    let step = |now: i32, by| now.saturating_add(by).clamp(0, limit);
    let wanted = (step(attack, more_attack), step(defence, more_defence));
    if wanted != (attack, defence) {
        run::play(world, &Command::reinforce(wanted.0, wanted.1));
    }
}

/// Sets the reinforcement, strikes, and puts the setting back.
pub(crate) fn finish(world: &mut World) {
    aiming::stop(world);
    let (way, points) = match choose(world) {
        Ok(choice) => choice,
        Err(reason) => return run::refuse(world, reason),
    };
    let mut run = world.resource_mut::<Run>();
    run.heading = way;
    let ReinforcementView { attack, defence, .. } = run.seen.player.reinforcement;
    let mut commands = vec![Command::step(way)];
    if points != attack {
        commands.insert(0, Command::reinforce(points, defence));
        commands.push(Command::reinforce(attack, defence));
    }
    crate::question::play_all_or_ask(world, commands);
}

/// Of the enemies in reach that can be killed: the one in the forecast, else the cheapest.
fn choose(world: &World) -> Result<(Direction, i32), String> {
    let run = world.resource::<Run>();
    let shown = forecast_state::of_interest(
        run,
        world.resource::<Inspection>(),
        world.resource::<Pointed>().0,
    );
    let here = run.seen.player.unit.pos;
    let (mut kills, mut reason) = (Vec::new(), "No enemy is in reach of a strike.".to_owned());
    for enemy in run.seen.enemies().filter(|enemy| enemy.nearest_tile(here).within(1, here)) {
        let Some(way) = Direction::towards(here, enemy.nearest_tile(here)) else { continue };
        let strike = run.quote(&Command::step(way))?;
        if !strike.units.contains(&enemy.id) {
            continue;
        }
        match run.game()?.finisher(enemy.id).map_err(|refusal| refusal.to_string())? {
            Some(kill) => {
                kills.push(((Some(enemy.id) != shown, kill.energy), (way, kill.reinforcement)))
            }
            None => {
                reason = format!(
                    "No reinforcement that you can pay for kills {} at once.",
                    enemy.look.name
                )
            }
        }
    }
    kills.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, choice)| choice).ok_or(reason)
}
