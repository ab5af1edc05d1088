//! The rules of triggers. The cookbook's recipes test their effects.

use cursedrl_rules::{Command, Counters, Game, Ruleset, Source};

use crate::support::scenario;

/// The player has a relic with these triggers, no energy to regain, and a Ronin to the east.
fn staged(triggers: &str, player: &str, ronin: &str) -> Game {
    let pack = format!(
        r#"(
            items: {{"relic": (look: (name: "Relic"), keepsake: true, parts: (triggers: {{{triggers}}}))}},
            statuses: {{
                "count": (look: (name: "Count"), counts: Stacks),
                "doom": (look: (name: "Doom"), counts: Flag, parts: (triggers: {{
                    "due": (on: Turn, every: 3, effects: [Damage(to: Self, amount: 20)]),
                }})),
            }},
            abilities: {{
                "jab": (look: (name: "Jab"), tags: ["offence"], cost: 7, aim: Enemy(), effects: [Damage(amount: 4)]),
                "hex": (look: (name: "Hex"), aim: Enemy(), effects: [Give(status: "stunned", amount: 6)]),
                "mend": (look: (name: "Mend"), effects: [Heal(amount: 8), Give(status: "recovering", amount: 2, to: Self)]),
                "doom": (look: (name: "Doom"), aim: Enemy(), effects: [Give(status: "doom")]),
                "pardon": (look: (name: "Pardon"), effects: [Cure(statuses: ["doom", "recovering"], to: Everyone(1)), Cure(statuses: ["recovering"])]),
                "burn": (look: (name: "Burn"), aim: Enemy(), pays: (health: 2), effects: [Damage(), Damage(to: Self, amount: 3)]),
                "call": (look: (name: "Call"), effects: [Spawn(kind: "ronin")]),
            }},
            black_flash: (chance: 0),
        )"#
    );
    let rules = Ruleset::haunted().load(vec![vec![Source::new("pack.ron", pack.into_bytes())]]);
    let text = format!(
        r#"(map: ["...", ".@a", "..."], units: {{'a': (kind: "ronin", {ronin})}},
            player: (max_hp: 100, generation: 0, items: ["relic"], knows: ["jab", "hex", "mend", "call", "doom", "pardon", "burn"], {player}))"#
    );
    scenario(&rules.expect("sound content"), text).expect("a sound scenario")
}

fn play(game: &mut Game, commands: &str) -> String {
    let mut told = String::new();
    for command in commands.split("; ") {
        let report = game.play(&Command::new(command)).expect(command);
        told.extend(report.messages.iter().flat_map(|it| &it.spans).map(|it| &*it.text));
    }
    told
}

fn count(game: &Game) -> u32 {
    let statuses = game.observe().player.unit.statuses;
    statuses.iter().find(|it| it.id == "count").map_or(0, |it| it.amount)
}

/// 100 for each time that the trigger fires, and its `Amount`s.
fn heard(fields: &str, player: &str, ronin: &str, commands: &str) -> u32 {
    let trigger = format!(
        r#""t": ({fields}, effects: [Give(status: "count", to: Self, amount: (plus: 100, of: Amount))])"#
    );
    let mut game = staged(&trigger, player, ronin);
    play(&mut game, commands);
    count(&game)
}

const INERT: &str = "inert: true";

