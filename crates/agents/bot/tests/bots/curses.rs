//! The expert against the rules of the generic curses.

use std::sync::LazyLock;

use cursedrl_bot::{Run, Skill};
use rules::{Rules, Ruleset};

use crate::support::{assert_uses, fight};

static HAUNTED: LazyLock<Rules> =
    LazyLock::new(|| Ruleset::haunted().load(Vec::new()).expect("sound content"));

fn deeds(rows: &str, player: &str, units: &str) -> Vec<String> {
    let run: Run = fight(&HAUNTED, Skill::Expert, rows, player, units);
    assert_uses(&run, &[]);
    let commands = run.commands.iter().map(ToString::to_string);
    commands.filter(|it| ["move", "use", "wait"].iter().any(|verb| it.starts_with(verb))).collect()
}

#[test]
fn it_casts_nothing_at_a_whole_mirror() {
    let player = r#"power: 30, items: ["cursed_tanto"]"#;
    let deeds = deeds("@....a", player, r#"'a': (kind: "mirror_face", hp: 40)"#);
    let first = |verb| deeds.iter().position(|it| it.starts_with(verb));
    assert!(
        first("move e").is_some_and(|blow| first("use").is_none_or(|cast| blow < cast)),
        "{deeds:?}"
    );
}

#[test]
fn it_strikes_the_guard_before_the_guarded() {
    let player = r#"clan: "nanami", ce: 0, attack: 12, items: ["cursed_tanto"]"#;
    let units = r#"'a': (kind: "gutter_imp"), 'b': (kind: "paper_mask")"#;
    assert_eq!(deeds("@a,b.", player, units)[0], "move s");
}

#[test]
fn it_does_not_strike_thorns_that_would_kill_it() {
    let player = r#"clan: "nanami", ce: 0, attack: 60, items: ["cursed_tanto"]"#;
    let units = r#"'a': (kind: "thousand_thorns", hp: 100, statuses: {"bristling": 2})"#;
    assert_ne!(deeds("...@a", player, units)[0], "move e");
}

#[test]
fn it_fights_a_keeper_that_cannot_pay_for_the_domain_it_has_announced() {
    let player = r#"clan: "nanami", max_hp: 900, attack: 2, items: ["cursed_tanto"]"#;
    for hp in 1..=12 {
        let keeper = format!(
            r#"'a': (kind: "boss_jogo", power: 4, hp: {hp}, ce: 0, statuses: {{"gathering": 2}})"#
        );
        assert!(!deeds("@a", player, &keeper).is_empty());
    }
}
