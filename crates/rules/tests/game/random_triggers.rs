//! Triggers made at random end, survive a save, and are forecast truly.

use cursedrl_rules::{Command, Game, Outcome, Ruleset, Source};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{scenario, seeded};

const EVENTS: &str = "(Strike|BeforeHit|Hit|BeforeHurt|Hurt|Block|Kill|Dying|Death|DeathNearby|Cast|CastNearby|Summon|Step|Wait\
    |Healed|StatusGained|StatusGiven|StatusEnded|Turn|FightBegun|FightEnded|FloorEntered\
    |Becomes\\(HealthBelow\\(0\\.[3-9]\\)\\))";
const LIMITS: &str =
    "(|||every: [23],|once: (Turn|Fight|Floor|Run),|cooldown: [0-2],)(repeats: true,)?";
const CONDITIONS: [&str; 8] = [
    "Melee",
    "Direct",
    "Hostile",
    "Not(Player)",
    "Other(HealthBelow(0.8))",
    r#"Has("mark")"#,
    r#"AtMost(3, Stacks("mark"))"#,
    "Any([InFight, Helpless])",
];
const TARGETS: [&str; 8] = [
    "Self",
    "Other",
    "Neighbours",
    "Enemies(2)",
    "Allies(3)",
    "Everyone(1)",
    "Nearest(4)",
    "Weakest(4)",
];
const AMOUNTS: [&str; 8] = [
    "0",
    "3",
    "1000000",
    "(of: Amount, times: 1000)",
    "(of: MaxHealth, share: 0.1)",
    r#"(plus: 1, of: Stacks("mark"), whose: Other)"#,
    "(plus: -2, of: Distance, times: 2)",
    "(of: Shield)",
];
/// `#` stands for an amount, and `WHO` for a target.
const EFFECTS: [&str; 19] = [
    "Damage(to: WHO, amount: #)",
    "Damage(to: WHO, fixed: 2, melee: true, drains: 0.5)",
    "Heal(to: WHO, amount: #)",
    "Energy(to: WHO, amount: #)",
    "Drain(from: WHO, amount: #, keeps: true)",
    "Shield(to: WHO, amount: #)",
    r#"Give(status: "mark", to: WHO, amount: #)"#,
    r#"Give(status: "brief", to: WHO)"#,
    r#"Spend(status: "mark", from: WHO, amount: #)"#,
    "Push(to: WHO, tiles: 1, impact: #)",
    "Pull(to: WHO, tiles: 2)",
    "Blink(tiles: 2)",
    r#"Spawn(kind: "imp", limit: 3, health: #)"#,
    r#"Cast(ability: "jab", at: WHO)"#,
    r#"Lay(terrain: "water", turns: 2)"#,
    "Strike(damage: 2)",
    "Strengthen(attack: 1)",
    "Around(centre: WHO, radius: 1, effects: [Damage(amount: #)])",
    "If(when: [Other(HealthAbove(0.5))], then: [Damage(amount: #)], otherwise: [Heal(amount: 1)])",
];
const CHANGES: [&str; 7] =
    ["Multiply(1.5)", "Multiply(1000)", "Plus(#)", "Minus(#)", "Cap(#)", "Pierce", "Stop"];
const COMMANDS: [&str; 7] =
    ["move e", "move e", "move se", "move w", "wait", "use jab", "use limitless"];

fn filled(forms: &'static [&str]) -> impl Strategy<Value = String> {
    (select(forms), select(&TARGETS[..]), select(&AMOUNTS[..]))
        .prop_map(|(form, who, amount)| form.replace("WHO", who).replace('#', amount))
}

