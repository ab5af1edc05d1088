//! Reinforcement from the keys: a step up or down, and the cheapest strike that kills.

use bevy::prelude::*;
use rules::{Command, Direction, ReinforcementView, text};
use session::{Inspection, Intent, Run, Scope, commands};

use crate::{Pointed, aiming, caution, forecast_state};

/// The intent to change attack and defence reinforcement by these amounts.
pub fn reinforce(attack: i32, defence: i32) -> Intent {
    Intent::request("reinforce", Scope::Setting, move |world| adjust(world, attack, defence))
}

/// The intent to strike the enemy in reach with the least reinforcement that kills it.
pub fn finish() -> Intent {
    Intent::request("finish", Scope::Turn, strike_to_kill)
}

fn adjust(world: &mut World, more_attack: i32, more_defence: i32) {
    let ReinforcementView { attack, defence, limit, .. } =
        world.resource::<Run>().seen.player.reinforcement;
    let step = |now: i32, by| now.saturating_add(by).clamp(0, limit);
    let wanted = (step(attack, more_attack), step(defence, more_defence));
    if wanted != (attack, defence) {
        commands::play(world, &Command::reinforce(wanted.0, wanted.1));
    }
}

/// Sets the reinforcement, strikes, and puts the setting back.
fn strike_to_kill(world: &mut World) {
    aiming::stop(world);
    let (way, points) = match choose(world) {
        Ok(choice) => choice,
        Err(reason) => return commands::refuse(world, reason),
    };
    let mut run = world.resource_mut::<Run>();
    run.heading = way;
    let ReinforcementView { attack, defence, .. } = run.seen.player.reinforcement;
    let mut commands = vec![Command::step(way)];
    if points != attack {
        commands.insert(0, Command::reinforce(points, defence));
        commands.push(Command::reinforce(attack, defence));
    }
    caution::play_all_or_ask(world, commands);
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
    let (mut kills, mut reason) = (Vec::new(), text!("reinforcing-no-enemy-reach"));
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
            None => reason = text!("reinforcing-no-reinforcement-can", name = &enemy.look.name),
        }
    }
    kills.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, choice)| choice).ok_or(reason.into())
}
