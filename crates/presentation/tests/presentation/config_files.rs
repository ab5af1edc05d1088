use cursedrl_presentation::{Builds, ConfigFile, Drawing, Effects, Hints, Moods, Sounds};
use rules::{Colour, Event, Subject};

use crate::Pack;

fn read<B: ConfigFile>(text: &str) -> B {
    B::read(None, &Pack::new().with(B::FILE, text).folders()).expect("a valid file")
}

#[test]
fn a_pack_changes_single_fields() {
    let Moods(moods) = read(r##"(moods: {"shrine": (light: "#ff0000")})"##);
    let mut expected = Moods::bundled().unwrap().0;
    expected.iter_mut().find(|it| it.tiles == "tiles/shrine").unwrap().light = Colour([255, 0, 0]);
    assert!(moods == expected);

    let hints: Hints = read(r#"(pace: (turns_shown: 5), hints: {"boss": (title: "Run")})"#);
    let boss = hints.hints.iter().find(|hint| hint.id == "boss").unwrap();
    assert_eq!((hints.pace.turns_shown, hints.pace.turns_between), (5, 3));
    assert!(boss.title == "Run" && boss.urgent);

    let sounds: Sounds = read(r#"(music: (boss: "drums"), cues: {"click": (gain: -6)})"#);
    assert_eq!([&sounds.music.menu, &sounds.music.boss], ["music/menu", "drums"]);
    assert_eq!(sounds.cue("Click").map(|it| (&*it.file, it.gain)), Some(("click", -6.0)));

    let Builds(builds) = read(r#"(builds: {"gojo": (advice: "Hide."), "jogo": None})"#);
    assert!(builds["gojo"].advice == "Hide." && builds["gojo"].item.is_some());
    assert!(!builds.contains_key("jogo"));
}

#[test]
fn what_a_pack_adds_is_tried_before_the_general_entries() {
    let cast = |id| Event::new("cast").about(Subject::new(id, ""));
    let effects: Effects =
        read(r#"(events: {"howl": (on: ["cast"], about: ["howl"], show: [(draw: Shake(9))])})"#);
    assert!(effects.parts(&cast("howl"))[0].draw == Drawing::Shake(9));
    assert!(effects.parts(&cast("red")) == Effects::bundled().unwrap().parts(&cast("red")));

    let sounds: Sounds = read(
        r#"(events: {"howl": (on: ["cast"], about: ["howl"], rank: 5, play: (file: "howl"))})"#,
    );
    assert_eq!(sounds.choose(&[cast("howl")])[0].1.file, "howl");

    let moods: Moods = read(r#"(moods: {"cellar": (floors: (2, 2), tiles: "tiles/crypt")})"#);
    let tiles = [1, 2, 99].map(|floor| moods.of(floor, None, None).tiles);
    assert_eq!(tiles, ["tiles/palace", "tiles/crypt", "tiles/heaven"]);
}

#[test]
fn a_territory_prefers_its_own_mood_which_no_other_floor_takes() {
    let moods: Moods = read(r#"(moods: {"pier": (territory: "docks", tiles: "tiles/sea")})"#);
    let places = [(2, Some("docks")), (2, None), (2, Some("moor")), (99, None)];
    let tiles = places.map(|(floor, territory)| moods.of(floor, territory, None).tiles);
    assert_eq!(tiles, ["tiles/sea", "tiles/palace", "tiles/palace", "tiles/heaven"]);
}

#[test]
fn every_land_has_its_own_tiles_on_any_floor() {
    let moods = Moods::bundled().unwrap();
    let named = moods.0.iter().filter_map(|it| it.land.as_deref());
    // The dungeon of `rogue` is no land of the tower's.
    let (dungeon, lands): (Vec<_>, Vec<_>) = named.partition(|&it| it == "dungeon");
    assert_eq!((dungeon.len(), lands.len()), (1, 10));
    for (id, floor) in lands.into_iter().zip([1, 20].into_iter().cycle()) {
        assert_eq!(moods.of(floor, None, Some(id)).tiles, format!("tiles/{id}"));
    }
}

#[test]
fn every_territory_has_its_own_tiles_on_any_floor() {
    let moods = Moods::bundled().unwrap();
    for id in ["transit", "alleys", "apartments", "nest", "ward"] {
        for floor in [1, 14, 99] {
            assert_eq!(moods.of(floor, Some(id), None).tiles, format!("tiles/{id}"));
        }
    }
}

#[test]
fn a_pack_adds_a_territory_s_music_and_keeps_the_rest() {
    let sounds: Sounds = read(r#"(music: (territories: {"docks": "gulls"}))"#);
    let pieces = ["docks", "ward"].map(|id| sounds.music.of_place(Some(id), None));
    assert_eq!(pieces, ["gulls", "music/ward"]);
}

#[test]
fn the_checkout_replaces_the_built_in_file() {
    let checkout = Pack::new().with("moods.ron", r#"(moods: {"only": ()})"#);
    assert_eq!(Moods::read(Some(checkout.0.path()), &[]).unwrap().0.len(), 1);
}

#[test]
fn the_faults_of_every_file_are_found_at_once_with_their_lines() {
    let pack = Pack::new()
        .with("MOODS.RON", "(moods: {\n\"a\": (littered: 1.5),\n\"b\": (floors: (6, 4)),\n})")
        .with("effects.ron", "(events: {\"cast\": (\nshow: [(draw: Lihgt(2))])})")
        .with("sounds.ron", "(cues: {\n\n\"click\": (gain: 90)})")
        .with("hints.ron", r#"(hints: {"boss": (when: [After("poisen")])})"#);
    let errors = pack.check().errors;
    let expected = [
        ("MOODS.RON", 2, "from 0 to 1"),
        ("MOODS.RON", 3, "write (4, 6)"),
        ("effects.ron", 2, "`Light`"),
        ("sounds.ron", 3, "from -60 to 12"),
        ("hints.ron", 1, "`poison`"),
    ];
    assert_eq!(errors.len(), expected.len(), "{errors:?}");
    for (file, line, words) in expected {
        let mut there = errors.iter().filter(|it| it.file.ends_with(file) && it.line == line);
        assert!(there.any(|it| it.to_string().contains(words)), "{words}: {errors:?}");
    }
}

#[test]
fn missing_art_and_a_refused_build_only_warn() {
    let pack = Pack::new()
        .with("moods.ron", r#"(moods: {"palace": (tiles: "tiles/sea", wall_props: ["lantren"])})"#)
        .with("sounds.ron", r#"(cues: {"click": (file: "clikc")})"#)
        .with("builds.ron", r#"(builds: {"gojo": (birth: {"health": 99})})"#);
    let found = pack.check();
    assert_eq!(found.errors, []);
    for words in ["`lantern`", "tiles/sea/floor.png", "`click`", "`gojo`"] {
        assert!(found.warnings.iter().any(|it| it.to_string().contains(words)), "{words}");
    }
}
