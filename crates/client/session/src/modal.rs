//! The panels that open over a screen, and how each of them closes.

use bevy::prelude::*;
use rules::{Command, ItemVerb, ProgressView, Report};

use crate::question::{self, play_or_ask};
use crate::{Aiming, Inspection, Question, Run, Screen, Unread, run, screen};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Modals>();
}

/// A panel that takes all input until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Modal {
    /// Resume, sound, manual, settings, controls, new game, main menu, quit.
    Pause,
    /// The list of keys.
    Controls,
    /// The volumes alone.
    Sound,
    /// Sound, display, motion, hints and palette.
    Settings,
    /// What is carried and equipped.
    Inventory,
    /// The items that fit a command.
    Pick(ItemVerb),
    /// A guess at the unknown item that [`Noting`](crate::Noting) names.
    Note,
    /// The kinds that are disguised, and which of them are known.
    Discoveries,
    /// The known stairs, shop and machine, to travel to.
    Destinations,
    /// Every message of the run.
    History,
    /// The sums behind a forecast.
    Forecast,
    /// The searchable manual.
    Manual,
    /// The stock of the shop underfoot.
    Shop,
    /// Upgrades and lessons.
    Advancement,
    /// The warning about unspent points, over [`Modal::Advancement`].
    LeaveAdvancement,
    /// The Binding Vows.
    Vows,
    /// Output, Expanded Area and Totality.
    Customize,
    /// Free points, the whole map, spawning, other floors and saving a scenario.
    Debug,
    /// The [`Question`].
    Confirm,
    /// The [`UpkeepQuestion`](crate::UpkeepQuestion).
    Upkeep,
    /// The runs in progress.
    Saves,
    /// What the [`SaveState`](crate::SaveState) has to tell.
    Notice,
    /// The finished runs.
    Scores,
    /// The report of one finished run.
    Report,
    /// Every creature, ability and item met.
    Archive,
    /// The choice of a bot and a clan to watch.
    Bots,
    /// The machine underfoot.
    Pachinko,
    /// The scene that waits for a choice.
    Scene,
}

/// The open modals, the topmost last.
#[derive(Resource, Default)]
pub struct Modals(pub Vec<Modal>);

/// The terrain that has a panel, and the event that tells of stepping onto it.
const COUNTERS: [(&str, &str, Modal); 2] =
    [("shop", "shop_entered", Modal::Shop), ("pachinko", "pachinko_entered", Modal::Pachinko)];

/// The panel of the shop or machine that this report's step reached.
pub(crate) fn entered(report: &Report) -> Option<Modal> {
    let happened = |kind| report.events.iter().any(|event| event.kind == kind);
    COUNTERS.iter().find(|&&(_, kind, _)| happened(kind)).map(|&(.., modal)| modal)
}

/// Opens the shop or machine underfoot, or else takes the stairs.
pub(crate) fn use_tile(world: &mut World) {
    let seen = &world.resource::<Run>().seen;
    let underfoot = seen.map.terrain(seen.player.unit.pos).map(|terrain| terrain.id.as_str());
    match COUNTERS.iter().find(|&&(id, ..)| Some(id) == underfoot) {
        Some(&(.., modal)) => open(world, modal),
        None => _ = play_or_ask(world, Command::stairs()),
    }
}

/// Opens a modal that the player did not ask for, and that takes no answer until it can be read.
pub(crate) fn prompt(world: &mut World, modal: Modal) {
    world.insert_resource(Unread::new(modal));
    open(world, modal);
}

/// Opens a modal, unless it is open.
pub(crate) fn open(world: &mut World, modal: Modal) {
    let mut modals = world.resource_mut::<Modals>();
    if !modals.0.contains(&modal) {
        modals.0.push(modal);
    }
}

/// Opens a panel of the run, or closes it if it is on top.
pub(crate) fn toggle(world: &mut World, modal: Modal) {
    use Modal::*;
    let player = &world.resource::<Run>().seen.player;
    if modal == Inventory && !player.has_inventory && player.items.is_empty() {
        return run::refuse(world, "A cursed spirit has no inventory.".into());
    }
    if modal == Discoveries && world.resource::<Run>().discoveries().is_empty() {
        return run::refuse(world, "Nothing in this tower is disguised.".into());
    }
    match top(world) {
        Some(top) if top == modal => back(world),
        Some(
            Saves | Notice | Pause | Controls | Sound | Settings | Manual | Confirm | Upkeep
            | LeaveAdvancement | Scores | Report | Archive | Bots | Note,
        ) => {}
        // These give way to the next panel. The others are still there when it closes.
        Some(
            Inventory | Pick(_) | Discoveries | Vows | Customize | Debug | Destinations | History
            | Forecast,
        ) => {
            close(world);
            open(world, modal);
        }
        Some(Shop | Pachinko | Advancement | Scene) | None => open(world, modal),
    }
}

/// Closes the innermost thing that is open, or else pauses.
pub(crate) fn back(world: &mut World) {
    let progress = world.get_resource::<Run>().map(|run| ProgressView::of(&run.seen.player));
    if let Some(progress) = progress.filter(|progress| progress.can_advance)
        && top(world) == Some(Modal::Advancement)
    {
        return match progress.points {
            0 => finish_advancement(world),
            _ => prompt(world, Modal::LeaveAdvancement),
        };
    }
    let closed = close(world)
        || world.remove_resource::<Aiming>().is_some()
        || world.resource_mut::<Inspection>().0.take().is_some();
    if !closed && screen::current(world) == Screen::Playing {
        open(world, Modal::Pause);
    }
}

/// Says yes, if the topmost modal asks something.
pub(crate) fn agree(world: &mut World) {
    if top(world) == Some(Modal::LeaveAdvancement) {
        close(world);
        finish_advancement(world);
    } else if top(world) == Some(Modal::Confirm) {
        question::agree(world);
    }
}

fn finish_advancement(world: &mut World) {
    close(world);
    run::play(world, &ProgressView::finish());
}

pub(crate) fn top(world: &World) -> Option<Modal> {
    world.resource::<Modals>().0.last().copied()
}

/// Closes the topmost modal, and says whether there was one.
pub(crate) fn close(world: &mut World) -> bool {
    let closed = world.resource_mut::<Modals>().0.pop();
    if closed == Some(Modal::Confirm) {
        world.remove_resource::<Question>();
    }
    if let (Some(Modal::Notice), Some(mut save_state)) =
        (closed, world.get_resource_mut::<crate::SaveState>())
    {
        save_state.notices.clear();
    }
    closed.is_some()
}
