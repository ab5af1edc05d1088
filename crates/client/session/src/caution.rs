//! What is worth a question before a command, or a pause after one.

use assist::Watch;
use domains::Domains;
use hunger::HungerView;
use rules::{Command, Direction, Observation, Pos, Prospect};
use telegraphs::{TelegraphView, Telegraphs};

use crate::Run;

/// The attacks that would land on a tile, the soonest first.
pub fn omens_on(seen: &Observation, tile: Pos) -> Vec<&TelegraphView> {
    let mut omens: Vec<_> =
        seen.list::<Telegraphs>().iter().filter(|it| it.tiles.contains(&tile)).collect();
    omens.sort_by_key(|omen| (omen.turns, -omen.damage));
    omens
}

/// What would harm the player on a tile before their next action, in words.
fn harm(seen: &Observation, tile: Pos) -> Option<String> {
    if let Some(omen) = omens_on(seen, tile).first().filter(|omen| omen.turns <= 1) {
        let damage =
            if omen.damage > 0 { format!(", for {} damage", omen.damage) } else { String::new() };
        return Some(format!("{} lands there as soon as you move{damage}.", omen.look.name));
    }
    let terrain = seen.map.terrain(tile).filter(|it| it.walkable && (it.danger > 0 || it.trap))?;
    if terrain.trap {
        return Some(format!("You would set off the {}. {}.", terrain.look.name, terrain.summary));
    }
    Some(format!("{} would deal you {} damage.", terrain.look.name, terrain.danger))
}

/// Whether anything that the player knows of could hurt them in the next turn.
fn is_threatened(seen: &Observation) -> bool {
    let player = &seen.player.unit;
    !seen.units.is_empty()
        || !player.statuses.is_empty()
        || seen.player.get::<HungerView>().is_some_and(|it| it.turns_left() <= 1)
        || !seen.list::<Domains>().is_empty()
        || !seen.list::<Telegraphs>().is_empty()
        || player
            .pos
            .disc(2)
            .any(|it| seen.map.terrain(it).is_some_and(|it| it.danger > 0 || it.trap))
}

/// Whether the player would die of waiting.
pub(crate) fn waiting_kills(run: &Run) -> bool {
    let dies = |game: &rules::Game| game.health_after(&Command::wait()) == Ok(0);
    is_threatened(&run.seen) && run.game().is_ok_and(dies)
}

/// The heading and the words of the question to ask before some commands, if any is due.
pub(crate) fn before(run: &Run, commands: &[Command]) -> Option<(&'static str, String)> {
    let (seen, first) = (&run.seen, commands.first()?);
    let quote = run.quote(first).ok().filter(|it| seen.prompt.is_none() || !it.takes_turn)?;
    // A forecast is too dear for each turn of a walk or a rest in peace.
    let mut plain = Direction::ALL.map(Command::step).into_iter().chain([Command::wait()]);
    let is_calm = !is_threatened(seen) && (!quote.takes_turn || plain.any(|it| it == *first));
    let prospect = (!is_calm).then(|| run.game().ok()?.prospect(commands).ok());
    let danger = match prospect {
        Some(Some(Prospect { death: Some(cause), .. })) => {
            return Some(("You would die!", format!("{cause} would kill you in this turn.")));
        }
        Some(None) if quote.takes_turn && waiting_kills(run) => {
            let text =
                "You cannot tell what this will do. Unless it saves you, you die in this turn.";
            return Some(("You may die!", text.into()));
        }
        Some(Some(prospect)) => harm_of_moving(seen, prospect.landing),
        _ => None,
    };
    let danger = danger.map(|text| ("Step into danger?", text));
    danger.or(quote.caution.map(|text| ("Are you ready?", text.into())))
}

/// One who is in harm's way already may have no better tile, and is held up only by a trap.
fn harm_of_moving(seen: &Observation, to: Option<Pos>) -> Option<String> {
    let (here, to) = (seen.player.unit.pos, to?);
    let is_trap = |tile| seen.map.terrain(tile).is_some_and(|it| it.trap);
    harm(seen, to).filter(|_| is_trap(to) || is_trap(here) || harm(seen, here).is_none())
}

/// Whether a turn has shown an enemy or another new danger, or the next could kill.
pub(crate) fn calls_for_a_pause(before: &Observation, run: &Run) -> bool {
    let (seen, health) = (&run.seen, run.seen.player.unit.hp);
    // A wound alone is the ordinary course of a fight.
    let is_grave = before.player.unit.hp - health >= health;
    let is_news = Watch::new(before).ignoring_wounds().danger(seen).is_some();
    !run.is_over() && (is_news || is_grave || waiting_kills(run))
}
