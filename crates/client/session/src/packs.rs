//! Changing the packs while the window is open.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use launch::{Mod, ModList, Origin, PackPlaces, read_language};
use rules::{Language, Problem, Problems, text};

use crate::{Folders, Intent, Lobby, Run, SaveState, Scope, Screen, screen};

pub(crate) fn plugin(app: &mut App) {
    for screen in [Screen::Creation, Screen::School] {
        app.add_systems(OnEnter(screen), use_the_chosen);
    }
}

/// The packs at hand. Without this resource they never change.
#[derive(Resource)]
pub struct Packs {
    /// Those that the player has chosen for new runs.
    pub list: ModList,
    /// What is in force. A run that was taken up has its own packs.
    pub origin: Origin,
}

/// Lays these packs over the built-in assets, or changes nothing. A run that has other packs is
/// put away, and stays among the saves.
pub fn put_in_force(world: &mut World, folders: Vec<PathBuf>) -> Result<(), Problems> {
    let Some(packs) = world.get_resource::<Packs>().filter(|it| it.origin.packs != folders) else {
        return Ok(());
    };
    let origin = packs.list.origin(folders);
    let all = origin.load_all()?;
    let language = read_language(&Language::present().tag(), &origin.folders())?;
    put_run_away(world)?;
    language.make_present();
    world.resource_mut::<Lobby>().replace(all);
    world.insert_resource(Folders(origin.folders()));
    world.resource_mut::<Packs>().origin = origin;
    Ok(())
}

fn put_run_away(world: &mut World) -> Result<(), Problem> {
    let is_on = world.get_resource::<Run>().is_some_and(|run| !run.is_over());
    if is_on && let Some(mut save_state) = world.get_resource_mut::<SaveState>() {
        save_state
            .put_away()
            .map_err(|why| Problem::at("", "", 0, text!("packs-run-unsaved", reason = why)))?;
        world.remove_resource::<Run>();
    }
    Ok(())
}

/// Goes back to the player's own choice, after a run that had other packs.
pub fn use_the_chosen(world: &mut World) {
    let Some(mut list) = world.get_resource::<Packs>().map(|it| it.list.clone()) else { return };
    if put_in_force(world, list.folders()).is_ok() {
        return;
    }
    let dropped = list.drop_the_broken(|it| it.load_all().map(drop));
    let failure = put_in_force(world, list.folders()).err();
    world.resource_mut::<Packs>().list = list;
    let notices = dropped.into_iter().map(|name| text!("mod-switched-off", name = name));
    let notices =
        notices.chain(failure.map(|it| text!("packs-not-in-force", reason = it.to_string())));
    if let Some(mut save_state) = world.get_resource_mut::<SaveState>() {
        save_state.notices.extend(notices.map(String::from));
    }
}

/// The intent to use the packs of a finished run, as far as they are at hand, so that its
/// recording has their pictures. It does nothing during play.
pub fn use_those_of(names: Vec<String>) -> Intent {
    Intent::request("use packs", Scope::Anywhere, move |world| {
        if !names.is_empty()
            && screen::current(world) == Screen::MainMenu
            && let Some((folders, _)) = wanted_by(world, &names)
        {
            _ = put_in_force(world, folders);
        }
    })
}

/// Changes the list, if the content loads then. If it does not, the pack at `path` shows why.
pub fn change(world: &mut World, path: &Path, edit: impl FnOnce(&mut ModList)) {
    let Some(mut list) = world.get_resource::<Packs>().map(|it| it.list.clone()) else { return };
    edit(&mut list);
    match put_in_force(world, list.folders()) {
        Ok(()) => {
            list.note_warnings(&world.resource::<Lobby>().rules);
            world
                .get_resource::<SaveState>()
                .into_iter()
                .for_each(|it| it.worker.set_setting(ModList::SETTING, list.setting()));
            world.resource_mut::<Packs>().list = list;
        }
        Err(Problems(problems)) => {
            let list = &mut world.resource_mut::<Packs>().into_inner().list;
            list.place_of(path)
                .into_iter()
                .for_each(|at| list.rows[at].problems.clone_from(&problems));
        }
    }
}

/// The folders of the packs that a save names, under any that the flags name, and the names of
/// those that are nowhere to be found. None if the packs cannot change.
pub fn wanted_by(world: &mut World, names: &[String]) -> Option<(Vec<PathBuf>, Vec<String>)> {
    let save_state = world.get_resource::<SaveState>()?;
    let (worker, data_folder) = (save_state.worker.clone(), save_state.folder.clone());
    let list = &mut world.get_resource_mut::<Packs>()?.into_inner().list;
    let given = Vec::from_iter(
        list.rows.iter().filter(|it| it.is_on && !it.is_installed).map(|it| it.pack.clone()),
    );
    let mut places = PackPlaces::default();
    if !names.is_empty() {
        list.refresh(&data_folder);
    }
    // A pack that a flag names may be a newer draft, so none is fetched from elsewhere to lie under it.
    if !names.is_empty() && given.is_empty() {
        places = PackPlaces::read(
            worker.ask(|store| store.setting(PackPlaces::SETTING)).unwrap_or_default().as_deref(),
        );
    }
    let mut rows = Vec::from_iter(&list.rows);
    rows.sort_by_key(|it| !it.is_on);
    let at_hand = Vec::from_iter(rows.into_iter().map(|it| it.pack.clone()));
    let (mut found, mut missing) = (Vec::<Mod>::new(), Vec::new());
    for name in names {
        match places.find(name, &at_hand) {
            Some(pack) => found.push(pack),
            None => missing.push(name.clone()),
        }
    }
    found.extend(Vec::from_iter(given.into_iter().filter(|it| !found.contains(it))));
    Some((found.into_iter().flat_map(|it| it.folder).collect(), missing))
}
