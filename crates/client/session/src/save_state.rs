//! The window's side of saving: the worker, and what it has to say.

use std::path::PathBuf;

use bevy::prelude::*;
use rules::plugin::Register;
use rules::{Command, Game, text};
use serde::Serialize;
use serde::de::DeserializeOwned;
use storage::{CrashReporter, Error, RunId, RunLog, RunReport, SaveWorker, Saved, Score, Store};

use crate::{Closed, Modal, Modals, Phase, Run, Screen, modal};

pub(crate) fn plugin(app: &mut App) {
    let listen = (hear_worker, show_notices).chain().run_if(resource_exists::<SaveState>);
    app.add_stage(Closed::FORGET, forget_notices);
    app.add_systems(Update, listen.in_set(Phase::Draw))
        .add_systems(OnEnter(Screen::MainMenu), |mut save_state: If<ResMut<SaveState>>| {
            save_state.list_saves()
        });
}

/// The data folder. Without this resource the game stores nothing.
#[derive(Resource)]
pub struct SaveState {
    /// Answers questions about scores, recordings and the archive.
    pub worker: SaveWorker,
    /// Where the data is.
    pub folder: PathBuf,
    /// The runs in progress when the main menu last opened, the one that was played last first.
    pub saves: Vec<Saved>,
    /// Why the last attempt to store failed.
    failure: Option<String>,
    /// What the player has yet to be told, such as that a damaged database was set aside.
    pub notices: Vec<String>,
    /// The run that has just ended. Its number is 0 if it could not be stored.
    pub finished: Option<Score>,
    pub(crate) crashes: CrashReporter,
    /// The run in play, as it stood when the worker began to follow it.
    following: Option<Saved>,
}

impl SaveState {
    /// Opens the data folder. What is wrong with it is told to the player, and stops nothing.
    pub fn open(folder: PathBuf) -> Result<Self, Error> {
        Self::of(Store::open(&folder))
    }

    /// Does so for a launch that only watches, and leaves the folder free until a run is played.
    pub fn borrow(folder: PathBuf) -> Result<Self, Error> {
        Self::of(Store::borrow(&folder))
    }

    fn of(store: Store) -> Result<Self, Error> {
        Ok(Self {
            folder: store.folder().into(),
            worker: SaveWorker::new(store)?,
            saves: Vec::new(),
            failure: None,
            notices: Vec::new(),
            finished: None,
            crashes: default(),
            following: None,
        })
    }

    /// From now on, a panic brings the save up to date and leaves a report.
    pub fn report_crashes(&self) {
        self.crashes.install(self.folder.clone(), Some(self.worker.clone()));
    }

    /// Reads the list of the runs in progress again.
    pub fn list_saves(&mut self) {
        match self.worker.saves() {
            Ok(saves) => self.saves = saves,
            // The warning that nothing is saved says so already.
            Err(Error::Newer) => self.saves.clear(),
            Err(error) => self
                .notices
                .push(text!("save-state-saves-cannot-read", error = error.to_string()).into()),
        }
    }

    /// Saves a run from here on.
    pub(crate) fn follow(&mut self, game: &Game, run_log: RunLog, resumed: bool) {
        let (run, score) = (run_log.run(), run_log.score(game));
        self.crashes.began(run_log.start(), game.observe().seed, resumed.then_some(run));
        let copy = Game::restore(game.rules(), &game.snapshot());
        (self.following, self.finished) = (copy.is_ok().then_some(Saved { run, score }), None);
        match copy {
            Ok(copy) => self.worker.follow(copy, run_log),
            Err(why) => {
                self.notices.push(text!("save-state-run-cannot-saved", reason = why).into())
            }
        }
    }

    /// The run that the worker follows.
    pub fn followed(&self) -> Option<RunId> {
        self.following.as_ref().map(|saved| saved.run)
    }

    /// Tells of a command that the run has accepted. An ending is stored before this returns.
    pub(crate) fn played(&mut self, command: &Command, run: &Run) {
        let Some(Saved { score, .. }) = &self.following else { return };
        self.worker.played(command.clone());
        if run.is_over() {
            let number = self.worker.flush().unwrap_or(0);
            self.finished = Some(Score { number, ..score.advanced_to(&run.seen) });
        }
    }

    /// Stores the run in play so that it can be dropped, or says why it is not stored.
    pub(crate) fn put_away(&mut self) -> Result<(), String> {
        self.worker.flush();
        self.worker.failure().map_or(Ok(()), |why| Err(why.to_string()))?;
        self.following = None;
        self.list_saves();
        Ok(())
    }

    /// Gives a run up, and says whether it was the one in play.
    pub fn abandon(&mut self, run: RunId) -> bool {
        let done = self.worker.abandon(run);
        self.list_saves();
        if let Err(error) = &done {
            self.notices.push(text!("save-state-run-cannot-abandoned", error = error).into());
        }
        self.following.take_if(|it| done.is_ok() && it.run == run).is_some()
    }

    /// The report of the run in play, even if it could not be stored.
    pub fn unstored_report(&self) -> Option<RunReport> {
        self.following.as_ref().and_then(|_| self.worker.report())
    }

    /// Why nothing is being saved.
    pub fn why_unsaved(&self) -> Option<&str> {
        self.failure.as_deref()
    }
}

fn hear_worker(mut save_state: ResMut<SaveState>, run: Option<ResMut<Run>>) {
    let (failure, notices) =
        (save_state.worker.failure().map(|it| it.to_string()), save_state.worker.take_notices());
    if failure != save_state.failure {
        if let Some(mut run) = run {
            run.warn(failure.as_ref().map_or(text!("save-state-game-being-saved"), |why| {
                text!("save-state-game-not-being", reason = why)
            }));
        }
        save_state.failure = failure;
        save_state.list_saves();
    }
    if !notices.is_empty() {
        save_state.notices.extend(notices.into_iter().map(String::from));
    }
}

fn forget_notices(world: &mut World, Closed(modal): &mut Closed) {
    if let Some(mut save_state) =
        world.get_resource_mut::<SaveState>().filter(|_| *modal == Modal::NOTICE)
    {
        save_state.notices.clear();
    }
}

fn show_notices(world: &mut World) {
    let is_open = world.resource::<Modals>().0.contains(&Modal::NOTICE);
    if !is_open && !world.resource::<SaveState>().notices.is_empty() {
        modal::prompt(world, Modal::NOTICE);
    }
}

/// Loads a resource from the settings under a stable name, and stores it whenever it changes.
pub fn remember<T: Resource + Clone + PartialEq + Serialize + DeserializeOwned>(
    app: &mut App,
    name: &'static str,
) {
    let Some(worker) =
        app.world().get_resource::<SaveState>().map(|save_state| save_state.worker.clone())
    else {
        return;
    };
    let stored = worker.ask(move |store| store.setting(name)).unwrap_or_default();
    match stored.map(|json| serde_json::from_str::<T>(&json)) {
        Some(Ok(value)) => _ = app.insert_resource(value),
        Some(Err(error)) => warn!("The stored {name} cannot be read: {error}"),
        None => {}
    }
    let mut last = app.world().get_resource::<T>().cloned();
    let store = move |now: Res<T>| {
        if last.as_ref() != Some(&*now)
            && let Ok(json) = serde_json::to_string(&*now)
        {
            worker.set_setting(name, json);
            last = Some(now.clone());
        }
    };
    app.add_systems(Last, store.run_if(resource_exists_and_changed::<T>));
}
