//! Whose an entry is, when two have one id.

use cursedrl_rules::{Problems, Rules, Ruleset};

use crate::{duel, source};

fn haunted(packs: &[&str]) -> Result<Rules, Problems> {
    Ruleset::haunted().load(packs.iter().map(|it| vec![source("pack.ron", it)]).collect())
}

fn creature(id: &str, health: i32) -> String {
    format!(
        r#"creatures: {{"{id}": (look: (name: "Own"), classification: "", faction: "tower", parts: (stats: (health: {health})))}}"#
    )
}

fn named(name: &str, more: &str) -> String {
    format!(r#"(manifest: (name: "{name}"), {more})"#)
}

fn health(rules: &Rules, kind: &str) -> i32 {
    duel(rules, kind).observe().units[0].max_hp
}

#[test]
fn an_entry_of_a_pack_with_a_manifest_is_its_own_unless_it_says_change() {
    let own = haunted(&[&named("A", &creature("ronin", 7))]).unwrap();
    assert_eq!((health(&own, "ronin"), health(&own, "base-ronin")), (7, 20));
    assert_eq!(duel(&own, "ronin").observe().units[0].generation, 0);
    assert!(own.warnings().iter().any(|it| it.message.contains("Change")));

    let changed =
        haunted(&[&named("A", r#"creatures: {"ronin": Change(parts: (stats: (health: 7)))}"#)])
            .unwrap();
    assert_eq!(
        (health(&changed, "ronin"), duel(&changed, "ronin").observe().units[0].generation),
        (7, 1)
    );
}

#[test]
fn two_packs_keep_their_own_entries_references_and_pictures() {
    let pack = |name: &str, health| {
        let child = format!(r#""{name}_child": (inherits: "ogre"), "#);
        named(name, &creature("ogre", health).replace("{", &format!("{{{child}")))
    };
    let rules = haunted(&[&pack("a", 7), &pack("b", 9)]).unwrap();
    assert_eq!(["a_child", "b_child", "ogre", "a-ogre"].map(|it| health(&rules, it)), [7, 9, 9, 7]);
    assert_eq!(duel(&rules, "a-ogre").observe().units[0].look.art, "ogre");
}

#[test]
fn without_a_manifest_only_the_ids_of_the_first_release_are_changed() {
    let shield = r#"(statuses: {"shield": (look: (name: "Buckler"), counts: Turns)})"#;
    let rules = haunted(&[shield]).unwrap();
    assert_eq!(Vec::from_iter(rules.content().renamed().iter().map(|it| &*it.id)), ["base-shield"]);
    let rules = haunted(&[
        r#"(abilities: {"toll": (cost: 1)}, creatures: {"ronin": (parts: (worth: 9))})"#,
    ])
    .unwrap();
    assert_eq!(rules.content().renamed(), []);
}

#[test]
fn what_a_manifest_asks_for_is_checked() {
    let fault = |packs: &[&str]| haunted(packs).err().expect("a fault").to_string();
    let (a, b) = (
        named("A", &creature("ogre", 7)),
        r#"(manifest: (name: "B", needs: ["a"]), creatures: {"ogre": Change(parts: (stats: (health: 8)))})"#,
    );
    assert_eq!(health(&haunted(&[&a, b]).unwrap(), "ogre"), 8);
    assert!(fault(&[b]).contains("needs") && fault(&[b, &a]).contains("needs"));
    assert!(fault(&[&a, &a]).contains("twice"));
    assert!(fault(&[r#"(manifest: (name: "A", ruleset: "hanted"))"#]).contains("haunted"));
    assert!(fault(&[&named("A", r#"creatures: {"ronim": Change(parts: ())}"#)]).contains("ronin"));
}

#[test]
fn two_files_of_one_pack_both_add_to_a_list() {
    let file = |name, id| {
        source(name, &format!(r#"(creatures: {{"gojo": (parts: (knows: Add(["{id}"])))}})"#))
    };
    let rules = Ruleset::classic()
        .load(vec![vec![file("a.ron", "red"), file("b.ron", "healing")]])
        .unwrap();
    let known = duel(&rules, "ronin").observe().player.abilities;
    assert!(["limitless", "red", "healing"].iter().all(|id| known.iter().any(|it| it.id == *id)));
}

#[test]
fn the_built_in_content_has_no_warnings() {
    for ruleset in Ruleset::all() {
        assert_eq!(ruleset.load(Vec::new()).unwrap().warnings(), []);
    }
}
