//! What is worth a question before a command, or a pause after one.

use assist::Watch;
use bevy::prelude::*;
use rules::{Command, Direction, Observation, Pos, Prospect, Text, label, text};
use session::{Additions, Mark, Run, Threatened, commands, question};

/// What would harm the player on a tile before their next action, in words.
fn harm(seen: &Observation, added: &Additions, tile: Pos) -> Option<Text> {
    if let Some(warning) = Mark::on(added, tile).find_map(|mark| mark.imminent.clone()) {
        return Some(warning);
    }
    let terrain = seen.map.terrain(tile).filter(|it| it.walkable && (it.danger > 0 || it.trap))?;
    if terrain.trap {
        return Some(text!(
            "caution-would-set-off",
            name = &terrain.look.name,
            summary = &terrain.summary
        ));
    }
    Some(text!("caution-would-deal-damage", name = &terrain.look.name, danger = terrain.danger))
}

/// Whether anything that the player knows of could hurt them in the next turn.
fn is_threatened(seen: &Observation, added: &Additions) -> bool {
    let player = &seen.player.unit;
    !seen.units.is_empty()
        || !player.statuses.is_empty()
        || !added.all::<Threatened>().is_empty()
        || !added.all::<Mark>().is_empty()
        || player
            .pos
            .disc(2)
            .any(|it| seen.map.terrain(it).is_some_and(|it| it.danger > 0 || it.trap))
}

/// Whether the player would die of waiting.
pub(crate) fn waiting_kills(run: &Run, added: &Additions) -> bool {
    let dies = |game: &rules::Game| game.health_after(&Command::wait()) == Ok(0);
    is_threatened(&run.seen, added) && run.game().is_ok_and(dies)
}

/// The heading and the words of the question to ask before some commands, if any is due.
fn before(run: &Run, added: &Additions, commands: &[Command]) -> Option<(Text, Text)> {
    let (seen, first) = (&run.seen, commands.first()?);
    let quote = run.quote(first).ok().filter(|it| seen.prompt.is_none() || !it.takes_turn)?;
    // A forecast is too dear for each turn of a walk or a rest in peace.
    let mut plain = Direction::ALL.map(Command::step).into_iter().chain([Command::wait()]);
    let is_calm =
        !is_threatened(seen, added) && (!quote.takes_turn || plain.any(|it| it == *first));
    let prospect = (!is_calm).then(|| run.game().ok()?.prospect(commands).ok());
    let danger = match prospect {
        Some(Some(Prospect { death: Some(cause), .. })) => {
            return Some((
                text!("caution-would-die"),
                text!("caution-would-kill-turn", cause = cause),
            ));
        }
        Some(None) if quote.takes_turn && waiting_kills(run, added) => {
            let text = label!("caution-cannot-tell-what");
            return Some((text!("caution-may-die"), text.into()));
        }
        Some(Some(prospect)) => harm_of_moving(seen, added, prospect.landing),
        _ => None,
    };
    let danger = danger.map(|text| (text!("caution-step-into-danger"), text));
    danger.or(quote.caution.map(|text| (text!("caution-ready"), text)))
}

/// One who is in harm's way already may have no better tile, and is held up only by a trap.
fn harm_of_moving(seen: &Observation, added: &Additions, to: Option<Pos>) -> Option<Text> {
    let (here, to) = (seen.player.unit.pos, to?);
    let is_trap = |tile| seen.map.terrain(tile).is_some_and(|it| it.trap);
    harm(seen, added, to)
        .filter(|_| is_trap(to) || is_trap(here) || harm(seen, added, here).is_none())
}

/// Whether a turn has shown an enemy or another new danger, or the next could kill.
pub(crate) fn calls_for_a_pause(before: &Observation, run: &Run, added: &Additions) -> bool {
    let (seen, health) = (&run.seen, run.seen.player.unit.hp);
    // A wound alone is the ordinary course of a fight.
    let is_grave = before.player.unit.hp - health >= health;
    let is_news = Watch::new(before).ignoring_wounds().danger(seen).is_some();
    !run.is_over() && (is_news || is_grave || waiting_kills(run, added))
}

/// Plays a command, or asks first if it is dangerous. Says whether it was played.
pub fn play_or_ask(world: &mut World, command: Command) -> bool {
    play_all_or_ask(world, vec![command])
}

/// Does so for commands that belong together.
pub(crate) fn play_all_or_ask(world: &mut World, all: Vec<Command>) -> bool {
    let Some((title, text)) = before(world.resource(), world.resource(), &all) else {
        return play_all(world, &all);
    };
    question::ask(
        world,
        title,
        text,
        [text!("caution-go"), text!("caution-not-yet")],
        move |world| _ = play_all(world, &all),
    );
    false
}

fn play_all(world: &mut World, all: &[Command]) -> bool {
    all.iter().all(|it| !world.resource::<Run>().is_over() && commands::play(world, it))
}
