//! Reading the content again on another thread, and bringing the menus and the run up to it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread;

use bevy::prelude::*;
use launch::Origin;
use rules::{Checksum, Problem, Problems, Rules};

use super::watcher::waker;
use super::{Faults, FilesChanged, Notice, last_good};
use crate::{Lobby, Modal, Modals, Phase, Run, Vault, intent, run};

/// The owners of the faults: the files, and a run that cannot take what they say.
const CONTENT: &str = "content";
const RUN: &str = "run";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, start.run_if(resource_exists::<Watched>));
    let steps = (ask, receive, bring_run_up).chain().run_if(resource_exists::<Reader>);
    app.add_systems(Update, steps.before(intent::apply_intents).in_set(Phase::Apply));
}

/// Where the content is read from. Without this resource it is never read again.
#[derive(Resource)]
pub struct Watched {
    /// The folders.
    pub origin: Origin,
    /// What was wrong with them at launch, if the [`Lobby`] has other content for that reason.
    pub problems: Vec<Problem>,
}

#[derive(Resource)]
struct Reader {
    requests: Sender<()>,
    answers: Mutex<Receiver<Result<Rules, Problems>>>,
}

fn start(world: &mut World) {
    let Some(Watched { origin, problems }) = world.remove_resource() else { return };
    let keeper = world.get_resource::<Vault>().map(|vault| vault.keeper.clone());
    let keeper = keeper.filter(|_| origin.checkout.is_some());
    if let Some(keeper) = keeper.as_ref().filter(|_| problems.is_empty()) {
        last_good::keep(keeper, &world.resource::<Lobby>().rules);
    }
    world.resource_mut::<Faults>().set(CONTENT, problems);
    let ((requests, asked), (answer, answers)) = (mpsc::channel(), mpsc::channel());
    let wake = waker(world);
    let work = move || {
        while asked.recv().is_ok() {
            // One reading serves every request so far.
            while asked.try_recv().is_ok() {}
            let read = origin.load();
            if let (Ok(rules), Some(keeper)) = (&read, &keeper) {
                last_good::keep(keeper, rules);
            }
            _ = answer.send(read);
            wake();
        }
    };
    match thread::Builder::new().name("reader".into()).spawn(work) {
        Ok(_) => world.insert_resource(Reader { requests, answers: answers.into() }),
        Err(error) => warn!("The content will not be read again: {error}"),
    }
}

fn ask(mut changes: MessageReader<FilesChanged>, reader: Res<Reader>) {
    let paths: Vec<_> = changes.read().flat_map(|change| &change.paths).collect();
    if paths.iter().any(|path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron"))) {
        _ = reader.requests.send(());
    }
}

fn receive(
    reader: Res<Reader>,
    mut lobby: ResMut<Lobby>,
    mut faults: ResMut<Faults>,
    mut notice: ResMut<Notice>,
) {
    let answer = reader.answers.lock().unwrap_or_else(PoisonError::into_inner).try_iter().last();
    match answer {
        Some(Ok(rules)) => {
            if rules.fingerprint() != lobby.rules.fingerprint() {
                lobby.rules = rules;
                notice.tell("Content reloaded");
            } else if faults.has(CONTENT) {
                notice.tell("The content is mended");
            }
            faults.set(CONTENT, Vec::new());
        }
        Some(Err(problems)) => {
            faults.set(CONTENT, problems.0);
            notice.clear();
        }
        None => {}
    }
}

/// The run may have been set aside for a recording when the content changed, so this looks in
/// every frame. `refused` is the run's content and the lobby's, when they last would not meet.
fn bring_run_up(world: &mut World, mut refused: Local<Option<[Checksum; 2]>>) {
    // Behind that question a run has begun which nothing records yet.
    if world.resource::<Modals>().0.contains(&Modal::Abandon) {
        return;
    }
    let rules = &world.resource::<Lobby>().rules;
    let game =
        world.get_resource::<Run>().filter(|run| !run.is_over()).and_then(|it| it.game().ok());
    let behind =
        game.map(|game| [game.rules(), rules].map(Rules::fingerprint)).filter(|[a, b]| a != b);
    if behind == *refused {
        return;
    }
    let rules = rules.clone();
    let refusal = behind.and_then(|_| run::reload(world, rules).err());
    *refused = behind.filter(|_| refusal.is_some());
    if refusal.is_some() {
        world.resource_mut::<Notice>().clear();
    }
    let advice = "it keeps the content that it had, until you undo that change or begin a new run";
    let problem = refusal.map(|why| Problem::at("", "", 0, format!("{why}: {advice}")));
    world.resource_mut::<Faults>().set(RUN, problem.into_iter().collect());
}
