//! A change of content under a run.

use cursedrl_rules::{Command, Game, Rules, Ruleset, Source};

use crate::support::{CLASSIC, scenario, with_pack};

fn with_dummy(health: i32) -> Rules {
    let pack = format!(
        r##"(creatures: {{"dummy": (look: (name: "Dummy", glyph: 'D', colour: "#ffffff", description: ""),
            classification: "", faction: "tower", parts: (stats: (health: {health})))}})"##
    );
    with_pack(pack).expect("a sound pack")
}

/// The classic content with one piece of its text changed.
fn edited(from: &str, to: &str) -> Rules {
    let edit = |source: &Source| {
        let text = source.text().expect("text").replace(from, to);
        Source::new(source.name(), text.into_bytes())
    };
    let packs = CLASSIC.sources().iter().map(|pack| pack.iter().map(edit).collect());
    Ruleset::classic().load_instead(packs.collect()).expect("sound content")
}

/// The dummy has 20 health, and has lost 5 of it.
fn beside_a_dummy() -> Game {
    let text = r#"(map: ["@a"], units: {'a': (kind: "dummy", hp: 15)})"#;
    scenario(&with_dummy(20), text).expect("a sound scenario")
}

fn health(game: &Game) -> (i32, i32) {
    let dummy = &game.reveal().units[0];
    (dummy.hp, dummy.max_hp)
}

#[test]
fn a_creature_takes_its_new_numbers_and_keeps_its_wounds() {
    let mut game = beside_a_dummy();
    let report = game.reload(&with_dummy(50)).unwrap();
    assert_eq!((health(&game), game.observe().turn), ((45, 50), 0));
    assert!(game.observe().unranked && report.messages[0].to_string().contains("unranked"));
    game.reload(&with_dummy(3)).unwrap();
    assert_eq!(health(&game), (1, 3), "nobody dies of a lower maximum");
}

#[test]
fn a_floor_that_was_left_follows_too() {
    let mut game = beside_a_dummy();
    game.play(&Command::debug_floor(2)).unwrap();
    game.reload(&with_dummy(50)).unwrap();
    let before = game.checksum();
    let refusal = game.reload(&CLASSIC).unwrap_err().to_string();
    assert!(refusal.contains("lacks") && refusal.contains("`dummy`"), "{refusal}");
    assert_eq!(game.checksum(), before);
    game.play(&Command::debug_floor(1)).unwrap();
    assert_eq!(health(&game), (45, 50));
}

#[test]
fn sight_and_paths_follow() {
    let rules = |sight: i32, walkable: bool| {
        let look = r##"(name: "Water", glyph: '~', colour: "#0000ff", description: "")"##;
        let water = format!(r#""water": (look: {look}, walkable: {walkable})"#);
        with_pack(format!("(tower: (sight: {sight}), terrain: {{{water}}})")).unwrap()
    };
    let text = r#"(map: ["@~.a"], units: {'a': (kind: "ronin", inert: true)})"#;
    let mut game = scenario(&rules(1, false), text).unwrap();
    assert!(game.observe().units.is_empty());
    game.reload(&rules(8, true)).unwrap();
    assert_eq!(game.observe().units.len(), 1);
    game.play(&Command::new("move e")).unwrap();
    assert_eq!(game.observe().player.unit.pos.x, 1);
}

#[test]
fn a_run_that_is_over_takes_no_reload() {
    let text = r#"(map: ["@a"], player: (hp: 1), units: {'a': (kind: "samurai")})"#;
    let mut game = scenario(&CLASSIC, text).unwrap();
    game.play(&Command::wait()).unwrap();
    assert!(game.reload(&with_dummy(1)).is_err() && !game.observe().unranked);
}

#[test]
fn a_copy_of_the_built_in_content_counts_as_that_until_it_is_edited() {
    let copy = edited("no such text", "");
    assert!(!copy.is_modified() && copy.fingerprint() == CLASSIC.fingerprint());
    assert!(edited("sight: 8", "sight: 9").is_modified());
}

#[test]
fn rewording_changes_only_the_edition_and_a_mechanic_changes_the_fingerprint() {
    let reworded = edited("\"Ronin\"", "\"Drifter\"");
    assert!(!reworded.is_modified() && reworded.fingerprint() == CLASSIC.fingerprint());
    assert_ne!(reworded.edition(), CLASSIC.edition());
    for ruleset in
        [Ruleset::classic().with("idle", |_| {}), Ruleset::classic().without("shop").unwrap()]
    {
        let rules = ruleset.load(Vec::new()).unwrap();
        assert!(rules.is_modified() && rules.fingerprint() != CLASSIC.fingerprint());
    }
}

#[test]
fn the_shipped_content_is_the_one_that_runs_are_ranked_under() {
    let listed = include_str!("../../../../assets/ranked.txt").lines();
    let all = cursedrl_rules::Ruleset::all().into_iter().map(|it| it.load(Vec::new()).unwrap());
    let due = Vec::from_iter(all.map(|it| format!("{} {}", it.name(), it.seal())));
    let listed = Vec::from_iter(listed.filter(|line| !line.starts_with('#')));
    assert_eq!(listed, due, "to release this content, put those on the right in `ranked.txt`");
}
