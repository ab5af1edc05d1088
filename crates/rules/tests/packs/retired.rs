//! Packs that use the parts and effects of the first release.

use cursedrl_rules::{Command, Ruleset, Scenario};

use crate::source;

/// The player's health and energy, and the health of two Samurai, after some commands.
fn after(parts: &str, effects: &str, inert: bool, commands: &[&str]) -> [i32; 4] {
    let pack = format!(
        r#"(
            items: {{"old": (look: (name: "Old"), keepsake: true, parts: ({parts}))}},
            abilities: {{"deed": (look: (name: "Deed"), tags: ["output"], aim: Enemy(), effects: [{effects}])}},
            black_flash: (chance: 0),
        )"#
    );
    let rules =
        Ruleset::haunted().load(vec![vec![source("old.ron", &pack)]]).expect("a sound pack");
    assert_eq!(rules.warnings(), []);
    let text = format!(
        r#"(map: ["b@a"], player: (hp: 50, max_hp: 100, ce: 50, generation: 0, attack: 10, items: ["old"], knows: ["deed"]),
            units: {{'a': (kind: "samurai", inert: {inert}), 'b': (kind: "samurai", inert: true)}})"#
    );
    let scenario = Scenario::read(&rules, &source("case.ron", &text)).expect("a sound scenario");
    let mut game = scenario[0].start(None, "").expect("a sound scenario");
    commands.iter().for_each(|it| _ = game.play(&Command::new(it)).expect("a legal command"));
    let seen = game.observe();
    let health = |x| seen.units.iter().find(|it| it.pos.x == x).map_or(0, |it| it.hp);
    [seen.player.unit.hp, seen.player.unit.ce, health(2), health(0)]
}

#[test]
fn each_retired_part_does_what_it_did() {
    let strikes = |parts, count| after(parts, "Damage()", true, &["move e"].repeat(count));
    assert_eq!(strikes("", 1), [50, 50, 40, 50]);
    assert_eq!(strikes("extra_damage: 3", 1), [50, 50, 37, 50]);
    assert_eq!(strikes("sweeps: 0.5", 1), [50, 50, 40, 45]);
    assert_eq!(strikes("leeches: 0.3", 1), [53, 50, 40, 50]);
    assert_eq!(strikes("devours: 0.1", 5), [60, 50, 0, 50]);
    assert_eq!(strikes("knits: (every: 2, share: 0.05)", 4), [60, 50, 10, 50]);
    assert_eq!(strikes(r#"ambushes: 2, afflicts: (status: "stunned", amount: 3)"#, 2)[2], 20);
    assert_eq!(strikes("unerring: (), flanks: 0.5", 1), [50, 50, 40, 50]);
    assert_eq!(after("thorns: 0.2", "Damage()", false, &["wait"]), [35, 50, 47, 50]);
    assert_eq!(
        after("reflects: 2", "Damage()", false, &["reinforce 0 4", "wait"]),
        [39, 30, 42, 50]
    );
    assert_eq!(
        after(r#"boosts: (tag: "output", by: 1.5)"#, "Damage()", true, &["use deed 2,0"])[2],
        35
    );
}

#[test]
fn each_retired_effect_does_what_it_did() {
    let deed = |effects| after("", effects, false, &["use deed 2,0"]);
    assert_eq!(deed(r#"Inflict(status: "stunned", amount: 2)"#), [50, 50, 50, 50]);
    assert_eq!(deed(r#"Suffer(status: "poison", amount: 2)"#)[0], 32);
    assert_eq!(deed("Restore(health: 0.25, energy: 0.1)"), [60, 60, 50, 50]);
    assert_eq!(deed("Sicken(share: 0.5)"), [10, 50, 50, 50]);
    assert_eq!(deed("Smite(damage: 6, per_floor: 4, leeches: 0.5)"), [40, 50, 40, 50]);
    assert_eq!(deed("Heal(fixed: 20), Haul(tiles: 2)"), [55, 50, 50, 50]);
    let hooking = source("old.ron", r#"(abilities: {"red": (effects: [Pull])})"#);
    assert!(Ruleset::haunted().load(vec![vec![hooking]]).is_ok());
}
