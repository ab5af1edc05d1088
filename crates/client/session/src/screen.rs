//! Screens, and the modals that open over them.

use bevy::prelude::*;

use crate::{Aiming, Inspection, Run};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Modals>();
}

/// What fills the window.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Pictures are being read.
    #[default]
    Loading,
    /// The title and its menu.
    MainMenu,
    /// Name, clan, Birth Points and starting item.
    Creation,
    /// The tower.
    Playing,
    /// The summary of a finished run.
    GameOver,
}

/// A panel that takes all input until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modal {
    /// Resume, controls, new game, main menu, quit.
    Pause,
    /// The list of keys.
    Controls,
}

/// The open modals, the topmost last.
#[derive(Resource, Default)]
pub struct Modals(pub Vec<Modal>);

/// The screen that an intent acts on, which an earlier one in the same frame may have changed.
pub(crate) fn current(world: &World) -> Screen {
    match world.resource::<NextState<Screen>>() {
        NextState::Pending(screen) | NextState::PendingIfNeq(screen) => *screen,
        NextState::Unchanged => *world.resource::<State<Screen>>().get(),
    }
}

/// Changes screens, leaving nothing open.
pub(crate) fn show(world: &mut World, screen: Screen) {
    if matches!(screen, Screen::Playing | Screen::GameOver) && !world.contains_resource::<Run>() {
        return;
    }
    world.resource_mut::<Modals>().0.clear();
    world.resource_mut::<Inspection>().0 = None;
    world.remove_resource::<Aiming>();
    world.resource_mut::<NextState<Screen>>().set(screen);
}

/// Opens a modal, unless it is open.
pub(crate) fn open(world: &mut World, modal: Modal) {
    let mut modals = world.resource_mut::<Modals>();
    if !modals.0.contains(&modal) {
        modals.0.push(modal);
    }
}

/// Closes the innermost thing that is open, or else pauses.
pub(crate) fn back(world: &mut World) {
    let closed = world.resource_mut::<Modals>().0.pop().is_some()
        || world.remove_resource::<Aiming>().is_some()
        || world.resource_mut::<Inspection>().0.take().is_some();
    if !closed && current(world) == Screen::Playing {
        open(world, Modal::Pause);
    }
}
