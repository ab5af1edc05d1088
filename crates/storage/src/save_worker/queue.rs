//! The worker's thread: what waits to be stored, and when it is.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rules::{Game, Rules};

use super::{Job, Status, lock};
use crate::{Ending, Error, RunId, RunLog, RunReport, Saved, Store};

/// How long a change waits for others to be stored with. A kill loses little more than this.
const BATCH_DELAY: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_secs(2);
/// How long the thread must have had nothing to do before it checks the rest of a large database.
const IDLE: Duration = Duration::from_secs(5);

/// What the thread has.
pub(super) struct Queue {
    pub store: Store,
    /// The run being played comes last. Any before it are still unstored.
    runs: Vec<Followed>,
    settings: BTreeMap<String, String>,
    /// When there is next something to store.
    due: Option<Instant>,
    /// The number of the run being followed, once its ending is stored.
    pub ended_as: Option<i64>,
    pub status: Arc<Mutex<Status>>,
}

struct Followed {
    game: Game,
    run_log: RunLog,
    unstored: bool,
}

impl Queue {
    pub fn new(store: Store, status: Arc<Mutex<Status>>) -> Self {
        // The copy of the game that has the folder may close at any time.
        let due = (store.blocked() == Some(&Error::InUse)).then(|| Instant::now() + RETRY);
        Self { store, runs: Vec::new(), settings: BTreeMap::new(), due, ended_as: None, status }
    }

    pub fn work(mut self, inbox: &Receiver<Job>) {
        loop {
            let wait = self.due.map_or(IDLE, |due| due.saturating_duration_since(Instant::now()));
            match inbox.recv_timeout(wait) {
                Ok(job) => job(&mut self),
                Err(RecvTimeoutError::Timeout) if self.due.is_none() => {
                    self.store.finish_checking();
                    lock(&self.status).notices.extend(self.store.take_notices());
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.store_now(),
            }
            if self.due.is_some_and(|due| due <= Instant::now()) {
                self.store_now();
            }
        }
    }

    pub fn follow(&mut self, game: Game, run_log: RunLog) {
        // Its own copy may have been stored since the other was made.
        let is_ahead = |it: &Followed| {
            it.run_log.run() == run_log.run()
                && (it.unstored || it.run_log.notes.revision > run_log.notes.revision)
        };
        let same = self.runs.iter().position(is_ahead);
        let run =
            same.map_or(Followed { game, run_log, unstored: true }, |it| self.runs.remove(it));
        self.runs.retain(|run| run.unstored);
        self.runs.push(run);
        self.ended_as = None;
        self.store_soon();
    }

    pub fn change_run(&mut self, change: impl FnOnce(&mut Game, &mut RunLog)) {
        if let Some(run) = self.runs.last_mut() {
            change(&mut run.game, &mut run.run_log);
            run.unstored = true;
            self.store_soon();
        }
    }

    pub fn set_setting(&mut self, name: String, json: String) {
        self.settings.insert(name, json);
        self.store_soon();
    }

    pub fn report(&self) -> Option<RunReport> {
        self.runs.last().map(|run| run.run_log.report(&run.game))
    }

    pub fn is_all_stored(&self) -> bool {
        self.due.is_none()
    }

    fn unstored(&self) -> impl DoubleEndedIterator<Item = &Followed> {
        self.runs.iter().filter(|run| run.unstored)
    }

    pub fn saves(&mut self) -> Result<Vec<Saved>, Error> {
        let stored = self.store.saves();
        // What cannot be written cannot be continued either, or two copies would play one run.
        let mut stored = if self.store.blocked().is_some() { Vec::new() } else { stored? };
        stored.retain(|saved| self.unstored().all(|it| it.run_log.run() != saved.run));
        let saved =
            |it: &Followed| Saved { run: it.run_log.run(), score: it.run_log.score(&it.game) };
        let waiting = self.unstored().rev().map(saved);
        Ok(waiting.filter(|it| it.score.outcome == Ending::Playing).chain(stored).collect())
    }

    pub fn load(&mut self, run: RunId, rules: &Rules) -> Result<Option<(Game, RunLog)>, Error> {
        let Some(Followed { game, run_log, .. }) =
            self.unstored().find(|it| it.run_log.run() == run)
        else {
            return self.store.load_run(run, rules);
        };
        let copy = Game::restore(game.rules(), &game.snapshot());
        let copy = copy.map_err(|why| Error::Unplayable(why.into()))?;
        Ok((run_log.score(game).outcome == Ending::Playing).then(|| (copy, run_log.clone())))
    }

    pub fn abandon(&mut self, run: RunId) -> Result<(), Error> {
        self.store.abandon(run)?;
        self.runs.retain(|it| it.run_log.run() != run);
        Ok(())
    }

    fn store_soon(&mut self) {
        self.due.get_or_insert(Instant::now() + BATCH_DELAY);
    }

    pub fn store_now(&mut self) {
        if self.due.is_none() {
            return;
        }
        let failure = self.store_runs().and(self.store_settings()).err();
        self.due = failure.as_ref().map(|_| Instant::now() + RETRY);
        let mut status = lock(&self.status);
        status.failure = failure;
        status.notices.extend(self.store.take_notices());
    }

    /// Tries each, since an ending can be kept where a save cannot.
    fn store_runs(&mut self) -> Result<(), Error> {
        let (mut outcome, count) = (Ok(()), self.runs.len());
        for (index, run) in self.runs.iter_mut().enumerate().filter(|(_, run)| run.unstored) {
            let in_play = index + 1 == count;
            match self.store.save(&mut run.run_log, &run.game) {
                Ok(number) if in_play => self.ended_as = number,
                // Another copy has the last word on it.
                Ok(_) | Err(Error::Forked) if !in_play => {}
                failed => {
                    outcome = failed.map(drop);
                    continue;
                }
            }
            run.unstored = false;
        }
        outcome
    }

    fn store_settings(&mut self) -> Result<(), Error> {
        while let Some(setting) = self.settings.first_entry() {
            self.store.set_setting(setting.key(), setting.get())?;
            setting.remove();
        }
        match self.store.blocked() {
            Some(_) => self.store.try_again(),
            None => Ok(()),
        }
    }
}
