//! Watching a recording or a bot. It borrows the play screen: a [`Run`] with no game behind it is
//! fed what there is to see, while whatever the player was doing is set aside.

mod caption;
mod live_bot;
mod orders;
mod playback;

use bevy::prelude::*;
use bot::Skill;
use storage::{Recording, Start};

pub use orders::Transport;
pub(crate) use orders::obey;
pub use playback::{Chapter, Viewer};

use self::live_bot::LiveBot;
use crate::{Arrived, Lobby, Modal, Modals, Phase, Played, Run, SaveState, Screen, intent, screen};

pub(crate) fn plugin(app: &mut App) {
    let follow_content = live_bot::follow_content.run_if(resource_changed::<Lobby>);
    let play_on = (follow_content, playback::play_on).chain().run_if(resource_exists::<Viewer>);
    app.add_systems(PreUpdate, change_over.run_if(resource_exists::<Changeover>))
        .add_systems(Update, play_on.after(intent::apply_intents).in_set(Phase::Apply));
}

/// It waits for the next frame, so that no screen is ever drawn from another's run.
#[derive(Resource)]
enum Changeover {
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

/// Does so with the character that the bot makes of a clan, in a fresh tower.
pub(crate) fn watch_clan(world: &mut World, skill: Skill, clan: &str) {
    let catalog = world.resource::<Lobby>().rules.catalog();
    let setup = bot::character(skill, &catalog, clan, launch::fresh_seed());
    watch_bot(world, skill, Start::Setup(setup));
}

/// Opens the viewer on the finished run with this number, or says why not.
pub(crate) fn watch_stored(world: &mut World, number: i64) {
    let Some(save_state) = world.get_resource::<SaveState>() else { return };
    let stored = save_state.worker.ask(move |store| store.recording(number));
    match stored.and_then(|bytes| bytes.map(|bytes| Recording::read(&bytes[..])).transpose()) {
        Ok(Some(recording)) => watch(world, recording),
        Ok(None) => excuse(world, "it has no recording"),
        Err(error) => excuse(world, error),
    }
}

fn excuse(world: &mut World, why: impl std::fmt::Display) {
    if let Some(mut save_state) = world.get_resource_mut::<SaveState>() {
        save_state.notices.push(format!("This run cannot be watched: {why}."));
    }
}

fn change_over(world: &mut World) {
    let opened = match world.remove_resource() {
        Some(Changeover::Open(recording)) => Viewer::open(*recording).map_err(|it| it.to_string()),
        Some(Changeover::Perform(skill, start)) => {
            LiveBot::begin(skill, *start, &world.resource::<Lobby>().rules)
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
