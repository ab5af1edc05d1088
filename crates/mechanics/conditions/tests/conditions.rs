//! The statuses, parts and effects that items and traps are made of.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rules::{Game, Pos, Rules};
use testing::{HAUNTED, amount, enemies, has, is_worthless, play, stage, with_pack};

static GIFTED: LazyLock<Rules> = LazyLock::new(|| {
    let inflicts = ["frozen", "confused", "asleep", "discord"].map(|status| {
        format!(
            r#""test_{status}": (look: (name: "{status}"), aim: Enemy(),
                effects: [Inflict(status: "{status}", amount: 6)]),"#
        )
    });
    let pack = format!(
        r#"(
        abilities: {{
            "test_alarm": (look: (name: "Alarm"), effects: [Alarm]),
            "test_lure": (look: (name: "Lure"), effects: [Lure(count: 3)]),
            {}
        }},
        statuses: {{
            "test_quiet": (look: (name: "Quiet"), counts: Flag, parts: (stealth: 3)),
            "test_loud": (look: (name: "Loud"), counts: Flag, parts: (stealth: -2)),
        }},
    )"#,
        inflicts.concat()
    );
    with_pack(&pack).expect("the pack is sound")
});

fn gifted(seed: u64, ability: &str, rest: &str) -> Game {
    let text = format!(r#"(player: (hp: 9000, knows: ["test_{ability}"]), {rest})"#);
    stage(&GIFTED, seed, &text)
}

#[test]
fn a_confused_step_strays_but_never_onto_stairs_fire_or_a_trap() {
    let text = r#"(map: [">F.", "T@.", "..."], legend: {'F': "fire", 'T': "bell_trap"},
        player: (statuses: {"confused": 9}))"#;
    let land = |seed| {
        let mut game = stage(&HAUNTED, seed, text);
        play(&mut game, "move e");
        let seen = game.observe();
        assert_eq!((seen.floor, seen.player.unit.hp), (1, 30), "seed {seed}");
        seen.player.unit.pos
    };
    let landings: Vec<Pos> = (0..80).map(land).collect();
    let meant = landings.iter().filter(|&&it| it == Pos::new(2, 1)).count();
    assert!((25..=55).contains(&meant), "{meant} of 80 steps went where they were meant");
    let safe = [(2, 0), (2, 1), (0, 2), (1, 2), (2, 2)].map(|(x, y)| Pos::new(x, y));
    assert_eq!(BTreeSet::from_iter(landings), BTreeSet::from(safe));
}

#[test]
fn a_confused_enemy_takes_longer_to_arrive() {
    let arrivals = |statuses: &str| {
        let text = format!(
            r#"(map: ["........", ".@.....a", "........"],
                units: {{ 'a': (kind: "ronin", statuses: {{{statuses}}}) }})"#
        );
        let arrives = |&seed: &u64| {
            let mut game = stage(&HAUNTED, seed, &text);
            (0..6).for_each(|_| _ = play(&mut game, "wait"));
            game.observe().player.unit.hp < 30
        };
        (0..20).filter(arrives).count()
    };
    assert_eq!(arrivals(""), 20);
    assert!(arrivals(r#""confused": 9"#) < 10);
}

#[test]
fn bosses_and_named_curses_shake_off_what_holds_an_ordinary_enemy() {
    for (status, most) in [("frozen", 1), ("confused", 2), ("asleep", 0), ("discord", 0)] {
        for (kind, turns) in [("samurai", 6), ("boss_nanami", most), ("mahito", most)] {
            let rest = format!(r#"map: ["@..a"], units: {{ 'a': (kind: "{kind}", inert: true) }}"#);
            let mut game = gifted(1, status, &rest);
            let command = rules::Command::new(&format!("use test_{status} 3,0"));
            let report = game.play(&command).unwrap();
            let gained = report.events.iter().find(|it| it.kind == "status_gained");
            assert_eq!(gained.map_or(0, |it| it.value("amount")), turns, "{status} on {kind}");
        }
    }
}

#[test]
fn nobody_is_kept_frozen() {
    let mut game = gifted(1, "frozen", r#"map: ["@a"], units: { 'a': (kind: "ronin") }"#);
    (0..22).for_each(|_| _ = play(&mut game, "use test_frozen 1,0"));
    // Twice six turns frozen, and five in which it strikes for 5.
    assert_eq!(game.observe().player.unit.hp, 9000 - 2 * 5 * 5);
}

#[test]
fn sleep_that_is_cast_on_a_natural_sleeper_holds_beside_the_player() {
    let rest = r#"map: ["@a"], units: { 'a': (kind: "ronin", statuses: {"asleep": 1000000}) }"#;
    let mut game = gifted(1, "asleep", rest);
    assert!(enemies(&game)[0].statuses[0].remaining.is_empty());
    play(&mut game, "use test_asleep 1,0");
    assert_eq!(amount(&enemies(&game)[0], "asleep"), 5);
}

#[test]
fn stealth_moves_where_enemies_notice_and_sleepers_hear() {
    let reach = |worn: &str, own: &str| {
        let reacts = |&gap: &usize| {
            let text = format!(
                r#"(map: ["@{}a"], player: (statuses: {{{worn}}}),
                    units: {{ 'a': (kind: "ronin", statuses: {{{own}}}) }})"#,
                ".".repeat(gap - 1)
            );
            let mut game = stage(&GIFTED, 1, &text);
            (0..3).for_each(|_| _ = play(&mut game, "wait"));
            enemies(&game)[0].aware
        };
        (1..12).filter(reacts).count()
    };
    let worn = ["", r#""test_quiet": 1"#, r#""test_loud": 1"#];
    assert_eq!(worn.map(|it| reach(it, "")), [7, 4, 9]);
    assert_eq!(worn.map(|it| reach(it, r#""asleep": 1000000"#)), [3, 0, 5]);
}

#[test]
fn an_alarm_brings_every_ordinary_enemy_and_no_boss() {
    let mut game = gifted(
        1,
        "alarm",
        r#"map: ["@.....................abcd"], units: {
            'a': (kind: "ronin", statuses: {"asleep": 50}), 'b': (kind: "grave_ox"),
            'c': (kind: "ronin", statuses: {"lying_in_wait": 1}), 'd': (kind: "boss_nanami") }"#,
    );
    play(&mut game, "use test_alarm");
    let aware: Vec<bool> = enemies(&game).iter().map(|it| it.aware).collect();
    assert_eq!(aware, [true, true, true, false]);
}

#[test]
fn a_lure_calls_up_worthless_enemies_that_must_first_come_closer() {
    let mut kinds = BTreeSet::new();
    for seed in 1..=20 {
        let rest = r#"floor: 2, map: [".......", ".......", "...@...", ".......", "......."]"#;
        let mut game = gifted(seed, "lure", rest);
        play(&mut game, "use test_lure");
        let called = enemies(&game);
        assert_eq!((called.len(), game.observe().player.unit.hp), (3, 9000), "seed {seed}");
        assert!(called.iter().all(|it| it.aware && has(it, "latecomer") && is_worthless(it)));
        kinds.extend(called.into_iter().map(|it| it.kind));
    }
    assert!(kinds.len() > 4 && !kinds.contains("snow_bride"), "{kinds:?}");
}
