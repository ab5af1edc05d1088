//! How fast turns pass and floors are made: `cargo bench -p cursedrl-rules`.

use criterion::{BatchSize, Criterion, Throughput};
use cursedrl_rules::{Command, Direction, Game, Rules, Ruleset, Scenario, Seed, Setup, Source};

const TURNS: usize = 100;
const SEEDS: u64 = 8;

/// Nobody can die, and everyone is aware from anywhere.
const PACK: &str = r#"(
    combat: (
        base_stats: (efficiency: 100, close_combat: 1, health: 900000, awareness: 64),
        reinforcement_limit: 20,
        reinforcement_cost: 5,
        strike_name: "Strike",
    ),
)"#;

/// A real floor 15, moved to rules under which all of it hunts a player who cannot die. The player
/// has the energy to keep a domain open for ever.
fn hunted(hunting: &Rules, seed: u64, domain: bool) -> Game {
    let mut setup = Setup::default();
    (setup.seed, setup.floor, setup.birth) = (Seed(seed), 15, [("generation".into(), 20)].into());
    let mut floor = Game::new(&with_pack("(birth: (points: 40))"), &setup).expect("a legal setup");
    if domain {
        let rise = ["debug points 100", "finish_advancement"].repeat(2);
        for text in rise.into_iter().chain([
            "debug points 100",
            "learn domain_expansion",
            "use domain_expansion",
        ]) {
            floor.play(&Command::new(text)).expect("the way to a domain is open");
        }
    }
    let game = Game::restore(hunting, &floor.snapshot()).expect("the pack removes nothing");
    let units = game.reveal().units;
    assert!(units.len() >= 68 && units.iter().all(|unit| unit.aware));
    assert_eq!(units.iter().filter(|unit| unit.boss_power.is_some()).count(), 4);
    game
}

fn with_pack(pack: &'static str) -> Rules {
    let pack = vec![Source::new("pack", pack.as_bytes())];
    Ruleset::classic().load(vec![pack]).expect("the pack is sound")
}

fn turns(criterion: &mut Criterion, name: &str, domain: bool) {
    let hunting = with_pack(PACK);
    // Long runs in each direction keep sight and paths changing, until the crowd closes in.
    let steps: Vec<Command> =
        (0..TURNS).map(|n| Command::step(Direction::ALL[n / 6 * 3 % 8])).collect();
    let play = |games: &mut Vec<Game>| {
        for game in games {
            for step in &steps {
                let played = game.play(step).or_else(|_| game.play(&Command::wait()));
                played.expect("the player can always wait");
            }
        }
    };
    let games = || (0..SEEDS).map(|seed| hunted(&hunting, seed, domain)).collect::<Vec<_>>();
    let mut trial = games();
    play(&mut trial);
    assert!(trial.iter().all(|game| game.observe().player.unit.active.is_empty() != domain));
    criterion
        .benchmark_group("turns")
        .throughput(Throughput::Elements(SEEDS * TURNS as u64))
        .sample_size(30)
        .bench_function(name, |bench| {
            bench.iter_batched_ref(games, play, BatchSize::LargeInput);
        });
}

/// The whole turn that takes the stairs: layout, stairs, spawns, sight and the enemies' actions.
fn floors(criterion: &mut Criterion, classic: &Rules) {
    let source = Source::new("stairs", br#"(floor: 14, map: ["@>"])"#);
    let scenario = &Scenario::read(classic, &source).expect("the scenario is sound")[0];
    let mut seeds = (0..).map(Seed);
    criterion.bench_function("floors/generate floor 15", |bench| {
        bench.iter_batched_ref(
            || scenario.start(seeds.next(), "").expect("the scenario is sound"),
            |game| game.play(&Command::step(Direction::East)).expect("the stairs are open"),
            BatchSize::NumIterations(16),
        );
    });
}

fn main() {
    let classic = Rules::classic().expect("the built-in content is sound");
    let mut criterion = Criterion::default().configure_from_args();
    turns(&mut criterion, "floor 15, everyone hunting", false);
    turns(&mut criterion, "the same with a domain open", true);
    floors(&mut criterion, &classic);
    criterion.final_summary();
}
