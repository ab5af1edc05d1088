//! How fast turns pass and floors are made: `cargo bench -p cursedrl-rules`.

use criterion::{BatchSize, Criterion, Throughput};
use cursedrl_rules::{
    BossPower, Command, Direction, Game, Rules, Ruleset, Scenario, Seed, Setup, Source,
};
use territories::TerritoryView;

/// As in the lab.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const TURNS: usize = 100;
const SEEDS: u64 = 8;

/// More awareness than any floor is wide.
const EVERYWHERE: i32 = 64;
/// Enough to double that of an Insect Curse.
const NEARBY: i32 = 7;

/// Nobody can die, everyone is aware from this much farther, and bosses from anywhere.
fn hunting(awareness: i32) -> Rules {
    with_pack(format!(
        r#"(
            combat: (
                base_stats: (efficiency: 100, close_combat: 1, health: 900000, awareness: {awareness}),
                reinforcement_limit: 20, reinforcement_cost: 5, strike_name: "strike",
            ),
            bosses: (
                per_power: (
                    health: 20, energy: 25, attack: 5, technique: 5, close_combat: 1,
                    reinforce_attack: 1, reinforce_defence: 1, awareness: {EVERYWHERE},
                ),
                points_per_power: 10, grades: [], gifts: [],
            ),
        )"#
    ))
}

/// A real floor 15, moved to rules under which it hunts a player who cannot die. The player
/// has the energy to keep a domain open for ever.
fn hunted(gifted: &Rules, hunting: &Rules, seed: u64, domain: bool) -> Game {
    let mut setup = Setup::default();
    (setup.seed, setup.floor, setup.birth) = (Seed(seed), 15, [("generation".into(), 20)].into());
    let mut floor = Game::new(gifted, &setup).expect("a legal setup");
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
    assert!(units.len() >= 68);
    assert_eq!(
        units.iter().filter(|unit| unit.get::<BossPower>().is_some() && unit.aware).count(),
        4
    );
    game
}

fn with_pack(pack: String) -> Rules {
    let pack = vec![Source::new("pack", pack.into_bytes())];
    Ruleset::classic().load(vec![pack]).expect("the pack is sound")
}

/// Long runs in each direction keep sight and paths changing, until the crowd closes in.
fn walk_about(games: &mut [Game]) {
    let steps = Direction::ALL.map(Command::step);
    for game in games {
        for turn in 0..TURNS {
            let played =
                game.play(&steps[turn / 6 * 3 % 8]).or_else(|_| game.play(&Command::wait()));
            played.expect("the player can always wait");
        }
    }
}

fn turns(criterion: &mut Criterion, name: &str, awareness: i32, domain: bool) {
    let (gifted, hunting) = (with_pack("(birth: (points: 40))".into()), hunting(awareness));
    let games =
        || (0..SEEDS).map(|seed| hunted(&gifted, &hunting, seed, domain)).collect::<Vec<_>>();
    let mut trial = games();
    walk_about(&mut trial);
    assert!(trial.iter().all(|game| game.observe().player.unit.active.is_empty() != domain));
    let hunters = |game: &Game| game.reveal().units.iter().filter(|unit| unit.aware).count();
    println!("{name}: {} hunt at the end", trial.iter().map(hunters).sum::<usize>() / trial.len());
    criterion
        .benchmark_group("turns")
        .throughput(Throughput::Elements(SEEDS * TURNS as u64))
        .sample_size(30)
        .bench_function(name, |bench| {
            bench.iter_batched_ref(games, |games| walk_about(games), BatchSize::LargeInput);
        });
}

/// A floor of 128×128 tiles with this many enemies, half of whom are spirits that look for bodies.
fn crowd(criterion: &mut Criterion, enemies: usize) {
    let half = enemies / 2;
    let rules = with_pack(format!(
        r#"(
            tower: (layout: Rooms(width: 128, height: 128, rooms: (60, 60), loops: (20, 30))),
            combat: (base_stats: (health: 900000, awareness: {EVERYWHERE})),
            spawns: {{
                "insects": (times: 0, plus: {half}, spread: 0),
                "ronin": (times: 0, plus: {half}, spread: 0, out_of_sight_of: None),
            }},
        )"#
    ));
    let game = |seed| {
        let mut setup = Setup::default();
        setup.seed = Seed(seed);
        Game::new(&rules, &setup).expect("a legal setup")
    };
    assert_eq!(game(0).reveal().units.len(), enemies);
    let games = || (0..SEEDS).map(game).collect::<Vec<_>>();
    criterion
        .benchmark_group("crowd")
        .throughput(Throughput::Elements(SEEDS * TURNS as u64))
        .sample_size(10)
        .bench_function(enemies.to_string(), |bench| {
            bench.iter_batched_ref(games, |games| walk_about(games), BatchSize::LargeInput);
        });
}