#[test]
fn each_event_is_heard_once_with_its_amount() {
    for (on, player, ronin, commands, due) in [
        ("Strike", "", INERT, "move e; use jab 2,1", 105),
        ("BeforeHit", "", INERT, "use jab 2,1", 104),
        ("Hit", "", INERT, "move e; use hex 2,1", 105),
        ("BeforeHurt", "", "", "wait", 105),
        ("Hurt", "reinforcement: (0, 2)", "", "wait", 103),
        ("Hurt", r#"statuses: {"shield": 9}"#, "", "wait", 0),
        ("Block", "reinforcement: (0, 2)", "", "wait", 102),
        ("Block", r#"statuses: {"shield": 3}"#, "", "wait", 103),
        ("Kill", "", "hp: 2", "move e", 103),
        ("DeathNearby", "", "hp: 2", "move e", 103),
        ("Cast", "", INERT, "move e; use jab 2,1", 107),
        ("Summon", "", INERT, "use call", 100),
        ("Step", "", INERT, "move e; wait; move w", 100),
        ("Wait", "", INERT, "move e; wait; move w", 100),
        ("Healed", "hp: 97", INERT, "use mend", 103),
        ("StatusGained", "hp: 97", INERT, "use mend", 102),
        (r#"StatusGiven, when: [Status("stunned")]"#, "", INERT, "use hex 2,1", 106),
        ("StatusEnded", "hp: 97", INERT, "use mend; wait; wait; wait", 100),
        (
            "StatusEnded, when: [Cured]",
            "hp: 50",
            INERT,
            "use mend; wait; wait; use mend; use pardon",
            100,
        ),
        ("Turn", "", INERT, "wait; reinforce 1 0; move w", 200),
        ("FightBegun", "", "", "wait; wait", 100),
        ("FightEnded", "", "hp: 9", "move e; move e; wait; wait", 0),
        ("FightEnded", "", "hp: 9", "move e; move e; wait; wait; wait; wait; wait; wait", 100),
        ("FloorEntered", "", INERT, "debug floor 2; debug floor 1; debug floor 2", 100),
        ("Becomes(HealthBelow(0.5))", "hp: 52", "", "wait; wait", 100),
        ("Becomes(HealthBelow(0.5))", "hp: 52", "", "wait; use mend; wait", 200),
    ] {
        assert_eq!(heard(&format!("on: {on}"), player, ronin, commands), due, "{on}: {commands}");
    }
}

#[test]
fn each_condition_tells_two_cases_apart() {
    for (when, due) in [
        ("Melee", 105),
        ("Not(Melee)", 104),
        (r#"Ability("jab")"#, 104),
        (r#"Tagged("offence")"#, 104),
        ("Other(HealthBelow(0.7))", 104),
        ("Other(HealthAbove(0.7))", 105),
        ("EnergyBelow(1)", 104),
        ("EnergyAbove(0.99)", 105),
        ("AtLeast(5, Amount)", 105),
        ("AtMost(4, Amount)", 104),
        (r#"Not(Has("count"))"#, 105),
        (r#"Is("gojo"), Other(Kind("ronin")), Player, Hostile, Direct, StandsOn("floor")"#, 209),
        (
            r#"Any([Is("spirit"), Other(Elite), Other(Player), Helpless, ThrownBack, StandsOn("water")])"#,
            0,
        ),
    ] {
        assert_eq!(
            heard(&format!("on: Hit, when: [{when}]"), "", INERT, "move e; use jab 2,1"),
            due,
            "{when}"
        );
    }
}

#[test]
fn each_limit_holds() {
    let waits = ["wait"; 7].join("; ");
    let floors = "wait; wait; debug floor 2; wait; debug floor 1; wait";
    for (limit, commands, due) in [
        ("every: 3", &*waits, 200),
        ("cooldown: 2", &waits, 300),
        ("once: Turn", &waits, 700),
        ("once: Floor", floors, 200),
        ("once: Run", floors, 100),
        ("chance: 0", &waits, 0),
    ] {
        assert_eq!(heard(&format!("on: Wait, {limit}"), "", INERT, commands), due, "{limit}");
    }
    assert_eq!(heard("on: Strike, once: Turn", "close_combat: 3", INERT, "move e"), 105);
}

#[test]
fn a_count_is_shown_and_survives_a_save() {
    let mut game = staged(
        r#""t": (on: Wait, every: 3, effects: [Give(status: "count", to: Self)])"#,
        "",
        INERT,
    );
    play(&mut game, "wait; wait");
    let mut game = Game::restore(game.rules(), &game.snapshot()).unwrap();
    assert_eq!(game.observe().player.list::<Counters>()[0].count, 2);
    play(&mut game, "wait");
    assert_eq!(count(&game), 1);
}

#[test]
fn a_trigger_hears_itself_only_if_it_repeats_and_then_five_deep() {
    for (repeats, due) in [(false, 1), (true, 5)] {
        let echo = format!(
            r#""t": (on: Hit, repeats: {repeats}, effects: [Damage(fixed: 1), Give(status: "count", to: Self)])"#
        );
        let mut game = staged(&echo, "", INERT);
        play(&mut game, "move e");
        assert_eq!(count(&game), due);
    }
}

#[test]
fn effects_are_done_as_written_and_what_they_set_off_comes_last() {
    let triggers = r#"
        "c": (on: Healed, quiet: true, effects: [Say("third")]),
        "z": (on: Wait, quiet: true, effects: [Say("first"), Heal(amount: 1, quiet: true)]),
        "a": (on: Wait, quiet: true, effects: [Say("second")])"#;
    assert_eq!(play(&mut staged(triggers, "hp: 1", INERT), "wait"), "firstsecondthird");
}

#[test]
fn a_tooltip_is_computed_from_the_trigger() {
    let trigger = r#""t": (on: Hurt, when: [HealthBelow(0.3)], once: Floor, effects: [Shield(amount: 12), Push(tiles: 2)])"#;
    let summary = staged(trigger, "", INERT).observe().player.items[0].summary.to_string();
    assert!(
        ["When wounded", "30%", "once a floor", "12", "back 2"]
            .iter()
            .all(|it| summary.contains(it)),
        "{summary}"
    );
}

#[test]
fn a_forecast_counts_on_no_luck() {
    let game = staged(
        r#""t": (on: Strike, chance: 0.99, changes: [Multiply(9)]), "u": (on: Strike, changes: [Plus(2)])"#,
        "",
        INERT,
    );
    assert_eq!(game.forecast(game.observe().units[0].id, None).unwrap().dealt.damage(), 7);
}

#[test]
fn a_status_counts_afresh_when_it_comes_again_and_its_kill_is_the_players() {
    let mut game = staged("", "", INERT);
    play(&mut game, "use doom 2,1; use pardon; use doom 2,1; wait");
    assert_eq!(game.observe().units[0].hp, 20);
    assert!(play(&mut game, "wait").contains("2 points"));
}

#[test]
fn a_forecast_shows_recoil_and_blames_no_enemy_for_what_the_player_gains() {
    let game = staged(r#""t": (on: Hurt, effects: [Give(status: "count", to: Self)])"#, "", "");
    let forecast =
        game.forecast(game.observe().units[0].id, Some(&Command::new("use burn 2,1"))).unwrap();
    assert_eq!(
        (forecast.recoil, forecast.worst.effort.damage(), forecast.worst.inflicts),
        (5, 5, vec![])
    );
}
