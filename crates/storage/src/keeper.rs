//! Saving on a thread of its own. That thread plays each command again on its own copy of the
//! game, so all that a frame pays is sending the command.

use std::collections::{BTreeMap, VecDeque};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use rules::{Command, Game, Refusal, Report, Rules};

use crate::{Chronicle, Error, Store};

/// How long a change waits for others to be stored with. A kill loses little more than this.
const PATIENCE: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_secs(2);

type Job = Box<dyn FnOnce(&mut Desk) + Send>;

/// Sends work to the thread that has the [`Store`]. The thread ends with the last clone.
#[derive(Clone)]
pub struct Keeper {
    jobs: Sender<Job>,
    status: Arc<Mutex<Status>>,
}

#[derive(Default)]
struct Status {
    failure: Option<Error>,
    notices: Vec<String>,
}

/// What the thread has.
struct Desk {
    store: Store,
    /// The run being played comes last. Any before it are over or given up, and still unstored.
    runs: VecDeque<Followed>,
    settings: BTreeMap<String, String>,
    /// When there is next something to store.
    due: Option<Instant>,
    /// The number of the run being followed, once its ending is stored.
    ended_as: Option<i64>,
    status: Arc<Mutex<Status>>,
}

struct Followed {
    game: Game,
    chronicle: Chronicle,
    unstored: bool,
}

fn lock(status: &Mutex<Status>) -> MutexGuard<'_, Status> {
    status.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Keeper {
    pub(crate) const THREAD: &str = "keeper";

    /// Starts the thread.
    pub fn new(mut store: Store) -> Result<Self, Error> {
        let status = Status { failure: store.barred().cloned(), notices: store.take_notices() };
        let (status, (jobs, inbox)) = (Arc::new(Mutex::new(status)), mpsc::channel());
        let desk = Desk {
            store,
            runs: VecDeque::new(),
            settings: BTreeMap::new(),
            due: None,
            ended_as: None,
            status: status.clone(),
        };
        thread::Builder::new().name(Self::THREAD.into()).spawn(move || desk.work(&inbox))?;
        Ok(Self { jobs, status })
    }

    fn send(&self, job: impl FnOnce(&mut Desk) + Send + 'static) {
        if self.jobs.send(Box::new(job)).is_err() {
            lock(&self.status).failure = Some(stopped());
        }
    }

    /// Saves this run from now on. The keeper needs a game of its own, in the same state.
    pub fn follow(&self, game: Game, chronicle: Chronicle) {
        self.send(|desk| {
            desk.runs.retain(|run| run.unstored);
            desk.runs.push_back(Followed { game, chronicle, unstored: true });
            desk.ended_as = None;
            desk.store_soon();
        });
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
        self.send(move |desk| {
            let Some(run) = desk.runs.back_mut() else { return };
            if let Ok(report) = deed(&mut run.game, &command) {
                run.chronicle.note(&run.game, &command, &report);
                run.unstored = true;
                desk.store_soon();
            }
        });
    }

    /// Stores the JSON of a group of settings.
    pub fn set_setting(&self, name: &str, json: String) {
        let name = name.to_owned();
        self.send(|desk| {
            desk.settings.insert(name, json);
            desk.store_soon();
        });
    }

    fn request<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Desk) -> T + Send + 'static,
    ) -> Receiver<T> {
        let (reply, answer) = mpsc::channel();
        self.send(move |desk| {
            desk.store_now();
            let result = job(desk);
            lock(&desk.status).notices.extend(desk.store.take_notices());
            _ = reply.send(result);
        });
        answer
    }

    /// Stores all that is waiting, then asks the store something, and waits for the answer.
    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Store) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        self.request(|desk| question(&mut desk.store)).recv().map_err(|_| stopped())?
    }

    /// Stores all that is waiting, and waits for that. If the run is over and its score is stored,
    /// this gives the score's number.
    pub fn flush(&self) -> Option<i64> {
        self.request(|desk| desk.ended_as).recv().ok()?
    }

    /// Stores all that is waiting and renews the last good copy, for a program that is about to end.
    pub fn close(self) {
        _ = self.request(|desk| desk.store.catch_up()).recv();
    }

    /// As [`Self::flush`], but gives up after a time. Says whether all is stored.
    pub(crate) fn flush_within(&self, limit: Duration) -> bool {
        self.request(|desk| desk.due.is_none()).recv_timeout(limit).unwrap_or(false)
    }

    /// The report of the run being followed, stored or not.
    pub fn report(&self) -> Option<String> {
        self.request(|desk| desk.runs.back().map(|run| run.chronicle.report(&run.game)))
            .recv()
            .ok()?
    }

    /// Why the last attempt to store failed.
    pub fn failure(&self) -> Option<Error> {
        lock(&self.status).failure.clone()
    }

    /// What the player should be told of.
    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.status).notices)
    }
}

fn stopped() -> Error {
    Error::Unavailable("saving has stopped after a fault".into())
}

impl Desk {
    fn work(mut self, inbox: &Receiver<Job>) {
        loop {
            let job = match self.due {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            match job {
                Ok(job) => job(&mut self),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return self.store_now(),
            }
            if self.due.is_some_and(|due| due <= Instant::now()) {
                self.store_now();
            }
        }
    }

    fn store_soon(&mut self) {
        self.due.get_or_insert(Instant::now() + PATIENCE);
    }

    fn store_now(&mut self) {
        if self.due.is_none() {
            return;
        }
        let failure = self.store_all().err();
        self.due = failure.as_ref().map(|_| Instant::now() + RETRY);
        let mut status = lock(&self.status);
        status.failure = failure;
        status.notices.extend(self.store.take_notices());
    }

    fn store_all(&mut self) -> Result<(), Error> {
        while let (waiting, Some(run)) = (self.runs.len(), self.runs.front_mut()) {
            if run.unstored {
                match self.store.save(&mut run.chronicle, &run.game) {
                    Ok(number) => self.ended_as = number.filter(|_| waiting == 1),
                    // It must not keep the runs after it from being stored.
                    Err(Error::Forked) if waiting > 1 => {}
                    Err(error) => return Err(error),
                }
                run.unstored = false;
            }
            if waiting == 1 {
                break;
            }
            self.runs.pop_front();
        }
        while let Some(setting) = self.settings.first_entry() {
            self.store.set_setting(setting.key(), setting.get())?;
            setting.remove();
        }
        Ok(())
    }
}
