//! Doing things with items: picking one for a command, and using it.

use bevy::prelude::*;
use rules::{Aim, ItemVerb};
use session::{ItemAim, ItemUse, Modal, Modals, Run, commands, fitting, modal};

use crate::{Aimed, Aiming, aiming, play_or_ask};

/// Opens a command's picker, closes it again, or confirms the aim that came of it.
pub(crate) fn pick(world: &mut World, verb: ItemVerb) {
    let aimed = world.get_resource::<Aiming>().map(|aiming| &aiming.what);
    let in_front = modal::top(world);
    if in_front.is_none() && matches!(aimed, Some(Aimed::Item(aimed, ..)) if *aimed == verb) {
        aiming::confirm(world);
    } else if !fitting(&world.resource::<Run>().seen, verb).is_empty() {
        aiming::stop(world);
        modal::toggle(world, Modal::picker(verb));
    } else if in_front.is_none() {
        commands::refuse(world, ItemUse::of(world.resource(), verb).lacking);
    }
}

/// Takes one of a picker's items, counted from 0.
pub(crate) fn choose(world: &mut World, verb: ItemVerb, index: usize) {
    let items = ItemUse::of(world.resource(), verb).choices(&world.resource::<Run>().seen);
    if let Some(id) = items.get(index).map(|item| item.id.clone()) {
        handle(world, verb, id);
    }
}

/// A panel stays open for what takes no time, and closes so that a turn or an aim can be seen.
pub(crate) fn handle(world: &mut World, verb: ItemVerb, id: String) {
    let (run, command) = (world.resource::<Run>(), verb.command(&id, Aim::None));
    let aim = ItemUse::of(world.resource(), verb).aim;
    let takes_turn =
        aim != ItemAim::None || run.quote(&command).is_ok_and(|quote| quote.takes_turn);
    let closes = |modal: &Modal| modal.picks().is_some() || modal.closes_for_a_turn && takes_turn;
    world.resource_mut::<Modals>().0.retain(|modal| !closes(modal));
    match aim {
        ItemAim::None => _ = play_or_ask(world, command),
        _ => aiming::use_item(world, verb, id, aim),
    }
}
