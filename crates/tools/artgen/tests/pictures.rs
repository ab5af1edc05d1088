//! Everything in the content that has a look must have its pictures in `assets/`.

use std::fs;
use std::path::{Path, PathBuf};

use ron::Value;

const SPRITES: &str = "sprites";
const PORTRAITS: &str = "portraits";
const ICONS: &str = "icons";

#[test]
fn every_look_has_its_pictures() {
    let assets = package().join("../../../assets");
    let mut wanted = Vec::new();
    for ruleset in fs::read_dir(assets.join("content")).unwrap() {
        for file in fs::read_dir(ruleset.unwrap().path()).unwrap() {
            wanted.extend(pictures_for(&fs::read_to_string(file.unwrap().path()).unwrap()));
        }
    }
    assert!(wanted.len() > 100, "only {} pictures were asked for", wanted.len());
    wanted.retain(|picture| !exists(&assets, picture));
    assert!(wanted.is_empty(), "these are missing from assets/: {wanted:#?}");
}

#[test]
fn nested_looks_are_found_and_art_defaults_to_the_id() {
    let wanted = pictures_for(
        r#"(
            abilities: {"mend": (look: (name: "A"), variants: [(look: (name: "B", art: "knit"))])},
            creatures: {"imp": (look: (name: "C"), parts: (
                corpse: (name: "D", art: "bones", glyph: '%'),
                other_forms: [(name: "E", art: "pale_imp", glyph: 'i')],
            ))},
            terrain: {"mud": (look: (name: "F")), "well": (look: (name: "G"), feature: true)},
        )"#,
    );
    let expected = "icons/knit icons/mend portraits/imp portraits/pale_imp \
                    sprites/bones sprites/imp sprites/pale_imp sprites/well";
    assert_eq!(wanted.join(" "), expected);
}

#[test]
fn the_haunted_sections_ask_for_their_pictures() {
    let wanted = pictures_for(
        r#"(
            hazards: {"flood": (look: (name: "A"))},
            signs: {"stain": (look: (name: "B"))},
            scenes: {"bargain": (look: (name: "C"))},
            terrain: {"bench": (look: (name: "D"), sprite: true)},
            territories: {"docks": (look: (name: "E"))},
        )"#,
    );
    assert_eq!(
        wanted.join(" "),
        "icons/flood portraits/bargain portraits/docks sprites/bench sprites/stain"
    );
}

#[test]
fn every_picture_has_its_drawing() {
    let sources = [
        (SPRITES, &["sprites", "large", "items"][..]),
        (PORTRAITS, &["portraits"]),
        (ICONS, &["icons", "items"]),
    ];
    for (folder, families) in sources {
        for file in fs::read_dir(package().join("../../../assets").join(folder)).unwrap() {
            let name = PathBuf::from(file.unwrap().file_name());
            let drawing = |family| package().join("art").join(family).join(&name);
            let found = families.iter().filter(|&it| drawing(it).with_extension("svg").is_file());
            assert_eq!(found.count(), 1, "{folder}/{} must have one drawing", name.display());
        }
    }
}

fn package() -> PathBuf {
    PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").expect("cargo runs the tests"))
}

/// Stairs come as two numbered variants.
fn exists(assets: &Path, picture: &str) -> bool {
    let has = |variant| assets.join(format!("{picture}{variant}.png")).is_file();
    has("") || has("_1") && has("_2")
}

/// The pictures, as `folder/name`, that a content file calls for.
fn pictures_for(text: &str) -> Vec<String> {
    let mut wanted = Vec::new();
    gather(&ron::from_str(text).expect("content is RON"), &[], &Value::Unit, &mut wanted);
    wanted.sort();
    wanted
}

/// `path` holds the keys that lead to `value`: first its section, then its id.
fn gather(value: &Value, path: &[&str], owner: &Value, wanted: &mut Vec<String>) {
    let pictured = ["art", "glyph"].iter().any(|name| field(value, name).is_some());
    if path.len() > 1 && (path.ends_with(&["look"]) || pictured) {
        let art = field(value, "art").and_then(text).unwrap_or(path[1]);
        wanted.extend(folders(path, owner).iter().map(|folder| format!("{folder}/{art}")));
        return;
    }
    match value {
        Value::Seq(items) => items.iter().for_each(|item| gather(item, path, owner, wanted)),
        Value::Map(fields) => {
            for (key, inner) in fields.iter() {
                gather(inner, &[path, &[text(key).unwrap_or_default()]].concat(), value, wanted);
            }
        }
        _ => {}
    }
}

/// Where the look at `path` must have a picture.
fn folders(path: &[&str], owner: &Value) -> &'static [&'static str] {
    let is = |flag| field(owner, flag) == Some(&Value::Bool(true));
    match path {
        [.., "corpse"] | [.., "seals", "look"] | ["gates" | "signs" | "treasure", ..] => &[SPRITES],
        [.., "meeting", "look"] | ["passenger", ..] => &[SPRITES, PORTRAITS],
        ["scenes" | "territories" | "lands" | "endings" | "speakers", ..] => &[PORTRAITS],
        ["hazards" | "perks" | "nodes", ..] => &[ICONS],
        ["places" | "materials" | "tree" | "tallies" | "achievements" | "sortie", ..] => &[ICONS],
        ["difficulty" | "modifiers" | "quirks" | "mutations", ..] => &[ICONS],
        ["ladder" | "gems" | "augments" | "heirlooms" | "rites", ..] => &[ICONS],
        ["creatures" | "hosts", ..] => &[SPRITES, PORTRAITS],
        ["items" | "disguises" | "relics", ..] => &[SPRITES, ICONS],
        ["abilities" | "statuses" | "vows" | "traits" | "upgrades" | "prizes", ..] => &[ICONS],
        ["terrain", ..] if is("feature") || is("sprite") => &[SPRITES],
        // Plain terrain is drawn from the tile sheets, and the others are only coloured names.
        ["terrain" | "grades" | "styles" | "drafts", ..] => &[],
        _ => panic!("say here which pictures {} needs", path.join(".")),
    }
}

fn field<'a>(value: &'a Value, name: &str) -> Option<&'a Value> {
    let Value::Map(fields) = value else { return None };
    fields.get(&Value::String(name.into()))
}

fn text(value: &Value) -> Option<&str> {
    if let Value::String(text) = value { Some(text) } else { None }
}
