//! What changes the digest of content, and what does not.
#![expect(dead_code, reason = "the fields are only decoded")]

use std::collections::BTreeMap;

use cursedrl_content::{Definition, Id, Lenient, Part, Parts, Schema, Source, load};
use serde::Deserialize;
use text::Text;

#[derive(Deserialize)]
struct Look {
    name: Text,
    description: Option<Text>,
    art: Option<String>,
    colour: Option<String>,
    glyph: char,
}

#[derive(Deserialize)]
struct Beast {
    look: Look,
    health: i32,
    speed: Option<f64>,
    prey: Option<Id<Beast>>,
    #[serde(default)]
    cries: Lenient<Text>,
    #[serde(default)]
    den: Vec<String>,
    #[serde(default)]
    drops: BTreeMap<String, u32>,
    #[serde(default)]
    parts: Parts,
}

impl Definition for Beast {
    const SECTION: &'static str = "beasts";
    const NOUN: &'static str = "beast";
}

#[derive(Deserialize)]
struct Sting {
    damage: i32,
    because: Text,
}

impl Part for Sting {
    const NAME: &'static str = "sting";
}

#[derive(Deserialize)]
struct Message(String);

impl Definition for Message {
    const SECTION: &'static str = "messages";
    const NOUN: &'static str = "message";
    const ONLY_WORDING: bool = true;
}

const WASP: &str = r##""wasp": (
    look: (name: "Wasp", glyph: 'w'), health: 3, speed: 1.5, prey: "fly",
    cries: ["Bzz", "Zzt"], den: ["#.", ".#"], drops: {"wax": 1},
    parts: (sting: (damage: 2, because: "It is angry")),
),"##;
const FLY: &str = r#""fly": (look: (name: "Fly", glyph: 'f'), health: 1),"#;

fn file(entries: &str) -> String {
    format!(r#"(beasts: {{ {entries} }}, messages: {{"stung": "Ow"}})"#)
}

fn digest(packs: &[&str]) -> u64 {
    let mut schema = Schema::default();
    schema.add_section::<Beast>();
    schema.add_section::<Message>();
    schema.add_part::<Sting>();
    let pack = |text: &&str| vec![Source::new("pack.ron", text.as_bytes().to_vec())];
    load(&schema, &packs.iter().map(pack).collect::<Vec<_>>()).expect("sound content").digest()
}

fn changes(old: &str, new: &str) -> bool {
    let base = file(&[WASP, FLY].concat());
    assert!(base.contains(old), "{old}");
    digest(&[&base]) != digest(&[&base.replace(old, new)])
}

#[test]
fn wording_pictures_and_layout_leave_it_alone() {
    for (old, new) in [
        ("\"Wasp\"", "\"Hornet\""),
        ("glyph: 'w'", "glyph: 'w', description: \"Striped\", art: \"bee\", colour: \"#ffff00\""),
        ("Bzz", "Hum"),
        ("It is angry", "It is calm"),
        ("\"Ow\"", "\"Ouch\", \"missed\": \"Phew\""),
        ("health: 3,", "\n  health /* tough */ : 0x3, // for a wasp\n"),
        ("health: 3, speed: 1.5", "speed: Some(1.50), health: 3"),
        ("health: 1", "health: 1, speed: None"),
    ] {
        assert!(!changes(old, new), "{new}");
    }
}

#[test]
fn whatever_can_change_a_run_changes_it() {
    for (old, new) in [
        ("health: 3", "health: 4"),
        ("1.5", "1.25"),
        ("speed: 1.5,", ""),
        ("prey: \"fly\"", "prey: \"wasp\""),
        ("\"wasp\"", "\"hornet\""),
        ("'w'", "'h'"),
        (", \"Zzt\"", ""),
        ("\"#.\", \".#\"", "\".#\", \"#.\""),
        ("\"#.\", \".#\"", "\"#..\", \"#\""),
        ("\"wax\"", "\"honey\""),
        ("damage: 2", "damage: 3"),
        (&[WASP, FLY].concat(), &[FLY, WASP].concat()),
    ] {
        assert!(changes(old, new), "{new}");
    }
}

#[test]
fn a_pack_counts_by_what_it_leaves_merged() {
    let base = file(&[WASP, FLY].concat());
    let renamed = r#"(beasts: {"fly": (look: (name: "Gnat"))})"#;
    assert_eq!(digest(&[&base, renamed]), digest(&[&base]));
    let tougher = r#"(beasts: {"fly": (health: 9)})"#;
    assert_eq!(digest(&[&base, tougher]), digest(&[&base.replace("health: 1", "health: 9")]));
}

/// Recordings store it, so it must not differ between platforms or versions.
#[test]
fn it_is_pinned() {
    assert_eq!(digest(&[&file(&[WASP, FLY].concat())]), 6_360_537_949_309_523_663);
}
