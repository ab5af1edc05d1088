//! The profile: what adds to it, and its file. Kills are in the lab's tests.

use cursedrl_storage::{Recording, Start, Store, Verdict, profile_file};
use rules::career::{Calendar, Career, School};
use rules::{Difficulty, Ruleset, Seed, Setup, Source};

use crate::support::{HAUNTED, Run, database, execute, files_named, folder};

const FIXTURE: &str = include_str!("../fixtures/v1-profile.json");

fn school(career: Career) -> School {
    HAUNTED.school(career, Calendar::default()).expect("a School")
}

fn read(bytes: impl Into<Vec<u8>>) -> Result<Career, String> {
    profile_file::read(&Source::new("mine.json", bytes.into())).map_err(String::from)
}

fn give_up(store: &mut Store, setup: Setup, commands: &str) {
    let run = Run::begin(&HAUNTED, Start::Setup(setup)).play(commands).save(store);
    store.abandon(run.1.run()).expect("a saved run");
}

#[test]
fn only_a_ranked_run_that_has_ended_is_counted_and_only_once() {
    let folder = folder();
    let store = &mut Store::open(folder.path());
    give_up(store, Setup::default(), "choose 1, debug floor 5");
    Run::doomed("").play("wait, wait").save(store);
    let run = Run::begin(&HAUNTED, Start::Setup(Setup::default())).play("wait").save(store);
    assert_eq!(store.career().unwrap(), Career::default());
    (0..2).for_each(|_| _ = store.abandon(run.1.run()).unwrap());
    store.choose(&[("tree/deep_roots".into(), 1)]).unwrap();
    assert_eq!(store.career().unwrap().totals.get("runs"), 1);
}

#[test]
fn the_scores_of_the_release_are_credited_once() {
    let folder = folder();
    std::fs::copy("tests/fixtures/v1.db", database(&folder)).unwrap();
    let ranked = "score = json_set(score, '$.ranked', json('true'), '$.floor', 6)";
    execute(&database(&folder), &format!("UPDATE runs SET {ranked}"));
    for runs in 1..3 {
        let store = &mut Store::open(folder.path());
        let career = store.career().unwrap();
        assert_eq!((career.totals.get("runs"), school(career).standing().experience), (runs, 175));
        give_up(store, Setup::default(), "wait");
    }
}

#[test]
fn a_recording_plays_with_its_bonuses_and_its_score_has_its_difficulty() {
    let (folder, mut school) = (folder(), school(Career::default()));
    school.fill(Seed(1));
    let store = &mut Store::open(folder.path());
    let hard = school.outfit(Setup::default().with(Difficulty(3))).unwrap();
    give_up(store, hard, "choose 1, wait");
    give_up(store, Setup::default(), "choose 1, wait");
    let recording = Recording::read(&store.recording(1).unwrap().unwrap()[..]).unwrap();
    assert!(matches!(recording.verify(&HAUNTED), Verdict::Verified(_)));
    let scores = store.scores().unwrap();
    assert_eq!(
        Vec::from_iter(scores.iter().map(|it| (it.ranked, it.difficulty))),
        [(true, 3), (true, 0)]
    );
    assert_ne!(scores[0].table(), scores[1].table());
}

#[test]
fn a_file_of_the_first_format_opens_whole_however_it_was_saved() {
    let career = read(FIXTURE).unwrap();
    assert_eq!((career.totals.get("runs"), profile_file::write(&career).as_str()), (9, FIXTURE));
    let windows = format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n"));
    let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!([read(windows), read(wide)], [Ok(career.clone()), Ok(career)]);
    for bad in ["", "{}", &FIXTURE[..500], &FIXTURE.replace("\"version\": 1", "\"version\": 2")] {
        assert!(read(bad).unwrap_err().contains("mine.json"));
    }
}

#[test]
fn an_import_keeps_the_old_profile_as_a_file_and_later_runs_add_to_the_new() {
    let folder = folder();
    let store = &mut Store::open(folder.path());
    give_up(store, Setup::default(), "wait");
    let old = store.career().unwrap();
    store.replace_career(&read(FIXTURE).unwrap()).unwrap();
    give_up(store, Setup::default(), "wait");
    assert_eq!(store.career().unwrap().totals.get("runs"), 10);
    assert_eq!(read(std::fs::read(&files_named(folder.path(), "profile-")[0]).unwrap()), Ok(old));
}

#[test]
fn an_export_takes_the_place_of_nothing_but_a_profile() {
    let (folder, career) = (folder(), read(FIXTURE).unwrap());
    let [own, other] = ["a.json", "notes.txt"].map(|it| folder.path().join(it));
    std::fs::write(&other, "mine").unwrap();
    (0..2).for_each(|_| profile_file::export(&career, &own).unwrap());
    assert!(profile_file::export(&career, &other).is_err());
    assert_eq!(std::fs::read_to_string(other).unwrap(), "mine");
}

#[test]
fn what_a_pack_gave_is_kept_while_the_pack_is_off() {
    let pack = r#"(gems: {"opal": (look: (name: "Opal"), ranks: [(player: (light: 1))])},
        materials: {"salt": (look: (name: "Salt"), elites: 1)})"#;
    let packed =
        Ruleset::haunted().load(vec![vec![Source::new("a.ron", pack.as_bytes())]]).unwrap();
    let mut career = read(FIXTURE).unwrap();
    career.totals.set("gems/opal", 1);
    career.totals.set("materials/salt", 7);
    let folder = folder();
    let store = &mut Store::open(folder.path());
    store.replace_career(&career).unwrap();

    store.choose(&school(career).action("reset tree").unwrap().changes).unwrap();
    give_up(store, Setup::default(), "wait");
    let carried = read(profile_file::write(&store.career().unwrap())).unwrap();
    let school = packed.school(carried, Calendar::default()).unwrap();
    assert!(school.stock()["salt"] == 7 && school.action("take gems/opal").is_ok());
}
