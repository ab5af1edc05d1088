//! Watching a recording. It borrows the play screen: a [`Run`] with no game behind it is fed the
//! recorded frames, while whatever the player was doing is set aside.

mod caption;
mod orders;
mod playback;

use bevy::prelude::*;
use storage::Recording;

pub use orders::Transport;
pub(crate) use orders::obey;
pub use playback::{Chapter, Viewer};

use crate::{Arrived, Modal, Modals, Phase, Played, Run, Screen, Vault, intent, screen};

pub(crate) fn plugin(app: &mut App) {
    let play_on = playback::play_on.run_if(resource_exists::<Viewer>);
    app.add_systems(PreUpdate, change_over.run_if(resource_exists::<Changeover>))
        .add_systems(Update, play_on.after(intent::apply_intents).in_set(Phase::Apply));
}

/// It waits for the next frame, so that no screen is ever drawn from another's run.
#[derive(Resource)]
enum Changeover {
    Open(Box<Recording>),
    Leave,
}

/// Where the player came from.
#[derive(Resource)]
struct SetAside {
    run: Option<Run>,
    screen: Screen,
    modals: Vec<Modal>,
}

/// Opens the viewer.
pub fn watch(world: &mut World, recording: Recording) {
    world.insert_resource(Changeover::Open(Box::new(recording)));
}

/// Opens the viewer on the finished run with this number, or says why not.
pub(crate) fn watch_stored(world: &mut World, number: i64) {
    let Some(vault) = world.get_resource::<Vault>() else { return };
    let stored = vault.keeper.ask(move |store| store.recording(number));
    match stored.and_then(|bytes| bytes.map(|bytes| Recording::read(&bytes[..])).transpose()) {
        Ok(Some(recording)) => watch(world, recording),
        Ok(None) => excuse(world, "it has no recording"),
        Err(error) => excuse(world, error),
    }
}

fn excuse(world: &mut World, why: impl std::fmt::Display) {
    if let Some(mut vault) = world.get_resource_mut::<Vault>() {
        vault.notices.push(format!("This run cannot be watched: {why}."));
    }
}

fn change_over(world: &mut World) {
    match world.remove_resource() {
        Some(Changeover::Open(recording)) => open(world, *recording),
        _ => leave(world),
    }
}

fn open(world: &mut World, recording: Recording) {
    let (viewer, run) = match Viewer::open(recording) {
        Ok(opened) => opened,
        Err(error) => return excuse(world, error),
    };
    let screen = match screen::current(world) {
        Screen::Loading => Screen::MainMenu,
        screen => screen,
    };
    let modals = world.resource::<Modals>().0.clone();
    let aside = SetAside { run: world.remove_resource(), screen, modals };
    world.insert_resource(aside);
    world.insert_resource(viewer);
    bring_on(world, Some(run), Screen::Playing);
}

fn leave(world: &mut World) {
    let Some(SetAside { run, screen, modals }) = world.remove_resource() else { return };
    world.remove_resource::<Viewer>();
    world.remove_resource::<Run>();
    bring_on(world, run, screen);
    world.resource_mut::<Modals>().0 = modals;
}

fn bring_on(world: &mut World, run: Option<Run>, screen: Screen) {
    if let Some(run) = run {
        world.insert_resource(run);
    }
    world.resource_mut::<Messages<Played>>().clear();
    world.write_message(Arrived);
    screen::show(world, screen);
}
