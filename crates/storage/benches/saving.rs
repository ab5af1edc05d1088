//! What saving and loading cost on floor 15, and whether that grows:
//! `cargo bench --workspace --profile dev --bench saving`.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};

use cursedrl_storage::{RunId, RunLog, SaveWorker, Start, Store};
use rules::{Command, Game, Rules, Setup};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const VICTORY: &str = include_str!("../../../examples/victory.txt");
const FINISHED_RUNS: usize = 1000;
const LOADS: usize = 15;
const FRAMES: usize = 300;
const FRAME: Duration = Duration::from_millis(10);

fn main() -> Outcome {
    let (rules, folder) = (Rules::classic()?, tempfile::tempdir()?);
    let folder = folder.path();
    climb(&rules, folder, 15, 0)?;
    measure("Floor 15", &rules, folder)?;
    finish_many(&rules, folder)?;
    climb(&rules, folder, 15, 0)?;
    measure("With 1,000 finished runs", &rules, folder)?;
    climb(&rules, folder, 15, 100_000)?;
    measure("And after 100,000 more turns", &rules, folder)
}

/// Plays the winning run as far as floor 2 and gives it up, again and again.
fn finish_many(rules: &Rules, folder: &Path) -> Outcome {
    let (commands, mut store) = (commands_to(rules, 2, 0)?, Store::open(folder));
    for _ in 0..FINISHED_RUNS {
        let run = play(rules, &mut store, &commands)?;
        store.abandon(run)?;
    }
    Ok(())
}

/// The setup that the first line of the victory gives as flags.
fn winner() -> Option<Setup> {
    let flag = |name| VICTORY.lines().next()?.split(' ').skip_while(|word| *word != name).nth(1);
    let purchase = |it: &str| {
        it.split_once('=').and_then(|(id, times)| Some((id.into(), times.parse().ok()?)))
    };
    let mut setup = Setup::default();
    (setup.seed, setup.clan) = (rules::Seed::from_text(flag("--seed")?), flag("--clan")?.into());
    setup.birth = flag("--birth")?.split(',').map(purchase).collect::<Option<_>>()?;
    setup.item = flag("--item").map(String::from);
    Some(setup)
}

/// Saves the winning run as it reaches a floor, having waited on the stairs that lead there.
fn climb(rules: &Rules, folder: &Path, floor: u32, waits: usize) -> Outcome {
    play(rules, &mut Store::open(folder), &commands_to(rules, floor, waits)?).map(drop)
}

fn start() -> Outcome<Start> {
    Ok(Start::Setup(winner().ok_or("the victory's flags are unreadable")?))
}

fn commands_to(rules: &Rules, floor: u32, waits: usize) -> Outcome<Vec<Command>> {
    let mut scout = start()?.begin(rules)?;
    let mut commands = Vec::new();
    for command in VICTORY.lines().skip(1).map(Command::new) {
        scout.play(&command)?;
        if scout.observe().floor == floor {
            commands.extend(std::iter::repeat_n(Command::wait(), waits).chain([command]));
            break;
        }
        commands.push(command);
    }
    Ok(commands)
}

fn play(rules: &Rules, store: &mut Store, commands: &[Command]) -> Outcome<RunId> {
    let mut game = start()?.begin(rules)?;
    let mut run_log = RunLog::begin(start()?, &game);
    for batch in commands.chunks(500) {
        for command in batch {
            let report = game.play(command)?;
            run_log.note(&game, command, &report);
        }
        store.save(&mut run_log, &game)?;
    }
    Ok(run_log.run())
}

fn measure(case: &str, rules: &Rules, folder: &Path) -> Outcome {
    // As Continue does it, with the worker's copy of the game.
    let load = || -> Outcome<_> {
        let mut store = Store::open(folder);
        let (game, run_log) = store.load(rules)?.ok_or("nothing is saved")?;
        Ok((store, Game::restore(rules, &game.snapshot())?, run_log))
    };
    let mut loads = Vec::new();
    for _ in 0..LOADS {
        let began = Instant::now();
        let _loaded = load()?;
        loads.push(began.elapsed());
    }

    let (store, game, run_log) = load()?;
    let worker = SaveWorker::new(store)?;
    worker.follow(game, run_log);
    let (mut frames, mut writes) = (Vec::new(), Vec::new());
    for frame in 0..FRAMES {
        let (command, began) = (Command::reinforce(frame as i32 % 9, 0), Instant::now());
        worker.played(command);
        std::hint::black_box((worker.failure(), worker.take_notices()));
        frames.push(began.elapsed());
        std::thread::sleep(FRAME);
    }
    for _ in 0..LOADS {
        let began = Instant::now();
        worker.played(Command::reinforce(0, 0));
        worker.flush();
        writes.push(began.elapsed());
    }
    // The worker's thread lets go of the folder in its own time.
    drop(worker);
    while Store::open(folder).blocked().is_some() {
        std::thread::sleep(FRAME);
    }

    println!("{case} ({} MB)", folder.join("cursedrl.db").metadata()?.len() >> 20);
    for (name, mut times) in [
        ("Opening and loading", loads),
        ("Added to a frame", frames),
        ("A write, on its thread", writes),
    ] {
        times.sort();
        println!(
            "  {name:<24} median {:>9.2?}   longest {:>9.2?}",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
    Ok(())
}
