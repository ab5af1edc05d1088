//! Everything that can happen has a sound, and a turn has only a few.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use presentation::{ConfigFile, Effects};
use ron::Value;
use rules::{Event, Subject};
use session::Cue;

use crate::{asset, book};

/// The ids in one table of the content, whichever files they are in.
fn ids(table: &str) -> Vec<String> {
    entries(asset("content")).flat_map(|ruleset| ids_in(ruleset, table)).collect()
}

fn entries(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).expect("a folder").flatten().map(|it| it.path())
}

/// The same for one ruleset's folder.
fn ids_in(ruleset: PathBuf, table: &str) -> Vec<String> {
    let ids: Vec<_> = entries(ruleset).flat_map(|file| ids_in_file(file, table)).collect();
    assert!(!ids.is_empty(), "the content has no {table}");
    ids
}

/// The same for one file, which need not have the table.
fn ids_in_file(file: PathBuf, table: &str) -> Vec<String> {
    let text = fs::read_to_string(file).expect("a readable file");
    if let Value::Map(tables) = ron::from_str(&text).expect("valid content")
        && let Some(Value::Map(table)) = tables.get(&Value::String(table.into()))
    {
        table.keys().map(|id| id.clone().into_rust::<String>().expect("an id")).collect()
    } else {
        Vec::new()
    }
}

fn about(kind: &'static str, id: &str) -> Event {
    Event::new(kind).about(Subject::new(id.to_owned().leak(), ""))
}

#[test]
fn every_ability_item_and_status_has_a_sound() {
    let book = book();
    let tables = [("abilities", "cast"), ("items", "picked_up"), ("statuses", "status_gained")];
    for (table, kind) in tables {
        let entries = || book.events.iter().filter(|entry| entry.on.iter().any(|it| it == kind));
        let mut silent = ids(table);
        silent.retain(|id| !entries().any(|entry| entry.about.contains(id)));
        assert!(silent.is_empty(), "sounds.ron has no `{kind}` entry about {silent:?}");
    }
}

#[test]
fn every_event_with_a_message_or_an_effect_has_a_sound() {
    let effects = fs::read_to_string(asset("effects.ron")).unwrap();
    let lists = effects.split("(on: [").skip(1).filter_map(|rest| rest.split(']').next());
    let shown: Vec<_> = lists.flat_map(|list| list.split('"').skip(1).step_by(2)).collect();
    assert!(shown.contains(&"black_flash"));

    let (book, mut silent) = (book(), ids("messages"));
    silent.extend(shown.into_iter().map(str::to_owned));
    silent.retain(|kind| !book.events.iter().any(|entry| entry.on.contains(kind)));
    assert!(silent.is_empty(), "sounds.ron has no entry on {silent:?}");
}

/// Each sort that has disguises has a file of its own.
#[test]
fn handling_a_find_tells_only_its_sort() {
    let (book, effects) = (book(), Effects::bundled().unwrap());
    let sound = |event: &Event| {
        book.choose(std::slice::from_ref(event)).first().map(|&(_, sound)| sound.clone())
    };
    let handling = [
        "picked_up",
        "put_down",
        "dropped",
        "threw",
        "bought",
        "pack_full",
        "noted",
        "could_devour",
        "devoured",
        "stolen",
        "booty_dropped",
        "pose_dropped",
    ];
    let mut heard = BTreeSet::new();
    for file in entries(asset("content/haunted")) {
        let disguises = ids_in_file(file.clone(), "disguises");
        let Some(first) = disguises.first() else { continue };
        for id in ids_in_file(file, "items").iter().chain(&disguises) {
            for kind in handling {
                let (usual, this) = (about(kind, first), about(kind, id));
                assert!(sound(&this) == sound(&usual), "`{kind}` sounds different for {id}");
                assert!(effects.parts(&this) == effects.parts(&usual), "`{kind}` shows {id}");
            }
        }
        let taken = sound(&about("picked_up", first)).expect("a sound").file;
        assert!(heard.insert(taken), "{first} sounds like another sort");
    }
    assert!(!heard.is_empty(), "the content has no disguises");
}

#[test]
fn a_first_taste_is_heard_with_its_name_and_what_comes_of_it() {
    let events = [
        about("unmasked", "jade_elixir"),
        about("identified", "frost_elixir").with("harmful", true),
        about("cast", "frost_elixir"),
        about("status_gained", "frozen"),
        about("broke", "frost_elixir"),
        Event::new("hit").with("damage", 3),
    ];
    let book = book();
    let files: Vec<_> = book.choose(&events).iter().map(|(_, sound)| &sound.file).collect();
    assert_eq!(files, ["haunted/identify_harmful", "haunted/drink", "haunted/freeze"]);
}

#[test]
fn every_haunted_creature_has_a_voice_of_its_own() {
    let (book, classic) = (book(), ids_in(asset("content/classic"), "creatures"));
    let mut kinds = ids_in(asset("content/haunted"), "creatures");
    kinds.retain(|kind| !classic.contains(kind));
    let mut files = BTreeSet::new();
    for kind in kinds {
        let voice = book.greeting([kind.as_str()]);
        let voice = voice.unwrap_or_else(|| panic!("sounds.ron has no `met` entry about {kind}"));
        assert!(files.insert(&voice.file), "{kind} shares {}", voice.file);
    }
    assert!(book.greeting(classic.iter().map(String::as_str)).is_none());
}

#[test]
fn a_named_curse_is_heard_over_its_brood() {
    let book = book();
    let voice = book.greeting(["broodling", "akaoni_broodmother", "ronin", "brood_egg"]);
    assert_eq!(voice.map(|sound| sound.file.as_str()), Some("haunted/mother"));
}

#[test]
fn every_territory_and_land_has_music_of_its_own() {
    let music = book().music;
    let mut pieces = BTreeSet::from([&music.exploration]);
    for id in ids_in(asset("content/haunted"), "territories") {
        assert!(pieces.insert(music.of_place(Some(&id), None)), "{id} has no piece of its own");
    }
    for id in ids_in(asset("content/haunted"), "lands") {
        assert!(pieces.insert(music.of_place(None, Some(&id))), "{id} has no piece of its own");
    }
    assert_eq!(
        [None, Some("moor")].map(|place| music.of_place(place, place)),
        [&music.exploration; 2]
    );
}

#[test]
fn every_cue_has_a_sound() {
    for cue in [
        Cue::Click,
        Cue::Refusal,
        Cue::Sample,
        Cue::Peg,
        Cue::Pocket,
        Cue::Payout,
        Cue::Chosen,
        Cue::Forged,
        Cue::Level,
    ] {
        assert!(book().cue(&format!("{cue:?}")).is_some(), "{cue:?}");
    }
}

#[test]
fn every_file_that_is_named_exists() {
    let book = book();
    for file in book.effects().map(|sound| &sound.file).chain(book.music.files()) {
        assert!(asset(&format!("sounds/{file}.ogg")).is_file(), "{file} is missing");
    }
}

#[test]
fn a_crowded_turn_plays_what_matters_most_in_order() {
    let mut events = vec![Event::new("rewarded")];
    events.push(Event::new("cast").about(Subject::new("red", "Red")));
    events.extend(vec![Event::new("hit").with("damage", 3); 20]);
    events.extend(vec![Event::new("died").with("spirit", true); 5]);
    events.extend([Event::new("moved"), Event::new("promoted")]);

    let book = book();
    let files: Vec<_> = book.choose(&events).iter().map(|(_, sound)| &sound.file).collect();
    assert_eq!(files, ["red", "exorcism", "promotion"]);
}
