//! Runs of two rulesets in one data folder.

use cursedrl_storage::{Count, Error, Recording, Start, Store, Verdict};
use rules::{Rules, Ruleset, Setup, Source};

use crate::support::{CLASSIC, HAUNTED, Run, folder};

/// A territory, a named curse, a keepsake, and a creature that borrows the Samurai's picture.
const PACK: &str = r##"(
    territories: {"attic": (look: (name: "The Attic"), floors: [], layout: Rooms(
        width: 45, height: 29, least_walkable: 500, rooms: (8, 12), shortest_side: 4, least_fill: 0.66,
        loops: (2, 4), shapes: [(Plain, 1)], wall: "wall", floor: "floor", corridor: "corridor"))},
    items: {"moth_wing": (look: (name: "Moth Wing"), keepsake: true)},
    creatures: {
        "lodger": (look: (name: "The Lodger"), classification: "Named Curse", faction: "tower",
            parts: (stats: (health: 9), horror: (), resolve: 0.5)),
        "double": (look: (name: "Double", art: "samurai"), classification: "", faction: "tower",
            parts: (stats: (health: 9))),
    },
)"##;

fn in_scenario(rules: &Rules, text: &str) -> Run {
    let (file, name) = (String::new(), String::new());
    Run::begin(rules, Start::Scenario { file, text: text.into(), seed: None, name })
}

#[test]
fn a_run_is_saved_scored_and_recorded_under_its_own_ruleset() {
    let folder = folder();
    let mut store = Store::open(folder.path());
    let run = Run::begin(&HAUNTED, Start::Setup(Setup::default())).play("wait").save(&mut store);
    assert_eq!(store.saved().unwrap().unwrap().ruleset, "haunted");
    assert!(matches!(store.load(&CLASSIC), Err(Error::Unplayable(_))));
    let (game, run_log) = store.load(&HAUNTED).unwrap().unwrap();
    assert_eq!(game.checksum(), run.0.checksum());
    Run(game, run_log).play("wait").save(&mut store);
    store.abandon(run.1.run()).unwrap();

    Run::doomed("").play("wait, wait").save(&mut store);
    let scores = store.scores().unwrap();
    let listed: Vec<_> = scores.iter().map(|it| (it.ruleset.as_str(), it.ranked)).collect();
    assert_eq!(listed, [("haunted", true), ("classic", false)]);
    let recording = Recording::read(&store.recording(1).unwrap().unwrap()[..]).unwrap();
    assert_eq!(recording.header().ruleset, "haunted");
    assert!(matches!(recording.verify(&HAUNTED), Verdict::Verified(_)));
    assert!(matches!(recording.verify(&CLASSIC), Verdict::OtherRules));
}

#[test]
fn the_archive_sets_hauntings_apart_and_has_one_entry_for_what_both_rulesets_share() {
    let rules = Ruleset::haunted().load(vec![vec![Source::new("a.ron", PACK.as_bytes())]]).unwrap();
    let folder = folder();
    let mut store = Store::open(folder.path());
    Run::doomed("").play("wait, wait").save(&mut store);
    let text = r#"(map: ["@.abc"], territory: "attic", player: (clan: "jogo", items: ["moth_wing"]),
        units: {'a': (kind: "lodger", inert: true), 'b': (kind: "double", inert: true),
            'c': (kind: "samurai", inert: true)})"#;
    in_scenario(&rules, text).play("wait").save(&mut store);

    // While the run is saved, and once another has taken its place.
    for _ in 0..2 {
        let archive = store.archive(&[]).unwrap();
        let hauntings: Vec<_> = archive
            .iter()
            .filter_map(|it| Some((it.look.name.as_str(), it.group.as_deref()?)))
            .collect();
        let expected =
            [("The Attic", "territory"), ("The Lodger", "curse"), ("Moth Wing", "keepsake")];
        assert_eq!(hauntings, expected);
        let sharing = archive.iter().filter(|it| it.look.art == "samurai");
        let runs: Vec<_> = sharing.map(|it| (&*it.look.name, it.counts[&Count::Runs])).collect();
        assert_eq!(runs, [("Double", 1), ("Samurai", 2)]);
        assert!(archive.iter().any(|it| it.summary.contains("at most 50%")));
        in_scenario(&CLASSIC, r#"(map: ["@."])"#).save(&mut store);
    }
}

#[test]
fn every_creature_and_item_gets_an_entry_with_lore_and_a_disguise_gets_none() {
    use rules::SpawnableKind::{Host, Item, Terrain};
    let folder = folder();
    let mut store = Store::open(folder.path());
    let all = HAUNTED.spawnables();
    let (items, others): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.kind == Item);
    let ids: Vec<_> = items.iter().map(|it| it.id.trim_start_matches("item:")).collect();
    let hoard = |known: &[&str]| {
        format!(r#"(map: ["@"], player: (spare: {ids:?}, identified: {known:?}))"#)
    };
    in_scenario(&HAUNTED, &hoard(&[])).play("wait").save(&mut store);
    let names = |store: &mut Store| {
        Vec::from_iter(store.archive(&[]).unwrap().into_iter().map(|it| it.look.name))
    };
    let disguised = |name: &rules::Text| name.contains("Elixir") || name.contains("Talisman");
    assert!(!names(&mut store).iter().any(disguised));

    in_scenario(&HAUNTED, &hoard(&ids)).play("wait").save(&mut store);
    let creatures: Vec<_> =
        others.into_iter().filter(|it| !matches!(it.kind, Host | Terrain)).collect();
    for creature in &creatures {
        // Beside the player, so that one which poses as an item springs.
        let at = if creature.id == "false_relic" { "1,2" } else { "3,2" };
        let room =
            r#"(map: ["......", "......", "@.....", "......", "......"], player: (max_hp: 900))"#;
        let commands = format!("debug spawn {} {at}, wait", creature.id);
        in_scenario(&HAUNTED, room).play(&commands).save(&mut store);
    }
    let archive = store.archive(&[]).unwrap();
    let has_entry = |wanted: &&&rules::Spawnable| {
        archive.iter().any(|it| it.look.art == wanted.look.art && !it.look.description.is_empty())
    };
    let missing = items.iter().chain(&creatures).filter(|it| !has_entry(it));
    assert_eq!(Vec::from_iter(missing.map(|it| it.id.as_str())), [""; 0]);
}

#[test]
fn the_only_one_of_a_kind_gets_its_entry_when_it_is_used_up() {
    let folder = folder();
    let mut store = Store::open(folder.path());
    let run = in_scenario(&HAUNTED, r#"(map: ["@"], player: (spare: ["fury_elixir"]))"#);
    let command = format!("drink {}", run.0.observe().player.items[0].id);
    run.play(&command).save(&mut store);
    let mut archive = store.archive(&[]).unwrap();
    archive.retain(|it| it.look.name.contains("Elixir"));
    let entries = Vec::from_iter(archive.iter().map(|it| (it.category, it.counts[&Count::Used])));
    assert_eq!(entries, [(rules::ArchiveCategory::Item, 1)]);
}
