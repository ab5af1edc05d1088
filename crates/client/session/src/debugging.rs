//! What the debug menu does besides giving commands: placing things on the map, and saving a
//! scenario.

use std::path::PathBuf;

use bevy::prelude::*;
use rules::Command;

use crate::{Inspection, Intent, Looking, Modals, Run, SaveState, look, run};

/// What a click on the map spawns. Absent otherwise.
#[derive(Resource, Clone, Debug)]
pub struct Placing {
    /// The id of a [`Spawnable`](rules::Spawnable).
    pub id: String,
    /// What it is called.
    pub name: String,
    /// A boss's Power.
    pub power: Option<u32>,
}

/// Where the last scenario went, or why it could not be saved.
#[derive(Resource)]
pub struct SavedScenario(pub Result<PathBuf, String>);

/// Closes the menu, and lets the player choose tiles.
pub(crate) fn begin_placing(world: &mut World, placing: Placing) {
    world.resource_mut::<Modals>().0.clear();
    world.resource_mut::<Inspection>().0 = None;
    crate::aiming::stop(world);
    world.insert_resource(placing);
}

/// Acts on an intent that is meant for placing. Gives what is left for the game to do.
pub(crate) fn intercept(world: &mut World, intent: Intent) -> Option<Intent> {
    let Some(Placing { id, power, .. }) = world.get_resource().cloned() else {
        return Some(intent);
    };
    let tile = match intent {
        Intent::Select(tile) | Intent::Travel(tile) => Some(tile),
        Intent::Confirm | Intent::Wait => world.resource::<Inspection>().0,
        // The directions move a cursor.
        Intent::Step(_) | Intent::Run(_) => {
            if !world.resource::<Looking>().is_on() || world.resource::<Inspection>().0.is_none() {
                look::begin(world);
            }
            return Some(intent);
        }
        Intent::Interrupt => return None,
        _ => {
            world.remove_resource::<Placing>();
            world.resource_mut::<Inspection>().0 = None;
            return Some(intent).filter(|it| !matches!(it, Intent::Back | Intent::Deselect));
        }
    };
    run::play(world, &Command::debug_spawn(&id, tile, power));
    None
}

pub(crate) fn save_scenario(world: &mut World) {
    let folder = world.get_resource::<SaveState>().map(|save_state| &save_state.folder);
    let folder = folder.ok_or("There is no data folder.".to_owned());
    let game = world.resource::<Run>().game();
    let saved = game.and_then(|game| Ok(storage::save_scenario(game, folder?)?));
    // The file shows the whole floor, and what each unknown thing is.
    if saved.is_ok() {
        world.resource_mut::<Run>().forfeit_rank();
        let worker = &world.resource::<SaveState>().worker;
        worker.forfeit_rank();
        worker.flush();
    }
    world.insert_resource(SavedScenario(saved.map(|it| std::path::absolute(&it).unwrap_or(it))));
}
