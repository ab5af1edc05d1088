//! Reading the content again on another thread, and bringing the menus and the run up to it.

use std::sync::mpsc::{Receiver, Sender};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

use bevy::prelude::*;
use launch::Origin;
use orders::walking;
use rules::{Checksum, Problem, Problems, Rules, text};
use session::{Faults, FilesChanged, Folders, Lobby, Packs, Phase, Run, SaveState, commands};

use crate::watcher::waker;
use crate::{Notice, last_good};

/// The owners of the faults: the files, and a run that cannot take what they say.
const CONTENT: &str = "content";
const RUN: &str = "run";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, start.run_if(resource_exists::<Watched>));
    let has_moved = |folders: Res<Folders>| folders.is_changed() && !folders.is_added();
    app.add_systems(Update, follow_packs.run_if(has_moved).after(Phase::Input).before(ask));
    let steps =
        (ask, receive, show_problems, bring_run_up).chain().run_if(resource_exists::<Reader>);
    app.add_systems(Update, steps.after(Phase::Input).before(Phase::Apply));
}

/// Where the content is read from. Without this resource it is never read again.
#[derive(Resource)]
pub struct Watched {
    /// The folders.
    pub origin: Origin,
    /// What was wrong with them at launch, by ruleset, where the [`Lobby`] has other content for
    /// that reason.
    pub problems: Faults,
}

#[derive(Resource)]
struct Reader {
    requests: Sender<()>,
    answers: Mutex<Receiver<Vec<(&'static str, Result<Rules, Problems>)>>>,
    /// What is wrong with the files, by ruleset.
    problems: Faults,
}

/// A new reader takes over, so that no answer about the earlier packs is heard.
fn follow_packs(world: &mut World) {
    if let Some(origin) = world.get_resource::<Packs>().map(|it| it.origin.clone()) {
        world.insert_resource(Watched { origin, problems: default() });
        start(world);
    }
}

fn start(world: &mut World) {
    let Some(Watched { origin, problems }) = world.remove_resource() else { return };
    let worker = world.get_resource::<SaveState>().map(|save_state| save_state.worker.clone());
    let worker = worker.filter(|_| origin.checkout.is_some());
    if let Some(worker) = &worker {
        let sound = world.resource::<Lobby>().all().filter(|rules| !problems.has(rules.name()));
        sound.for_each(|rules| last_good::keep(worker, rules));
    }
    let origins: Vec<_> = origin.others().chain([origin.clone()]).collect();
    let ((requests, asked), (answer, answers)) = (mpsc::channel(), mpsc::channel());
    let wake = waker(world);
    let work = move || {
        while asked.recv().is_ok() {
            // One reading serves every request so far.
            while asked.try_recv().is_ok() {}
            let read: Vec<_> = origins.iter().map(|it| (it.ruleset.name(), it.load())).collect();
            for (worker, (_, rules)) in worker.iter().cycle().zip(&read) {
                rules.iter().for_each(|rules| last_good::keep(worker, rules));
            }
            _ = answer.send(read);
            wake();
        }
    };
    match thread::Builder::new().name("reader".into()).spawn(work) {
        Ok(_) => world.insert_resource(Reader { requests, answers: answers.into(), problems }),
        Err(error) => warn!("The content will not be read again: {error}"),
    }
}

fn ask(mut changes: MessageReader<FilesChanged>, reader: Res<Reader>) {
    if changes.read().filter(|change| change.touches("ron")).count() > 0 {
        _ = reader.requests.send(());
    }
}

/// The rulesets that the player has to do with. A pack need not fit the others.
fn in_use(lobby: &Lobby, run: Option<&Run>) -> [&'static str; 2] {
    let chosen = lobby.rules.name();
    [run.and_then(Run::rules).map_or(chosen, Rules::name), chosen]
}

fn receive(
    mut reader: ResMut<Reader>,
    mut lobby: ResMut<Lobby>,
    run: Option<Res<Run>>,
    mut notice: ResMut<Notice>,
) {
    let answer = reader.answers.lock().unwrap_or_else(PoisonError::into_inner).try_iter().last();
    let Some(answer) = answer else { return };
    let (in_use, mut news) = (in_use(&lobby, run.as_deref()), None);
    for (ruleset, read) in answer {
        let (rules, problems) = read.map_or_else(|it| (None, it.0), |it| (Some(it), Vec::new()));
        let mended =
            (reader.problems.has(ruleset) && problems.is_empty()).then(|| text!("content-mended"));
        reader.problems.set(ruleset, problems);
        let known = lobby.named(ruleset).map(Rules::edition);
        let newer = rules.filter(|rules| Some(rules.edition()) != known);
        if in_use.contains(&ruleset) {
            news = newer.as_ref().map(|_| text!("content-reloaded")).or(news).or(mended);
        }
        newer.into_iter().for_each(|rules| lobby.offer(rules));
    }
    if in_use.iter().any(|ruleset| reader.problems.has(ruleset)) {
        notice.clear();
    } else if let Some(news) = news {
        notice.tell(news);
    }
}

/// Rulesets share files, so the banner takes the problems of only one.
fn show_problems(
    reader: Res<Reader>,
    lobby: Res<Lobby>,
    run: Option<Res<Run>>,
    mut faults: ResMut<Faults>,
    mut shown: Local<Option<&'static str>>,
) {
    let broken = in_use(&lobby, run.as_deref()).into_iter().find(|it| reader.problems.has(it));
    if std::mem::replace(&mut *shown, broken) != broken || reader.is_changed() {
        faults.set(CONTENT, reader.problems.of(broken.unwrap_or_default()).to_vec());
    }
}

/// The run may have been set aside for a recording when the content changed, so this looks in
/// every frame. `refused` is the run's content and the lobby's, when they last would not meet.
fn bring_run_up(world: &mut World, mut refused: Local<Option<[Checksum; 2]>>) {
    let game =
        world.get_resource::<Run>().filter(|run| !run.is_over()).and_then(|it| it.game().ok());
    let lobby = world.resource::<Lobby>();
    let rules = game.and_then(|game| lobby.named(game.rules().name())).unwrap_or(&lobby.rules);
    let behind = game.map(|game| [game.rules(), rules].map(Rules::edition)).filter(|[a, b]| a != b);
    if behind == *refused {
        return;
    }
    let rules = rules.clone();
    let refusal = behind.and_then(|_| commands::reload(world, rules).err());
    // A walk's next step was chosen under the old rules.
    if behind.is_some() && refusal.is_none() {
        walking::interrupt(world);
    }
    *refused = behind.filter(|_| refusal.is_some());
    if refusal.is_some() {
        world.resource_mut::<Notice>().clear();
    }
    let problem =
        refusal.map(|why| Problem::at("", "", 0, text!("run-keeps-content", reason = why)));
    world.resource_mut::<Faults>().set(RUN, problem.into_iter().collect());
}