/// Haunted floors as they are generated, where everyone hunts a player who cannot die.
fn haunted_turns(criterion: &mut Criterion, territory: &str) {
    let pack = format!("(combat: (base_stats: (health: 900000, awareness: {EVERYWHERE})))");
    let pack = vec![Source::new("pack", pack.into_bytes())];
    let rules = Ruleset::haunted().load(vec![pack]).expect("the pack is sound");
    let game = |&(seed, floor): &(u64, u32)| {
        let mut setup = Setup::default();
        (setup.seed, setup.floor) = (Seed(seed), floor);
        Game::new(&rules, &setup).expect("a legal setup")
    };
    let is_wanted = |start: &(u64, u32)| match game(start).observe().get::<TerritoryView>() {
        Some(found) => found.id == territory,
        None => territory == "tower" && start.1 == 15,
    };
    let starts = (0..1000).flat_map(|seed| (1..=15).map(move |floor| (seed, floor)));
    let starts: Vec<_> = starts.filter(is_wanted).take(SEEDS as usize).collect();
    let games = || starts.iter().map(game).collect::<Vec<_>>();
    criterion
        .benchmark_group("haunted")
        .throughput(Throughput::Elements(SEEDS * TURNS as u64))
        .sample_size(10)
        .bench_function(territory, |bench| {
            bench.iter_batched_ref(games, |games| walk_about(games), BatchSize::LargeInput);
        });
}

/// Taking the stairs to a new floor 15: layout, landmarks, spawns and the first look around. A
/// player whom poison kills on arrival ends the turn before the enemies act.
fn floors(criterion: &mut Criterion, rules: &Rules, name: &str, player: &str) {
    let text = format!(r#"(floor: 14, map: ["@>"], player: ({player}))"#);
    let source = Source::new("stairs", text.into_bytes());
    let scenario = &Scenario::read(rules, &source).expect("the scenario is sound")[0];
    let mut seeds = (0..).map(Seed);
    criterion.bench_function(name, |bench| {
        bench.iter_batched_ref(
            || scenario.start(seeds.next(), "").expect("the scenario is sound"),
            |game| game.play(&Command::step(Direction::East)).expect("the stairs are open"),
            BatchSize::NumIterations(16),
        );
    });
}

/// The player walks a crowded floor with 50 triggers that listen to one event, or with none.
fn triggers(criterion: &mut Criterion, event: Option<&str>) {
    let one = |at| {
        event
            .map(|on| format!(r#""t{at}": (on: {on}, quiet: true, effects: [Energy(amount: 1)]),"#))
    };
    let all: String = (0..50).filter_map(one).collect();
    let rules = with_pack(format!(
        r#"(creatures: {{"gojo": (parts: (triggers: {{{all}}}))}}, combat: (base_stats: (health: 900000, awareness: {NEARBY})))"#
    ));
    let game = |seed| {
        let mut setup = Setup::default();
        (setup.seed, setup.floor) = (Seed(seed), 14);
        Game::new(&rules, &setup).expect("a legal setup")
    };
    let games = || (0..SEEDS).map(game).collect::<Vec<_>>();
    criterion
        .benchmark_group("triggers")
        .throughput(Throughput::Elements(SEEDS * TURNS as u64))
        .sample_size(30)
        .bench_function(event.unwrap_or("none"), |bench| {
            bench.iter_batched_ref(games, |games| walk_about(games), BatchSize::LargeInput);
        });
}

fn main() {
    let classic = Rules::classic().expect("the built-in content is sound");
    let mut criterion = Criterion::default().configure_from_args();
    turns(&mut criterion, "those nearby hunting", NEARBY, false);
    turns(&mut criterion, "those nearby hunting, domain open", NEARBY, true);
    turns(&mut criterion, "everyone hunting", EVERYWHERE, false);
    turns(&mut criterion, "everyone hunting, domain open", EVERYWHERE, true);
    [70, 700].into_iter().for_each(|enemies| crowd(&mut criterion, enemies));
    [None, Some("Kill"), Some("Turn")]
        .into_iter()
        .for_each(|event| triggers(&mut criterion, event));
    floors(&mut criterion, &classic, "floors/generate", r#"hp: 1, statuses: {"poison": 1}"#);
    floors(&mut criterion, &classic, "floors/generate and play the turn", "");
    for territory in ["tower", "transit", "alleys", "apartments", "nest", "ward"] {
        haunted_turns(&mut criterion, territory);
    }
    let haunted = Ruleset::haunted().load(Vec::new()).expect("the built-in content is sound");
    floors(&mut criterion, &haunted, "haunted/generate", r#"hp: 1, statuses: {"poison": 1}"#);
    criterion.final_summary();
}
