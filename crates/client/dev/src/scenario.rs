//! Saving the present situation as a scenario.

use std::path::PathBuf;

use bevy::prelude::*;
use rules::text;
use session::{Intent, Run, SaveState, Scope};

/// Where the last scenario went, or why it could not be saved.
#[derive(Resource)]
pub struct SavedScenario(pub Result<PathBuf, String>);

/// The intent to save it. That makes the run unranked.
pub fn save_scenario() -> Intent {
    Intent::request("save scenario", Scope::InRun, save)
}

fn save(world: &mut World) {
    let folder = world.get_resource::<SaveState>().map(|save_state| &save_state.folder);
    let folder = folder.ok_or(text!("scenario-there-no-data").to_string());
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
