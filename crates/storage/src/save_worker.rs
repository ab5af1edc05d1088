//! Saving on a thread of its own. That thread plays each command again on its own copy of the
//! game, so all that a frame pays is sending the command.

mod queue;

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use rules::{Command, Game, Refusal, Report, Rules, Text, text};

use self::queue::Queue;
use crate::{Error, RunId, RunLog, RunReport, Saved, Store};

type Job = Box<dyn FnOnce(&mut Queue) + Send>;

/// Sends work to the thread that has the [`Store`]. The thread ends with the last clone.
#[derive(Clone)]
pub struct SaveWorker {
    jobs: Sender<Job>,
    status: Arc<Mutex<Status>>,
}

#[derive(Default)]
struct Status {
    failure: Option<Error>,
    notices: Vec<Text>,
}

fn lock(status: &Mutex<Status>) -> MutexGuard<'_, Status> {
    status.lock().unwrap_or_else(PoisonError::into_inner)
}

impl SaveWorker {
    pub(crate) const THREAD: &str = "save worker";

    /// Starts the thread.
    pub fn new(mut store: Store) -> Result<Self, Error> {
        let status = Status { failure: store.blocked().cloned(), notices: store.take_notices() };
        let (status, (jobs, inbox)) = (Arc::new(Mutex::new(status)), mpsc::channel());
        let queue = Queue::new(store, status.clone());
        thread::Builder::new().name(Self::THREAD.into()).spawn(move || queue.work(&inbox))?;
        Ok(Self { jobs, status })
    }

    fn send(&self, job: impl FnOnce(&mut Queue) + Send + 'static) {
        if self.jobs.send(Box::new(job)).is_err() {
            lock(&self.status).failure = Some(stopped());
        }
    }

    /// Saves this run from now on. The worker needs a game of its own, in the same state.
    pub fn follow(&self, game: Game, run_log: RunLog) {
        self.send(|queue| queue.follow(game, run_log));
    }

    /// Makes the run being followed unranked.
    pub fn forfeit_rank(&self) {
        self.send(|queue| queue.change_run(|_, run_log| run_log.forfeit_rank()));
    }

    /// Tells of a command that the run has accepted.
    pub fn played(&self, command: Command) {
        self.repeat(command, Game::play);
    }

    /// Tells of content that the run has taken on.
    pub fn reloaded(&self, rules: Rules) {
        self.repeat(Command::reload(), move |game, _| game.reload(&rules));
    }

    fn repeat(
        &self,
        command: Command,
        deed: impl FnOnce(&mut Game, &Command) -> Result<Report, Refusal> + Send + 'static,
    ) {
        self.send(move |queue| {
            queue.change_run(|game, run_log| {
                if let Ok(report) = deed(game, &command) {
                    run_log.note(game, &command, &report);
                }
            });
        });
    }

    /// Stores the JSON of a group of settings.
    pub fn set_setting(&self, name: &str, json: String) {
        let name = name.to_owned();
        self.send(|queue| queue.set_setting(name, json));
    }

    fn request<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Queue) -> T + Send + 'static,
    ) -> Receiver<T> {
        let (reply, answer) = mpsc::channel();
        self.send(move |queue| {
            queue.store_now();
            let result = job(queue);
            lock(&queue.status).notices.extend(queue.store.take_notices());
            _ = reply.send(result);
        });
        answer
    }

    /// Stores all that is waiting, then asks the store something, and waits for the answer.
    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Store) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        self.request(|queue| question(&mut queue.store)).recv().map_err(|_| stopped())?
    }

    /// The runs in progress, stored or not, the one that was played last first.
    pub fn saves(&self) -> Result<Vec<Saved>, Error> {
        self.request(Queue::saves).recv().map_err(|_| stopped())?
    }

    /// Takes up a run as it was last played, stored or not. None if it is over.
    pub fn load(&self, run: RunId, rules: Rules) -> Result<Option<(Game, RunLog)>, Error> {
        self.request(move |queue| queue.load(run, &rules)).recv().map_err(|_| stopped())?
    }

    /// Gives a run up.
    pub fn abandon(&self, run: RunId) -> Result<(), Error> {
        self.request(move |queue| queue.abandon(run)).recv().map_err(|_| stopped())?
    }

    /// Stores all that is waiting, and waits for that. If the run is over and its score is stored,
    /// this gives the score's number.
    pub fn flush(&self) -> Option<i64> {
        self.request(|queue| queue.ended_as).recv().ok()?
    }

    /// Stores all that is waiting and renews the last good copy, for a program that is about to end.
    pub fn close(self) {
        _ = self.request(|queue| queue.store.catch_up()).recv();
    }

    /// As [`Self::flush`], but gives up after a time. Says whether all is stored.
    pub(crate) fn flush_within(&self, limit: Duration) -> bool {
        self.request(|queue| queue.is_all_stored()).recv_timeout(limit).unwrap_or(false)
    }

    /// The report of the run being followed, stored or not.
    pub fn report(&self) -> Option<RunReport> {
        self.request(|queue| queue.report()).recv().ok()?
    }

    /// Why the last attempt to store failed.
    pub fn failure(&self) -> Option<Error> {
        lock(&self.status).failure.clone()
    }

    /// What the player should be told of.
    pub fn take_notices(&self) -> Vec<Text> {
        std::mem::take(&mut lock(&self.status).notices)
    }
}

fn stopped() -> Error {
    Error::Unavailable(text!("saving-stopped"))
}