fn triggers(chances: &'static str) -> impl Strategy<Value = String> {
    let one = (
        EVENTS,
        LIMITS,
        chances,
        vec(select(&CONDITIONS[..]), 0..2),
        filled(&CHANGES),
        vec(filled(&EFFECTS), 1..3),
    );
    let one = one.prop_map(|(on, limits, chance, when, change, effects)| {
        let change = if on == "Strike" || on.starts_with("Before") { &change } else { "" };
        format!(
            "(on: {on}, {limits} {chance} when: [{}], changes: [{change}], effects: [{}])",
            when.join(", "),
            effects.join(", ")
        )
    });
    vec(one, 0..5).prop_map(|all| {
        let named =
            Vec::from_iter(all.iter().enumerate().map(|(at, it)| format!(r#""t{at}": {it}"#)));
        format!("triggers: {{{}}}", named.join(", "))
    })
}

/// A lit room in which the player, two enemies and two statuses all have triggers.
fn arena([own, foes, imps, mark, brief]: &[String; 5]) -> Game {
    let pack = format!(
        r#"(
            items: {{"relic": (look: (name: "Relic"), keepsake: true, parts: ({own}))}},
            creatures: {{
                "foe": (inherits: "ronin", parts: (stats: (health: 60), drops: [], {foes})),
                "imp": (inherits: "ronin", parts: (stats: (health: 6), drops: [], {imps})),
            }},
            statuses: {{
                "mark": (look: (name: "Mark"), counts: Stacks, parts: ({mark})),
                "brief": (look: (name: "Brief"), counts: Turns, parts: ({brief})),
            }},
            abilities: {{"jab": (look: (name: "Jab"), aim: Enemy(), effects: [Damage(amount: 4), Give(status: "mark")])}},
            black_flash: (chance: 0),
        )"#
    );
    let rules = Ruleset::haunted().load(vec![vec![Source::new("pack.ron", pack.into_bytes())]]);
    let room = r#######"(
        map: ["######", "#....#", "#.@a.#", "#...b#", "######"],
        player: (max_hp: 300, items: ["relic"], knows: ["jab"]),
        units: {'a': (kind: "foe"), 'b': (kind: "foe", statuses: {"brief": 2})},
    )"#######;
    scenario(&rules.expect("sound content"), room).expect("a sound scenario")
}

fn aimed(game: &Game, text: &str) -> Command {
    match game.observe().enemies().next().filter(|_| text.starts_with("use")) {
        Some(enemy) => Command::new(&format!("{text} {},{}", enemy.pos.x, enemy.pos.y)),
        None => Command::new(text),
    }
}

fn five(chances: &'static str) -> impl Strategy<Value = [String; 5]> {
    std::array::from_fn::<_, 5, _>(|_| triggers(chances))
}

fn cases() -> u32 {
    std::env::var("TRIGGER_CASES").map_or(120, |it| it.parse().expect("a number"))
}

proptest! {
    #![proptest_config(seeded(cases()))]

    #[test]
    fn every_command_ends_and_a_restored_game_plays_it_alike(
        all in five("(chance: 0\\.5,)?"),
        commands in vec(select(&COMMANDS[..]), 8),
    ) {
        let mut game = arena(&all);
        for text in commands {
            let (command, mut copy) = (aimed(&game, text), Game::restore(game.rules(), &game.snapshot()).unwrap());
            let (report, again) = (game.play(&command), copy.play(&command));
            prop_assert_eq!(report.is_ok(), again.is_ok());
            prop_assert_eq!(game.checksum(), copy.checksum());
            let seen = game.reveal();
            prop_assert!(seen.units.iter().all(|it| it.hp > 0 && it.hp <= it.max_hp && it.ce >= 0));
            prop_assert_eq!(seen.player.unit.hp > 0, seen.outcome == Outcome::Playing);
        }
    }

    #[test]
    fn a_forecast_is_what_then_happens(all in five(""), commands in vec(select(&COMMANDS[..]), 6)) {
        let mut game = arena(&all);
        for text in commands {
            let (command, before) = (aimed(&game, text), game.checksum());
            let Some(enemy) = game.observe().enemies().next().map(|it| it.id) else { break };
            let (forecast, health) = (game.forecast(enemy, Some(&command)), game.health_after(&command));
            prop_assert_eq!(game.checksum(), before);
            prop_assert_eq!(forecast.is_ok(), game.play(&command).is_ok());
            let (Ok(forecast), after) = (forecast, game.reveal()) else { continue };
            prop_assert_eq!(forecast.health_left, after.units.iter().find(|it| it.id == enemy).map_or(0, |it| it.hp));
            prop_assert_eq!((forecast.own_health_left, health), (after.player.unit.hp, Ok(after.player.unit.hp)));
            for hit in [&forecast.dealt, &forecast.answer].iter().flat_map(|it| &it.hits) {
                prop_assert_eq!(hit.terms.iter().map(|term| term.change).sum::<i32>(), hit.damage);
            }
        }
    }
}
