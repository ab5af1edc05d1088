//! The turns a second of exploring new floors, in each ruleset that has dark rooms and secrets.

use criterion::{BatchSize, Criterion, Throughput};
use cursedrl_assist::{Activity, Plan, Upkeep};
use rules::{Command, Game, Rules, Ruleset, Seed, Setup};

fn floors(rules: &Rules) -> Vec<Game> {
    let floor = |seed| {
        let mut setup = Setup::default();
        (setup.seed, setup.floor) = (Seed(seed), 1 + seed as u32 % 12);
        let mut game = Game::new(rules, &setup).expect("a legal setup");
        _ = game.play(&Command::new("choose 1"));
        game
    };
    (0..48).map(floor).collect()
}

/// Explores until an enemy or the end of the floor forbids it, and gives the turns.
fn explore(game: &mut Game) -> u64 {
    while let Ok(mut activity) = Activity::begin(Plan::Explore, Upkeep::Keep, &game.observe()) {
        loop {
            let Ok(report) = game.play(activity.command()) else { return game.observe().turn };
            if activity.advance(&game.observe(), &report).is_err() {
                break;
            }
        }
    }
    game.observe().turn
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for ruleset in [Ruleset::haunted(), Ruleset::rogue()] {
        let rules = ruleset.load(Vec::new()).expect("the built-in content is sound");
        let all = |games: &mut Vec<Game>| games.iter_mut().map(explore).sum::<u64>();
        criterion
            .benchmark_group("exploring")
            .throughput(Throughput::Elements(all(&mut floors(&rules))))
            .sample_size(10)
            .bench_function(rules.name(), |bench| {
                bench.iter_batched_ref(|| floors(&rules), all, BatchSize::LargeInput)
            });
    }
    criterion.final_summary();
}
