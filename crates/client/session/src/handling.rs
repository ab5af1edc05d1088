//! Doing things with items: picking one for a command, using it, and noting a guess.

use bevy::prelude::*;
use hunger::Nutrition;
use pack::{PackView, ThrowDamage};
use rules::{Aim, ItemVerb, ItemView, Observation};

use crate::{Aimed, Aiming, Intent, Modal, Modals, Run, aiming, modal, run};

/// The id of the item that [`Modal::Note`] is about.
#[derive(Resource)]
pub struct Noting(pub String);

/// The items that a command fits, each kind once: those carried, and then those underfoot.
pub fn fitting(seen: &Observation, verb: ItemVerb) -> Vec<&ItemView> {
    let here = seen.things.iter().filter(|thing| thing.pos == seen.player.unit.pos);
    let at_hand = seen.player.items.iter().chain(here.filter_map(|thing| thing.item.as_ref()));
    let mut items: Vec<&ItemView> = Vec::new();
    for item in at_hand.filter(|item| item.verbs.contains(&verb)) {
        if items.iter().all(|it| it.id != item.id) {
            items.push(item);
        }
    }
    if verb == pack::THROW {
        items.sort_by_key(|item| unfitness_as_a_missile(item));
    }
    // What is worn or eaten is seldom what one means to part with.
    if matches!(verb, pack::THROW | pack::DROP) {
        items.sort_by_key(|item| (item.equipped, Nutrition::of(item) > 0));
    }
    items
}

/// What is known to hurt comes first, then what might.
fn unfitness_as_a_missile(item: &ItemView) -> u8 {
    match item.verbs.contains(&consumables::DRINK) {
        _ if ThrowDamage::of(item) > 0 => 0,
        true if item.harmful => 0,
        true if item.unknown => 1,
        _ => 2,
    }
}

/// An item underfoot that can be devoured or taken, and the first step toward that.
pub fn underfoot(run: &Run) -> Option<(&ItemView, Intent)> {
    let full = run.seen.player.get::<PackView>().is_some_and(|pack| pack.used >= pack.slots);
    let carried = |item: &ItemView| run.seen.player.items.iter().any(|it| it.id == item.id);
    [devouring::DEVOUR, pack::TAKE].into_iter().find_map(|verb| {
        let items = fitting(&run.seen, verb);
        let intent = match items[..] {
            _ if full && !items.iter().any(|it| carried(it)) => Intent::Pick(pack::DROP),
            [only] => Intent::Item(verb, only.id.clone()),
            _ => Intent::Pick(verb),
        };
        Some((*items.first()?, intent))
    })
}

/// Opens a command's picker, closes it again, or confirms the aim that came of it.
pub(crate) fn pick(world: &mut World, verb: ItemVerb) {
    let aimed = world.get_resource::<Aiming>().map(|aiming| &aiming.what);
    let in_front = modal::top(world);
    if in_front.is_none() && matches!(aimed, Some(Aimed::Item(aimed, _)) if *aimed == verb) {
        aiming::confirm(world);
    } else if !fitting(&world.resource::<Run>().seen, verb).is_empty() {
        aiming::stop(world);
        modal::toggle(world, Modal::Pick(verb));
    } else if in_front.is_none() {
        let words = match verb {
            identification::IDENTIFY => "That needs Insight, and something unknown at hand.".into(),
            _ => format!("You have nothing to {verb}."),
        };
        run::refuse(world, words);
    }
}

/// Takes one of a picker's items, counted from 0.
pub(crate) fn choose(world: &mut World, verb: ItemVerb, index: usize) {
    let items = fitting(&world.resource::<Run>().seen, verb);
    if let Some(id) = items.get(index).map(|item| item.id.clone()) {
        handle(world, verb, id);
    }
}

/// The pack stays open for what takes no time, and closes so that a turn or an aim can be seen.
pub(crate) fn handle(world: &mut World, verb: ItemVerb, id: String) {
    let (run, command) = (world.resource::<Run>(), verb.command(&id, Aim::None));
    let is_aimed = matches!(verb, consumables::ZAP | pack::THROW);
    let takes_turn = is_aimed || run.quote(&command).is_ok_and(|quote| quote.takes_turn);
    let closes = |modal: &Modal| match modal {
        Modal::Pick(_) => true,
        Modal::Inventory | Modal::Shop | Modal::Pachinko => takes_turn,
        _ => false,
    };
    world.resource_mut::<Modals>().0.retain(|modal| !closes(modal));
    if verb == identification::NOTE {
        world.insert_resource(Noting(id));
        modal::open(world, Modal::Note);
    } else if is_aimed {
        aiming::use_item(world, verb, id);
    } else {
        crate::question::play_or_ask(world, command);
    }
}

/// Writes the guess, and closes its panel unless the rules refuse it.
pub(crate) fn note(world: &mut World, guess: &str) {
    let command =
        world.get_resource::<Noting>().map(|it| identification::Guess::write(&it.0, guess));
    if let Some(command) = command.filter(|_| modal::top(world) == Some(Modal::Note))
        && run::play(world, &command)
    {
        modal::close(world);
    }
}

/// Asks what to identify, when a talisman has just made that possible.
pub(crate) fn offer_insight(world: &mut World, before: &Observation, report: &rules::Report) {
    let run = world.resource::<Run>();
    let possible = |seen| !fitting(seen, identification::IDENTIFY).is_empty();
    let used = report.events.iter().any(|event| event.kind == "cast");
    if used && !run.is_over() && possible(&run.seen) && !possible(before) {
        modal::prompt(world, Modal::Pick(identification::IDENTIFY));
    }
}
