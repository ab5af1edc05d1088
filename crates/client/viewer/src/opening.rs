//! Opening and leaving the viewer.

use bevy::prelude::*;
use bot::Skill;
use rules::text;
use session::{
    Arrived, Intent, Lobby, Modal, Modals, Played, Run, SaveState, Scope, Screen, screen,
};
use storage::{Recording, Start};

use crate::Viewer;
use crate::live_bot::LiveBot;
use crate::viewer::Reel;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, change_over.run_if(resource_exists::<Changeover>));
}

/// It waits for the next frame, so that no screen is ever drawn from another's run.
#[derive(Resource)]
pub(crate) enum Changeover {
    Open(Box<Recording>),
    Perform(Skill, Box<Start>),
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

/// Opens the viewer on a bot that plays from this start. Nothing of its run is stored.
pub fn watch_bot(world: &mut World, skill: Skill, start: Start) {
    world.insert_resource(Changeover::Perform(skill, Box::new(start)));
}

/// The intent to watch a bot play the character that it makes of a clan, in a fresh tower.
pub fn watch_clan(skill: Skill, clan: String) -> Intent {
    Intent::request("watch bot", Scope::Anywhere, move |world| {
        let catalog = world.resource::<Lobby>().rules.catalog();
        let setup = bot::character(skill, &catalog, &clan, launch::fresh_seed());
        watch_bot(world, skill, Start::Setup(setup));
    })
}

/// The intent to watch the recording of the finished run with this number.
pub fn watch_stored(number: i64) -> Intent {
    Intent::request("watch", Scope::Anywhere, move |world| fetch(world, number))
}

/// Opens the viewer on the finished run with this number, or says why not.
fn fetch(world: &mut World, number: i64) {
    let Some(save_state) = world.get_resource::<SaveState>() else { return };
    let stored = save_state.worker.ask(move |store| store.recording(number));
    match stored.and_then(|bytes| bytes.map(|bytes| Recording::read(&bytes[..])).transpose()) {
        Ok(Some(recording)) => watch(world, recording),
        Ok(None) => excuse(world, text!("no-recording")),
        Err(error) => excuse(world, error),
    }
}

fn excuse(world: &mut World, why: impl std::fmt::Display) {
    if let Some(mut save_state) = world.get_resource_mut::<SaveState>() {
        save_state
            .notices
            .push(text!("opening-run-cannot-watched", reason = why.to_string()).into());
    }
}

fn change_over(world: &mut World) {
    let opened = match world.remove_resource() {
        Some(Changeover::Open(recording)) => Viewer::open(*recording).map_err(|it| it.to_string()),
        Some(Changeover::Perform(skill, start)) => {
            let begun = LiveBot::begin(skill, *start, &world.resource::<Lobby>().rules);
            begun.map(|(bot, run)| {
                (Viewer::new(Reel::Live(Box::new(bot)), text!("opening-run-begins").into()), run)
            })
        }
        _ => return leave(world),
    };
    match opened {
        Ok((viewer, run)) => open(world, viewer, run),
        Err(why) => excuse(world, why.trim_end_matches('.')),
    }
}

fn open(world: &mut World, viewer: Viewer, run: Run) {
    let screen = match screen::current(world) {
        Screen::Loading => Screen::MainMenu,
        screen => screen,
    };
    let modals = world.resource::<Modals>().0.clone();
    let aside = SetAside { run: world.remove_resource(), screen, modals };
    // A bot that plays again has only its own last run to set aside.
    if !world.contains_resource::<SetAside>() {
        world.insert_resource(aside);
    }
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
