//! Single steps, and the stairs.

use bevy::prelude::*;
use rules::{Command, Direction, Tone, label, text};
use session::{AddToWindow, Call, Intent, Modal, Run, Scope, commands};

use crate::play_or_ask;

pub(crate) fn plugin(app: &mut App) {
    app.add_to_window(calls);
}

pub(crate) fn step(world: &mut World, direction: Direction) {
    let is_walled = |world: &World, tile| {
        let seen = &world.resource::<Run>().seen;
        seen.unit_at(tile).is_none() && seen.map.terrain(tile).is_some_and(|it| !it.walkable)
    };
    world.resource_mut::<Run>().heading = direction;
    let ahead = world.resource::<Run>().seen.player.unit.pos + direction.offset();
    let was_walled = is_walled(world, ahead);
    let turn = world.resource::<Run>().seen.turn;
    // The rules say nothing of it, and it would pass for a key that was dropped.
    if play_or_ask(world, Command::step(direction)) && was_walled && is_walled(world, ahead) {
        if world.resource::<Run>().seen.turn == turn {
            return;
        }
        let words = label!("stepping-way-blocked-turn");
        if world.resource::<Run>().log.back().is_none_or(|last| last.to_string() != words) {
            commands::note(world, Tone::Plain, words);
        }
    }
}

/// The intent to take the stairs underfoot, if they lead this way: 1 for down, -1 for up, and 0 for either.
pub fn take_stairs(way: i32) -> Intent {
    Intent::request("stairs", Scope::Turn, move |world| {
        let seen = &world.resource::<Run>().seen;
        let leads = seen.map.terrain(seen.player.unit.pos).map_or(0, |it| it.leads);
        match leads * way {
            // It leads both ways, and the rules say whether this one is open.
            _ if seen.map.has_one_staircase() => {
                let known = seen.map.tiles_where(|it| it.leads != 0).next().map(|it| it.0);
                if let Some(tile) = known.filter(|_| leads == 0) {
                    return crate::walking::propose(world, assist::Plan::Travel(tile));
                }
                let is_up = way < 0 || (way == 0 && leads < 0);
                play_or_ask(world, if is_up { Command::stairs_up() } else { Command::stairs() });
            }
            ..0 if way > 0 => commands::refuse(world, label!("stepping-these-stairs-lead")),
            ..0 => commands::refuse(world, label!("stepping-these-stairs-lead-down")),
            _ => _ = play_or_ask(world, Command::stairs()),
        }
    })
}

fn calls(Run { seen, .. }: &Run, calls: &mut Vec<Call>) {
    let call = |rank, label, intent| Call { rank, label, action: "confirm", intent };
    if let Some(prompt) = &seen.prompt {
        calls.push(call(
            Call::PROMPT,
            text!("stepping-choose", name = &prompt.look.name),
            Intent::Open(Modal::PROMPT),
        ));
    }
    if let Some(stairs) =
        seen.map.terrain(seen.player.unit.pos).filter(|it| it.leads != 0 && !it.sealed)
    {
        calls.push(call(
            Call::LANDMARK,
            text!("stepping-take", name = &stairs.look.name),
            take_stairs(0),
        ));
    }
}
