//! A thread that waits for files to change, and wakes the window only when some have.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::survey::Survey;
use super::{FilesChanged, Folders};

/// A burst of writes has settled after this much quiet, or when it has gone on for too long.
const QUIET: Duration = Duration::from_millis(80);
const LONGEST_BURST: Duration = Duration::from_millis(500);
/// How often the folders are looked over when the system cannot watch them all.
const POLL: Duration = Duration::from_millis(400);
/// And when it says that it can: a network drive or a linked file reports nothing.
const PATROL: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, start);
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
    watcher: Option<RecommendedWatcher>,
    alerts: (Sender<Vec<PathBuf>>, Receiver<Vec<PathBuf>>),
}

impl Lookout {
    fn new(folders: Vec<PathBuf>) -> Self {
        let alerts = mpsc::channel();
        let watcher = watch(&folders, alerts.0.clone());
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
        // A watch stays with the folder that was moved away, and not with its name.
        if self.watcher.is_none() || self.folders.iter().any(|folder| written.contains(folder)) {
            self.watcher = watch(&self.folders, self.alerts.0.clone());
        }
        let earlier = std::mem::replace(&mut self.survey, Survey::of(&self.folders));
        self.survey.changes(&earlier, &written)
    }
}

/// Watches each folder, and its parent for the folder being replaced. Alerts name paths as the
/// folders are written.
fn watch(folders: &[PathBuf], alerts: Sender<Vec<PathBuf>>) -> Option<RecommendedWatcher> {
    let real: Vec<_> = folders.iter().map(|it| it.canonicalize().ok()).collect::<Option<_>>()?;
    let names: Vec<_> = real.iter().cloned().zip(folders.iter().cloned()).collect();
    let hear = move |event: notify::Result<notify::Event>| {
        let Some(event) = event.ok().filter(|event| !event.kind.is_access()) else { return };
        let within = |(real, folder): &(PathBuf, PathBuf)| -> Vec<_> {
            let inside = event.paths.iter().filter_map(|path| path.strip_prefix(real).ok());
            inside.map(|rest| folder.join(rest)).collect()
        };
        let paths: Vec<_> = names.iter().flat_map(within).collect();
        if !paths.is_empty() {
            _ = alerts.send(paths);
        }
    };
    let mut watcher = notify::recommended_watcher(hear).ok()?;
    for parent in real.iter().filter_map(|folder| folder.parent()) {
        watcher.watch(parent, RecursiveMode::NonRecursive).ok()?;
    }
    for folder in &real {
        watcher.watch(folder, RecursiveMode::Recursive).ok()?;
    }
    Some(watcher)
}
