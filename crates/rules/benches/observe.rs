//! How fast a program plays a command and observes: `cargo bench -p cursedrl-rules --bench observe`.

use std::hint::black_box;
use std::io::Read;

use criterion::{BatchSize, Criterion, Throughput};
use cursedrl_rules::{Command, Direction, Game, Outcome, Rules, Ruleset, Seed, Setup};

/// As in the lab.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const RECORDED_RUNS: usize = 4;
const RANDOM_RUNS: u64 = 24;
const LONGEST_RANDOM_RUN: usize = 250;

type Run = (Setup, Vec<Command>);

/// The first of the runs that `tests/game/recorded_runs.rs` checks, without their checksums.
fn recorded(file: &[u8]) -> Vec<Run> {
    let mut text = String::new();
    flate2::read::GzDecoder::new(file).read_to_string(&mut text).expect("a gzip file");
    let run = |run: &str| {
        let (setup, lines) = run.split_once('\n').expect("a setup and commands");
        let commands = lines.lines().filter(|line| !line.starts_with("= ")).map(Command::new);
        (serde_json::from_str(setup).expect("a setup"), commands.collect())
    };
    text.trim().split("\n\n").take(RECORDED_RUNS).map(run).collect()
}

/// Runs that begin on the first eight floors, and play random choices until the player dies. A
/// choice may be refused.
fn random(rules: &Rules, choices: &[Command]) -> Vec<Run> {
    let run = |seed: u64| {
        let mut setup = Setup::default();
        (setup.seed, setup.floor) = (Seed(seed), seed as u32 % 8 + 1);
        let mut game = Game::new(rules, &setup).expect("a legal setup");
        let (mut state, mut commands) = (seed, Vec::new());
        while commands.len() < LONGEST_RANDOM_RUN && game.observe().outcome == Outcome::Playing {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let command = &choices[(state >> 33) as usize % choices.len()];
            _ = game.play(command);
            commands.push(command.clone());
        }
        (setup, commands)
    };
    (0..RANDOM_RUNS).map(run).collect()
}

fn measure(criterion: &mut Criterion, rules: &Rules, name: &str, runs: &[Run]) {
    let start = |(setup, _): &Run| Game::new(rules, setup).expect("a legal setup");
    let play = |games: &mut Vec<Game>| {
        for (game, (_, commands)) in games.iter_mut().zip(runs) {
            for command in commands {
                _ = black_box(game.play(command));
                black_box(game.observe());
            }
        }
    };
    criterion
        .benchmark_group(rules.name())
        .throughput(Throughput::Elements(runs.iter().map(|run| run.1.len() as u64).sum()))
        .sample_size(10)
        .bench_function(name, |bench| {
            let games = || runs.iter().map(start).collect();
            bench.iter_batched_ref(games, play, BatchSize::PerIteration);
        });
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let load = |ruleset: Ruleset| ruleset.load(Vec::new()).expect("the built-in content is sound");
    let (classic, haunted) = (load(Ruleset::classic()), load(Ruleset::haunted()));
    let runs = recorded(include_bytes!("../tests/game/classic_runs.txt.gz"));
    measure(&mut criterion, &classic, "recorded runs", &runs);
    let runs = recorded(include_bytes!("../tests/game/haunted_runs.txt.gz"));
    measure(&mut criterion, &haunted, "recorded runs", &runs);

    let steps = Direction::ALL.map(Command::step);
    let others = ["wait", "search", "stairs", "choose 1"].map(Command::new);
    let mixed = [&steps[..], &steps, &others].concat();
    for rules in [&classic, &haunted] {
        measure(&mut criterion, rules, "random steps", &random(rules, &steps));
        measure(&mut criterion, rules, "random commands", &random(rules, &mixed));
    }
    criterion.final_summary();
}
