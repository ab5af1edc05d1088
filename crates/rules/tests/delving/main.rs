//! Grid floors, darkness and secrets. Most of their rules are scenarios in the lab's tests.

mod effects;
mod floors;
mod leaks;
mod saving;

use std::sync::LazyLock;

use cursedrl_rules::{Command, Game, Pos, Report, Rules, Ruleset, Scenario, Seed, Setup, Source};

/// Bare users of each part and effect, so that no test rests on the numbers of a real item.
const PACK: &str = r#"(
    statuses: {
        "test_lamp": (look: (name: "Lamp"), counts: Flag, parts: (light: 2)),
        "test_gloom": (look: (name: "Gloom"), counts: Flag, parts: (light: -9)),
        "test_nose": (look: (name: "Nose"), counts: Flag, parts: (keen: 2)),
    },
    abilities: {
        "test_blink": (look: (name: "Blink"), effects: [Teleport]),
        "test_banish": (look: (name: "Banish"), aim: Enemy(), effects: [Teleport]),
        "test_chart": (look: (name: "Chart"), effects: [Chart]),
        "test_dawn": (look: (name: "Dawn"), effects: [Illuminate]),
        "test_dart": (look: (name: "Dart"), aim: Direction, area: Line(stops_at_enemy: true), effects: [Damage(fixed: 1)]),
        "test_shot": (look: (name: "Shot"), aim: Enemy(), effects: [Damage(fixed: 1)]),
        "test_glare": (look: (name: "Glare"), area: Sight, effects: [Damage(fixed: 1)]),
    },
)"#;

static HAUNTED: LazyLock<Rules> =
    LazyLock::new(|| with_pack(PACK).unwrap_or_else(|why| panic!("{why}")));

fn with_pack(text: &str) -> Result<Rules, String> {
    let pack = vec![Source::new("pack.ron", text.as_bytes().to_vec())];
    Ruleset::haunted().load(vec![pack]).map_err(|problems| problems.to_string())
}

/// For more: `FLOOR_SEEDS=1000 cargo test --workspace --test delving`.
fn seeds() -> std::ops::Range<u64> {
    0..std::env::var("FLOOR_SEEDS").map_or(12, |count| count.parse().expect("a number of seeds"))
}

fn first_entered(rules: &Rules, seed: u64, floor: u32) -> Game {
    let mut setup = Setup::default();
    (setup.seed, setup.floor) = (Seed(seed), floor);
    Game::new(rules, &setup).expect("a legal setup")
}

fn try_staging(rules: &Rules, text: &str) -> Result<Game, String> {
    let all = Scenario::read(rules, &Source::new("case.ron", text.as_bytes().to_vec()));
    all.and_then(|all| all[0].start(None, "")).map_err(|why| why.to_string())
}

fn staged(fields: &str) -> Game {
    try_staging(&HAUNTED, &format!("({fields})")).unwrap_or_else(|why| panic!("{why}"))
}

fn play(game: &mut Game, command: &str) -> Report {
    game.play(&Command::new(command)).unwrap_or_else(|why| panic!("{command}: {why}"))
}

fn at(x: i32) -> Pos {
    Pos::new(x, 0)
}
