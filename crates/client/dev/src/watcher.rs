//! A thread that waits for files to change, and wakes the window only when some have.
//!
//! Bevy's watcher gives the alerts. What it lacks is here: it cannot wake a sleeping window, it
//! stays with a folder that is moved away, and it hears nothing of a network drive or a linked file.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use bevy::asset::io::AssetSourceEvent;
use bevy::asset::io::file::FileWatcher;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use session::{FilesChanged, Folders};

use crate::survey::Survey;

/// How long Bevy gathers the events of one file. It wakes four times in that time, even when idle.
const DEBOUNCE: Duration = Duration::from_millis(200);
/// A burst of writes has settled after this much quiet, or when it has gone on for too long.
const QUIET: Duration = Duration::from_millis(60);
const LONGEST_BURST: Duration = Duration::from_millis(500);
/// How often the folders are looked over when the system cannot watch them all.
const POLL: Duration = Duration::from_millis(400);
/// And when it says that it can: a network drive or a linked file reports nothing.
const PATROL: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, start);
    let has_moved = |folders: Res<Folders>| folders.is_changed() && !folders.is_added();
    app.add_systems(First, start.run_if(has_moved).before(announce));
    app.add_systems(First, announce.run_if(resource_exists::<Changed>));
}

/// The files that the window has yet to hear of. The thread ends when this is dropped.
#[derive(Resource, Default)]
struct Changed(Arc<Mutex<BTreeSet<PathBuf>>>);

/// Gives another thread the means to have a frame drawn.
pub(super) fn waker(world: &World) -> impl Fn() + Send + use<> {
    let proxy = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
    move || _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp))
}

fn start(world: &mut World) {
    let folders = world.resource::<Folders>().0.clone();
    world.remove_resource::<Changed>();
    if folders.is_empty() {
        return;
    }
    let (changed, wake) = (Changed::default(), waker(world));
    let (mut lookout, outbox) = (Lookout::new(folders), Arc::downgrade(&changed.0));
    let work = move || {
        while let (paths, Some(outbox)) = (lookout.wait(), outbox.upgrade()) {
            if !paths.is_empty() {
                outbox.lock().unwrap_or_else(PoisonError::into_inner).extend(paths);
                wake();
            }
        }
    };
    match thread::Builder::new().name("watcher".into()).spawn(work) {
        Ok(_) => world.insert_resource(changed),
        Err(error) => warn!("Changes to files will not be noticed: {error}"),
    }
}

fn announce(changed: Res<Changed>, mut messages: MessageWriter<FilesChanged>) {
    let paths = std::mem::take(&mut *changed.0.lock().unwrap_or_else(PoisonError::into_inner));
    if !paths.is_empty() {
        messages.write(FilesChanged { paths: paths.into_iter().collect() });
    }
}

struct Lookout {
    folders: Vec<PathBuf>,
    survey: Survey,
    /// None if the system cannot watch every folder.
    watcher: Option<Vec<FileWatcher>>,
    alerts: (Sender<Vec<PathBuf>>, Receiver<Vec<PathBuf>>),
}

impl Lookout {
    fn new(folders: Vec<PathBuf>) -> Self {
        let alerts = mpsc::channel();
        let watcher = watch(&folders, &alerts.0);
        Self { survey: Survey::of(&folders), folders, watcher, alerts }
    }

    /// Waits for a burst of writes or the next round, and says what has changed, if anything.
    fn wait(&mut self) -> Vec<PathBuf> {
        let (inbox, mut written) = (&self.alerts.1, BTreeSet::new());
        let mut alert = inbox.recv_timeout(if self.watcher.is_some() { PATROL } else { POLL });
        let began = Instant::now();
        while let Ok(paths) = alert {
            written.extend(paths);
            if began.elapsed() > LONGEST_BURST {
                break;
            }
            alert = inbox.recv_timeout(QUIET);
        }
        let earlier = std::mem::replace(&mut self.survey, Survey::of(&self.folders));
        let changes = self.survey.changes(&earlier, &written);
        // A change that it did not tell of may be a new folder in the place of the watched one.
        if self.watcher.is_none() || written.is_empty() && !changes.is_empty() {
            self.watcher = watch(&self.folders, &self.alerts.0);
        }
        changes
    }
}

/// Has Bevy watch each folder. Alerts name paths as the folders are written.
fn watch(folders: &[PathBuf], alerts: &Sender<Vec<PathBuf>>) -> Option<Vec<FileWatcher>> {
    let watch = |folder: &PathBuf| {
        let (sender, events) = async_channel::unbounded();
        let watcher = FileWatcher::new(folder.canonicalize().ok()?, sender, DEBOUNCE).ok()?;
        let (folder, alerts) = (folder.clone(), alerts.clone());
        let forward = move || {
            while let Ok(event) = events.recv_blocking() {
                let written = match event {
                    AssetSourceEvent::ModifiedAsset(path)
                    | AssetSourceEvent::RenamedAsset { new: path, .. } => Some(folder.join(path)),
                    _ => None,
                };
                _ = alerts.send(Vec::from_iter(written));
            }
        };
        thread::Builder::new().name("alerts".into()).spawn(forward).ok().map(|_| watcher)
    };
    folders.iter().map(watch).collect()
}
