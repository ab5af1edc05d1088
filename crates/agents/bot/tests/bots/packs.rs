//! Content that the bot has never heard of.

use cursedrl_bot::Skill;
use rules::{Rules, Ruleset, Source};

use crate::support::{BESIDE, HALLWAY, assert_uses, fight};

pub fn with(pack: &str) -> Rules {
    let source = Source::new("pack.ron", pack.as_bytes().to_vec());
    Ruleset::classic().load(vec![vec![source]]).expect("the pack is sound")
}

const PACK: &str = r#"(
    abilities: {
        "frost": (
            look: (name: "Frost"), cost: 10, aim: Enemy(range: 3),
            effects: [Strike(damage: 1, cursed: true, on_hit: (status: "stunned", amount: 6))],
        ),
        "dart": (look: (name: "Dart"), aim: Enemy(), effects: [Damage(fixed: 60)]),
    },
    items: {
        "blowpipe": (look: (name: "Blowpipe"), slot: "tool", ability: "dart"),
        "club": (look: (name: "Club"), slot: "weapon", parts: (weapon: (attack: 10))),
    },
)"#;

#[test]
fn it_uses_a_new_ability_tool_and_weapon() {
    let (rules, samurai) = (with(PACK), r#"'a': (kind: "samurai")"#);
    for (player, command) in [
        (r#"traits: ["no_innate_technique"], attack: 10, knows: ["frost"]"#, "use frost"),
        (r#"items: ["blowpipe"]"#, "tool"),
        (r#"items: ["cursed_tanto", "club"]"#, "equip club"),
    ] {
        assert_uses(&fight(&rules, Skill::Expert, HALLWAY, player, samurai), &[command]);
    }
}

const CHARGE_UP: &str = r#"(
    statuses: { "charge": (look: (name: "Charge"), counts: Stacks) },
    abilities: {
        "gather": (look: (name: "Gather"), effects: [Give(status: "charge", to: Self, most: 5)]),
        "release": (look: (name: "Release"), aim: Enemy(),
            pays: (stacks: {"charge": 1}, all_stacks: true),
            effects: [Damage(amount: (of: StacksPaid, times: 25))],
        ),
    },
)"#;

#[test]
fn it_charges_up_while_the_enemy_comes_and_then_spends_it_all() {
    let player = r#"traits: ["no_innate_technique"], attack: 1, knows: ["gather", "release"]"#;
    let run = fight(&with(CHARGE_UP), Skill::Expert, HALLWAY, player, r#"'a': (kind: "samurai")"#);
    assert_uses(&run, &["use release"]);
    let commands = run.commands.iter().map(ToString::to_string);
    let before = commands.take_while(|it| !it.starts_with("use release"));
    assert!(before.filter(|it| it == "use gather").count() >= 2);
    assert_eq!(run.last.player.unit.hp, run.last.player.unit.max_hp);
}

/// No tooltip's number says that waiting does any harm.
const PATIENCE: &str = r#"(
    perks: {
        "stillness": (look: (name: "Stillness"), ranks: [(triggers: {
            "pulse": (on: Wait, effects: [Damage(to: Neighbours, fixed: 200)]),
        })]),
    },
)"#;

#[test]
fn it_plays_to_a_perk_that_only_the_rules_know_of() {
    let source = Source::new("pack.ron", PATIENCE.as_bytes().to_vec());
    let rules = Ruleset::haunted().load(vec![vec![source]]).expect("the pack is sound");
    let player = r#"traits: ["no_innate_technique"], attack: 2, perks: {"stillness": 1}"#;
    let run = fight(&rules, Skill::Expert, BESIDE, player, r#"'a': (kind: "samurai")"#);
    assert_uses(&run, &["wait"]);
    assert_eq!(run.last.turn, 1);
}
