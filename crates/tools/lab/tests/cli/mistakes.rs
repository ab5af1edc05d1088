//! Packs that load, and cannot be what their authors meant.

use std::fs;

use crate::{run, text};

/// What `check` says of a pack of one file.
fn check(name: &str, content: &str) -> String {
    let folder = tempfile::tempdir().expect("a temporary folder");
    fs::write(folder.path().join(name), content).expect("a writable folder");
    text(&run(&["check", folder.path().to_str().expect("a plain path")], b"").stderr).into()
}

#[track_caller]
fn assert_named(cases: &[(&str, &str)]) {
    for (content, said) in cases {
        let found = check("pack.ron", content);
        assert!(found.contains(said) && found.contains("pack.ron:1:"), "{content}: {found}");
    }
}

#[test]
fn a_part_where_it_does_nothing_is_named() {
    assert_named(&[
        (r#"(items: {"cursed_pin": (parts: (festers: 5))})"#, "`festers`"),
        (r#"(creatures: {"ronin": (parts: (carries: ()))})"#, "`carries`"),
        (r#"(abilities: {"red": (parts: (stats: (attack: 1)))})"#, "`stats`"),
    ]);
}

#[test]
fn a_share_written_as_a_percentage_is_named() {
    assert_named(&[
        ("(black_flash: (chance: 5))", "0.05"),
        (r#"(items: {"training_uniform": (parts: (armour: (leaves: 75)))})"#, "0.75"),
        (r#"(creatures: {"ronin": (parts: (drops: [("steel_katana", 50)]))})"#, "0.5"),
        (
            r#"(creatures: {"ronin": (parts: (triggers: {"a": (on: Becomes(HealthBelow(30)), effects: [Heal(amount: 1)])}))})"#,
            "0.3",
        ),
    ]);
}

#[test]
fn a_misspelt_mark_event_condition_or_value_is_named() {
    assert_named(&[
        (
            r#"(fixtures: {"more": (territory: "ward", mark: "cluch", unit: "brood_egg")})"#,
            "`clutch`",
        ),
        (r#"(messages: {"dide": [("", "Gone.")]})"#, "`died`"),
        (r#"(messages: {"died": [("on_playr", "Gone.")]})"#, "`on_player`"),
        (r#"(messages: {"died": [("", "{taget} is gone.")]})"#, "`target`"),
        (r#"(messages: {"hit": Add([("is:poisen", "Ouch.")])})"#, "`poison`"),
        (
            r#"(creatures: {"ronin": (parts: (triggers: {"a": (on: Kil, effects: [Heal(amount: 1)])}))})"#,
            "`Kill`",
        ),
    ]);
}

#[test]
fn a_trigger_or_an_ability_that_can_never_work_is_named() {
    let all = [
        ("on: Hit, effects: [Require([Melee]), Heal(amount: 3)]", "`when`"),
        ("on: Turn, effects: [Damage(amount: 3)]", "no other unit"),
        ("on: Turn, effects: [Around(radius: 1, effects: [Damage(amount: 2)])]", "no other unit"),
        ("on: Turn, effects: [Heal(amount: (of: Amount))]", "no `Amount`"),
        ("on: Kill, effects: [Damage(amount: 3)]", "is dead"),
        ("on: Death, effects: [Heal(amount: 10)]", "`on: Dying`"),
        ("on: Strike, changes: [Plus((of: HealthLost))]", "`HealthLost`"),
        ("on: BeforeHurt, changes: [Pierce]", "too late"),
        ("on: Hit, when: [Plain], effects: [Heal(amount: 1)]", "never `Plain`"),
        (r#"on: Hit, when: [Status("poison")], effects: [Heal(amount: 1)]"#, "`Other(Has("),
        ("on: Becomes(Melee), effects: [Heal(amount: 1)]", "no hit"),
    ];
    for (trigger, said) in all {
        assert_named(&[(
            &format!(r#"(creatures: {{"ronin": (parts: (triggers: {{"a": ({trigger})}}))}})"#),
            said,
        )]);
    }
    assert_named(&[
        (
            r#"(abilities: {"zap": (look: (name: "Zap"), effects: [Damage(amount: 5)])})"#,
            "catches nobody",
        ),
        (
            r#"(abilities: {"red": (effects: [Damage(amount: (of: StacksPaid))])})"#,
            "pays no stacks",
        ),
    ]);
    let haunting = r#"(manifest: (name: "A", ruleset: "classic"), creatures: {"ronin": Change(parts: (worthless: ()))})"#;
    assert!(check("pack.ron", haunting).contains(r#"Write `ruleset: "haunted"`"#));
    assert!(check("test.ron", r#"[(map: ["@"], steps: [])]"#).contains("looks like a scenario"));
}

#[test]
fn a_key_in_use_and_floors_that_are_empty_or_never_reached_are_named() {
    assert_named(&[
        (r#"(abilities: {"limitless": (key: 'o')})"#, "the key `o`"),
        (r#"(abilities: {"limitless": (key: 'q')})"#, "the key `q`"),
        ("(tower: (floors: 20))", "16"),
        (r#"(spawns: {"late": (kinds: ["ronin"], from_floor: 30, plus: 1)})"#, "30"),
    ]);
}

#[test]
fn a_file_that_is_never_read_and_a_folder_without_content_are_named() {
    let said = check("pack.ron.txt", "()");
    assert!(said.contains("pack.ron.txt") && said.contains("warning"), "{said}");
    assert!(check("notes.md", "").contains("warning"));
    assert_eq!(check("pack.ron", r#"(creatures: {"ronin": (parts: (stats: (health: 25)))})"#), "");
}

#[test]
fn every_missing_field_is_named_at_once() {
    let said = check("pack.ron", r#"(creatures: {"ogre": ()})"#);
    assert!(
        ["`look`", "`faction`", "`classification`"].iter().all(|it| said.contains(it)),
        "{said}"
    );
}
