//! Content that the bot has never heard of.

use cursedrl_bot::Skill;
use rules::{Rules, Ruleset, Source};

use crate::support::{HALLWAY, assert_uses, fight};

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
