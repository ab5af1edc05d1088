//! Rules with a bare status or ability for each part and effect of sight and secrets, so that no
//! test rests on the numbers of a real item.

use std::sync::LazyLock;

use rules::{Command, Direction, Game, Pos, Rules};

use crate::{scenario, seeds, start, with_pack};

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

/// The `haunted` ruleset with those statuses and abilities.
pub static PROBES: LazyLock<Rules> =
    LazyLock::new(|| with_pack(PACK).unwrap_or_else(|why| panic!("{why}")));

/// A scenario under [`PROBES`], from its fields.
pub fn arena(fields: &str) -> Game {
    scenario(&PROBES, &format!("({fields})"))
}

/// A tile of the first row.
pub fn at(x: i32) -> Pos {
    Pos::new(x, 0)
}

/// All that the player can ask without taking a turn.
pub fn answers(game: &Game, commands: &[String]) -> String {
    let seen = game.observe();
    let mut all = format!("{seen:?}");
    for command in commands.iter().map(|it| Command::new(it)) {
        all +=
            &format!("\n{command}: {:?} {:?}", game.check(&command), game.health_after(&command));
        for enemy in seen.enemies() {
            all += &format!(" {:?}", game.forecast(enemy.id, Some(&command)));
        }
    }
    all
}

/// A step each way, and these other commands.
pub fn steps_and(more: &[&str]) -> Vec<String> {
    let steps = Direction::ALL.iter().map(|way| format!("move {way}"));
    steps.chain(more.iter().map(|&it| it.into())).collect()
}

/// Checks every floor of each of the [`seeds`], with words that name it.
pub fn each_floor(mut check: impl FnMut(&Game, &str)) {
    for (seed, floor) in seeds().flat_map(|seed| (1..=15).map(move |floor| (seed, floor))) {
        check(&start(&PROBES, seed, floor), &format!("seed {seed}, floor {floor}"));
    }
}
