//! The panels that open over a screen, and how each of them closes.

use bevy::prelude::*;
use rules::Command;

use crate::{Aiming, Inspection, Run, Screen, run, screen};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Modals>();
}

/// A panel that takes all input until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Modal {
    /// Resume, controls, new game, main menu, quit.
    Pause,
    /// The list of keys.
    Controls,
    /// What is carried and equipped.
    Inventory,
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
    /// Free points and the whole map.
    Debug,
    /// The [`Question`].
    Confirm,
    /// The machine underfoot.
    Pachinko,
}

/// The open modals, the topmost last.
#[derive(Resource, Default)]
pub struct Modals(pub Vec<Modal>);

/// What [`Modal::Confirm`] asks. Absent while that is closed.
#[derive(Resource)]
pub struct Question {
    /// The rules' own caution.
    pub text: String,
    /// What is played if the answer is yes.
    command: Command,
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
    let mut run = world.resource_mut::<Run>();
    if modal == Inventory && !run.seen.player.has_inventory {
        return run.warn("A cursed spirit has no inventory.".into());
    }
    match top(world) {
        Some(top) if top == modal => back(world),
        Some(Pause | Controls | Confirm | LeaveAdvancement) => {}
        // These give way to the next panel. The others are still there when it closes.
        Some(Inventory | Vows | Customize | Debug) => {
            close(world);
            open(world, modal);
        }
        Some(Shop | Pachinko | Advancement) | None => open(world, modal),
    }
}

/// Closes the innermost thing that is open, or else pauses.
pub(crate) fn back(world: &mut World) {
    let closed = close(world)
        || world.remove_resource::<Aiming>().is_some()
        || world.resource_mut::<Inspection>().0.take().is_some();
    if !closed && screen::current(world) == Screen::Playing {
        open(world, Modal::Pause);
    }
}

/// Says yes, if the topmost modal asks something.
pub(crate) fn agree(world: &mut World) {
    if top(world) == Some(Modal::Confirm)
        && let Some(question) = world.remove_resource::<Question>()
    {
        close(world);
        run::play(world, &question.command);
    }
}

fn top(world: &World) -> Option<Modal> {
    world.resource::<Modals>().0.last().copied()
}

/// Closes the topmost modal, and says whether there was one.
fn close(world: &mut World) -> bool {
    let closed = world.resource_mut::<Modals>().0.pop();
    if closed == Some(Modal::Confirm) {
        world.remove_resource::<Question>();
    }
    closed.is_some()
}
