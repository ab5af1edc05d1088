//! The window's side of saving: the keeper, what it has to say, and Continue.

use std::path::PathBuf;

use bevy::prelude::*;
use rules::{Command, Game};
use serde::Serialize;
use serde::de::DeserializeOwned;
use storage::{Chronicle, CrashReporter, Error, Keeper, Score, Start, Store};

use crate::{Lobby, Modal, Modals, Phase, Run, Screen, run, screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, hear_keeper.run_if(resource_exists::<Vault>).in_set(Phase::Draw));
}

/// The data folder. Without this resource the game stores nothing.
#[derive(Resource)]
pub struct Vault {
    /// Answers questions about scores, recordings and the archive.
    pub keeper: Keeper,
    /// Where the data is.
    pub folder: PathBuf,
    /// The run that Continue would take up. The score of one in play is that of its first turn.
    pub saved: Option<Score>,
    /// Why the last attempt to store failed.
    failure: Option<String>,
    /// What the player has yet to be told, such as that a damaged database was set aside.
    pub notices: Vec<String>,
    /// The run that has just ended. Its number is 0 if it could not be stored.
    pub finished: Option<Score>,
    pub(crate) crashes: CrashReporter,
    /// Whether the keeper follows the run in play.
    pub(crate) following: bool,
    /// Whether this copy of the game can never write.
    pub(crate) barred: bool,
    ranked: bool,
}

impl Vault {
    /// Opens the data folder. What is wrong with it is told to the player, and stops nothing.
    pub fn open(folder: PathBuf) -> Result<Self, Error> {
        let mut store = Store::open(&folder);
        let barred = store.barred().is_some();
        let saved = if barred { Ok(None) } else { store.saved() };
        let notices =
            saved.as_ref().err().map(|error| format!("The save cannot be read: {error}."));
        Ok(Self {
            keeper: Keeper::new(store)?,
            folder,
            saved: saved.unwrap_or_default(),
            failure: None,
            notices: notices.into_iter().collect(),
            finished: None,
            crashes: default(),
            following: false,
            barred,
            ranked: false,
        })
    }

    /// From now on, a panic brings the save up to date and leaves a report.
    pub fn report_crashes(&self) {
        self.crashes.install(self.folder.clone(), Some(self.keeper.clone()));
    }

    /// Saves a run from here on, in place of any other.
    pub(crate) fn follow(&mut self, game: &Game, chronicle: Chronicle) {
        let score = chronicle.score(game);
        self.crashes.began(chronicle.start(), game.observe().seed, score.turns > 0);
        match Game::restore(game.rules(), &game.snapshot()) {
            Ok(copy) => self.keeper.follow(copy, chronicle),
            Err(why) => self.notices.push(format!("This run cannot be saved: {why}")),
        }
        (self.following, self.ranked, self.saved, self.finished) =
            (true, score.ranked, Some(score), None);
    }

    /// Does so for a run that is not a recording.
    pub(crate) fn follow_run(&mut self, run: &Run, chronicle: Chronicle) {
        if let Ok(game) = run.game() {
            self.follow(game, chronicle);
        }
    }

    /// Tells of a command that the run has accepted. An ending is stored before this returns.
    pub(crate) fn played(&mut self, command: &Command, run: &Run) {
        let ruleset = run.rules().map_or("", rules::Rules::name);
        let score = || Score::of(&run.seen, ruleset, self.ranked && self.following);
        let ending = run.is_over().then(score);
        if self.following {
            self.keeper.played(command.clone());
        }
        if let Some(score) = ending {
            let number = self.following.then(|| self.keeper.flush()).flatten().unwrap_or(0);
            self.finished = Some(Score { number, ..score });
            self.saved.take_if(|_| self.following);
        }
    }

    /// The report of the run in play, even if it could not be stored.
    pub fn unstored_report(&self) -> Option<String> {
        self.following.then(|| self.keeper.report()).flatten()
    }

    /// Why nothing is being saved.
    pub fn why_unsaved(&self, in_play: bool) -> Option<&str> {
        let kept_apart = in_play && !self.following;
        self.failure.as_deref().or(kept_apart.then_some("another run has the save"))
    }

    /// How far the run that Continue would take up has come.
    pub fn continuable(&self, run: Option<&Run>) -> Option<Score> {
        let saved = self.saved.as_ref()?;
        let live = run.filter(|_| self.following);
        Some(
            live.map_or_else(
                || saved.clone(),
                |run| Score::of(&run.seen, &saved.ruleset, self.ranked),
            ),
        )
    }
}

fn hear_keeper(mut vault: ResMut<Vault>, mut modals: ResMut<Modals>, run: Option<ResMut<Run>>) {
    let (failure, notices) =
        (vault.keeper.failure().map(|it| it.to_string()), vault.keeper.take_notices());
    if let Some(mut run) = run.filter(|_| failure != vault.failure) {
        run.warn(failure.as_ref().map_or("The game is being saved again.".into(), |why| {
            format!("The game is not being saved: {why}. You can play on.")
        }));
    }
    if failure != vault.failure || !notices.is_empty() {
        vault.failure = failure;
        vault.notices.extend(notices);
    }
    if !vault.notices.is_empty() && !modals.0.contains(&Modal::Notice) {
        modals.0.push(Modal::Notice);
    }
}

/// Goes back to the run in play, or takes up the saved one.
pub(crate) fn continue_run(world: &mut World) {
    let Some(vault) = world.get_resource::<Vault>().filter(|vault| vault.saved.is_some()) else {
        return;
    };
    if vault.following && world.contains_resource::<Run>() {
        screen::show(world, Screen::Playing);
        return crate::choosing::present(world);
    }
    // Where the save's own ruleset is not loaded, the store says so.
    let lobby = world.resource::<Lobby>();
    let own = vault.saved.as_ref().and_then(|saved| lobby.named(&saved.ruleset));
    let rules = own.unwrap_or(&lobby.rules).clone();
    match vault.keeper.ask(move |store| store.load(&rules)) {
        Ok(Some((game, chronicle))) => {
            if let Start::Setup(setup) = chronicle.start() {
                let mut lobby = world.resource_mut::<Lobby>();
                lobby.choose(game.rules().name());
                lobby.setup = setup.clone();
                lobby.setup.seed = launch::fresh_seed();
            }
            let log = chronicle.messages().clone();
            world.resource_mut::<Vault>().follow(&game, chronicle);
            let mut run = Run::new(game);
            run.log = log;
            run::enter(world, run);
        }
        Ok(None) => world.resource_mut::<Vault>().saved = None,
        Err(error) => world
            .resource_mut::<Vault>()
            .notices
            .push(format!("The run cannot be continued: {error}. The save is kept.")),
    }
}

/// Loads a resource from the settings under a stable name, and stores it whenever it changes.
pub fn remember<T: Resource + Clone + PartialEq + Serialize + DeserializeOwned>(
    app: &mut App,
    name: &'static str,
) {
    let Some(keeper) = app.world().get_resource::<Vault>().map(|vault| vault.keeper.clone()) else {
        return;
    };
    let stored = keeper.ask(move |store| store.setting(name)).unwrap_or_default();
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
            keeper.set_setting(name, json);
            last = Some(now.clone());
        }
    };
    app.add_systems(Last, store.run_if(resource_exists_and_changed::<T>));
}
