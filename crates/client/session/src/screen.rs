//! What fills the window.

use bevy::prelude::*;
use rules::plugin::run_stages;

use crate::{Inspection, Modals, Run};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>();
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
    /// The place between runs.
    School,
    /// The tower.
    Playing,
    /// The summary of a run that ended in death or in victory.
    GameOver,
}

/// The stages that drop whatever was under way on the last screen.
pub struct ScreenChanged;

impl ScreenChanged {
    /// Each forgets something of its own, so their order does not matter.
    pub const FORGET: i32 = 0;
}

/// The screen that an intent acts on, which an earlier one in the same frame may have changed.
pub fn current(world: &World) -> Screen {
    match world.resource::<NextState<Screen>>() {
        NextState::Pending(screen) | NextState::PendingIfNeq(screen) => *screen,
        NextState::Unchanged => *world.resource::<State<Screen>>().get(),
    }
}

/// Changes screens, leaving nothing open.
pub fn show(world: &mut World, screen: Screen) {
    if matches!(screen, Screen::Playing | Screen::GameOver) && !world.contains_resource::<Run>() {
        return;
    }
    world.resource_mut::<Modals>().0.clear();
    world.resource_mut::<Inspection>().0 = None;
    run_stages(world, ScreenChanged);
    // Loading ends by itself, on the run if there is one.
    if current(world) != Screen::Loading {
        world.resource_mut::<NextState<Screen>>().set(screen);
    }
}
