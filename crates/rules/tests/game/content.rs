use cursedrl_rules::{Command, Game, Ruleset, Source};

use crate::support::{CLASSIC, scenario, with_pack};

const DUEL: &str = "(\n  map: [\"@a\"],\n\n  units: {'a': (kind: \"ronin\")},\n)\n";

const OGRE: &str = r#"(creatures: {"ogre": (
    look: (name: "Ogre"), classification: "Oni", faction: "tower",
    parts: (stats: (health: 77, attack: 9), behaviour: [Attack(with: "fangs")]),
)})"#;

fn fault(text: impl Into<Vec<u8>>) -> String {
    scenario(&CLASSIC, text).err().unwrap_or_default()
}

fn pack_faults(text: &str) -> String {
    with_pack(text).err().map(|problems| problems.to_string()).unwrap_or_default()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{DUEL}").encode_utf16().flat_map(bytes).collect()
    };
    let clean = scenario(&CLASSIC, DUEL).unwrap().checksum();
    for variant in [
        format!("\u{feff}{DUEL}").into_bytes(),
        DUEL.replace('\n', "\r\n").into_bytes(),
        format!("// a comment\n{DUEL}// another").replace('\n', "\r").into_bytes(),
        DUEL.replace("  ", "\t").replace("ronin", "Ronin").into_bytes(),
        utf_16(u16::to_le_bytes),
        utf_16(u16::to_be_bytes),
    ] {
        assert_eq!(scenario(&CLASSIC, variant).unwrap().checksum(), clean);
    }
}

#[test]
fn a_bad_scenario_gives_its_name_line_and_cause() {
    for (from, to, line, cause) in [
        ("ronin", "ronn", 4, "unknown creature `ronn`: did you mean `ronin`?"),
        ("kind", "knid", 4, "unknown field `knid`"),
        ("\"ronin\"", "“ronin”", 4, "typographic quotes"),
        ("\"ronin\"", "\"ronin\", hp: -3", 4, "-3 is not a whole number from 1"),
        ("\"ronin\"", "\"samurai\", host_of: \"insect_bite\"", 4, "cannot be possessed"),
        ("\"@a\"", "\"@a\",\n\"...\"", 3, "this row has 3 tiles"),
        ("@a", "@ab", 2, "`b` is on the map but not in `units`"),
        ("@a", "@.", 4, "`a` is not a lower-case letter on the map"),
        ("@a", ".a", 2, "no `@`"),
        ("@a", "@a@", 2, "twice"),
        ("@a", "@a?", 2, "`?` is no terrain"),
        ("\n\n", "\nfloor: 16,\n", 3, "no floor 16"),
        ("\n\n", "\nplayer: (clan: \"gojoe\"),\n", 3, "unknown clan `gojoe`"),
        ("\n\n", "\nplayer: (knows: [\"purple\"]),\n", 3, "unknown ability `purple`"),
    ] {
        let message = fault(DUEL.replace(from, to));
        let placed = message.starts_with(&format!("case.ron:{line}:"));
        assert!(placed && message.contains(cause), "{to}: {message}");
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    assert!(fault(vec![b' '; Source::LIMIT + 1]).contains("4 MB"));
    assert!(fault(format!("(map: {})", "[".repeat(100_000))).contains("nested too deeply"));
    assert!(fault(format!("(map: [\"@{}\"])", ".".repeat(128))).contains("at most 128"));
    assert!(fault(b"(name: \"Zo\xeb\")".to_vec()).contains("UTF-8"));
    assert!(fault(" \n").contains("the file is empty"));
}

#[test]
fn no_cut_of_a_file_panics() {
    for end in 0..DUEL.trim_end().len() {
        assert!(fault(&DUEL[..end]).starts_with("case.ron:"));
    }
    for end in 1..OGRE.len() {
        assert!(pack_faults(&OGRE[..end]).starts_with("pack.ron:"));
    }
}

#[test]
fn a_pack_adds_entries_and_replaces_them() {
    let rules = with_pack(OGRE).unwrap();
    let mut game = scenario(&rules, DUEL.replace("ronin", "ogre")).unwrap();
    game.play(&Command::wait()).unwrap();
    assert_eq!((game.observe().units[0].hp, game.observe().player.unit.hp), (77, 21));
    let gone = Game::restore(&CLASSIC, &game.snapshot()).err().unwrap();
    assert!(gone.to_string().contains("unknown creature `ogre`"));

    // A unit keeps its wounds, and takes its numbers from the content in force.
    let wounded = scenario(&CLASSIC, DUEL.replace("\")", "\", hp: 15)")).unwrap();
    let stronger = with_pack(OGRE.replace("ogre", "ronin")).unwrap();
    assert_eq!(Game::restore(&stronger, &wounded.snapshot()).unwrap().observe().units[0].hp, 72);
}

#[test]
fn every_bad_entry_of_a_pack_is_reported_with_its_line() {
    let faults = pack_faults(
        r#"(abilities: {
            "a": (look: (name: "A"), effects: [Damgae]),
            "b": (look: (name: "B"), effects: [
                Summon(kind: "wolf"),
            ]),
            "c": (look: (name: "C"), cost: 2.5, effects: []),
        })"#,
    );
    let lines: Vec<&str> = faults.lines().collect();
    assert_eq!(lines.len(), 3, "{faults}");
    assert!(lines[0].starts_with("pack.ron:2:") && lines[0].contains("did you mean `Damage`"));
    assert!(lines[1].starts_with("pack.ron:4:") && lines[1].contains("unknown creature `wolf`"));
    assert!(lines[2].starts_with("pack.ron:6:") && lines[2].contains("not a whole number"));
    assert!(pack_faults("(creature: {})").contains("did you mean `creatures`"));
    assert!(pack_faults(r#"(tags: {"a": "", "a": ""})"#).contains("already defined"));
}

#[test]
fn content_that_needs_an_absent_plugin_is_dropped() {
    let rules = Ruleset::classic().without("shikigami").unwrap().load(Vec::new()).unwrap();
    let zenin = rules.catalog().clans.into_iter().find(|clan| clan.id == "zenin").unwrap();
    assert!(zenin.abilities.is_empty());
}
