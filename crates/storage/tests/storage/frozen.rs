//! Files of each released format. They are never made again: a change that breaks one needs a
//! default or a migration.

use std::io::Write;
use std::path::Path;

use cursedrl_storage::{Count, Ending, Frame, Recording, Store, Verdict};
use hunger::HungerView;
use identification::Discoveries;
use rules::{Command, Observation, Outcome, Report, Side};

use crate::support::{CLASSIC, HAUNTED, Run, backup, database, files_named, folder};

/// Who stands where and how, and what happened, without any wording.
fn gist(seen: &Observation, report: &Report) -> String {
    let units = seen.units.iter().chain([&seen.player.unit]);
    let units = Vec::from_iter(units.map(|it| (it.id, &it.kind, it.pos, it.hp, it.ce)));
    let events = Vec::from_iter(report.events.iter().map(|it| (it.kind, it.value("damage"))));
    format!("{:?}", (seen.turn, seen.floor, units, events))
}

#[test]
fn a_first_database_is_read_unchanged_and_has_the_same_once_it_is_migrated() {
    for fixture in ["v1.db", "v1-haunted.db"] {
        let (folder, fixture) = (folder(), Path::new("tests/fixtures").join(fixture));
        for file in [database(&folder), backup(&folder)] {
            std::fs::copy(&fixture, file).unwrap();
        }
        let all = |mut store: Store| {
            let saves = store.saves().unwrap();
            let frames = store.recording_in_progress(saves[0].run).unwrap().marks().len();
            (
                saves,
                frames,
                store.scores(),
                store.archive(&[]),
                store.recording(1),
                store.take_notices(),
            )
        };
        let visited = all(Store::visit(folder.path()));
        assert!(std::fs::read(database(&folder)).unwrap() == std::fs::read(fixture).unwrap());
        assert!(visited.1 > 1000 && visited.5.is_empty());
        assert!(all(Store::open(folder.path())) == visited);
        assert_eq!(files_named(folder.path(), ".db").len(), 2);
    }
}

#[test]
fn a_report_that_was_stored_as_text_is_shown_as_it_was() {
    for fixture in ["v1.db", "v1-haunted.db", "v2.db"] {
        let folder = folder();
        std::fs::copy(Path::new("tests/fixtures").join(fixture), database(&folder)).unwrap();
        let old = rusqlite::Connection::open(database(&folder)).unwrap();
        let packed: Vec<u8> =
            old.query_row("SELECT report FROM saves", [], |it| it.get(0)).unwrap();
        let run: i64 = old.query_row("SELECT run FROM saves", [], |it| it.get(0)).unwrap();
        drop(old);
        let stored = std::io::read_to_string(flate2::read::GzDecoder::new(&packed[..])).unwrap();

        let store = &mut Store::open(folder.path());
        let mut runs = store.saves().unwrap().into_iter().map(|it| it.run);
        let run = runs.find(|it| it.to_string() == format!("{run:016x}")).unwrap();
        let number = store.abandon(run).unwrap().unwrap();
        let report = store.report(number).unwrap().unwrap();
        assert_eq!(report.sections.len(), 4);
        assert_eq!(String::from_iter(report.sections.iter().map(|it| format!("\n{it}"))), stored);
    }
}

#[test]
fn the_second_database_opens_whole() {
    let folder = folder();
    std::fs::copy("tests/fixtures/v2.db", database(&folder)).unwrap();
    let store = &mut Store::open(folder.path());
    let saves = store.saves().unwrap();
    let load = |store: &mut Store, index: usize, rules| {
        store.load_run(saves[index].run, rules).unwrap().unwrap().0.checksum().to_string()
    };
    assert_eq!(
        [load(store, 0, &HAUNTED), load(store, 1, &CLASSIC)],
        ["354a18335b7cd1af", "a6a8ccfb37fc4fb9"]
    );
    assert_eq!((store.scores().unwrap().len(), store.take_notices()), (1, vec![]));
    assert!(store.report(1).unwrap().unwrap().to_string().contains("Last map"));
    Recording::read(&store.recording(1).unwrap().unwrap()[..]).unwrap();
    assert!(store.setting("settings").unwrap().unwrap().contains("deuteranopia"));
}

#[test]
fn the_first_database_opens_whole() {
    let folder = folder();
    std::fs::copy("tests/fixtures/v1.db", database(&folder)).unwrap();
    let store = &mut Store::open(folder.path());
    let mut run = Run::load(store);
    assert_eq!(store.take_notices(), [""; 0]);
    // The checksum covers every floor, unit and random stream.
    assert_eq!(run.0.checksum().to_string(), "a6a8ccfb37fc4fb9");
    assert_eq!((run.0.observe().floor, run.1.messages().len()), (5, 100));
    run.0.play(&Command::wait()).unwrap();

    let scores = store.scores().unwrap();
    assert_eq!(
        (&*scores[0].name, &*scores[0].seed, scores[0].outcome),
        ("悟", "18446744073709551615", Ending::Dead)
    );
    assert!(store.report(1).unwrap().unwrap().to_string().contains("Last map"));
    Recording::read(&store.recording(1).unwrap().unwrap()[..]).unwrap();
    let archive = store.archive(&[]).unwrap();
    assert!(
        archive.iter().any(|it| it.look.name == "Samurai" && it.counts[&Count::KilledYou] == 1)
    );
    assert!(store.setting("settings").unwrap().unwrap().contains("deuteranopia"));
}

/// A recording among the fixtures, and every frame of it.
fn played(fixture: &str) -> (Recording, Vec<Frame>) {
    let path = Path::new("tests/fixtures").join(fixture);
    let mut recording = Recording::open(&path).expect("a recording");
    let frames = (0..recording.marks().len()).map(|index| recording.frame(index).expect("a frame"));
    let frames = frames.collect();
    (recording, frames)
}

#[test]
fn the_first_recording_plays_whole() {
    let (recording, frames) = played("v1.replay");
    let last = &frames[frames.len() - 1].seen;
    assert_eq!((frames.len(), last.floor, last.outcome), (1201, 5, Outcome::Playing));
    assert!(frames.iter().any(|frame| frame.report.events.iter().any(|it| it.kind == "unsealed")));

    assert!(matches!(recording.verify(&CLASSIC), Verdict::Verified(_)));
}

#[test]
fn the_second_recording_plays_whole() {
    let (recording, frames) = played("v2.replay");
    let last = &frames[frames.len() - 1].seen;
    assert_eq!((frames.len(), last.floor, last.outcome), (1001, 4, Outcome::Playing));
    assert!(frames.iter().any(|frame| frame.seen.get::<bosses::GateView>().is_some()));

    assert!(matches!(recording.verify(&CLASSIC), Verdict::Verified(_)));
}

/// The release's recording, with the first `from` after the first gate changed.
fn released_recording(from: &str, to: &str) -> Recording {
    let file = std::fs::read("tests/fixtures/v1-death.replay").expect("the fixture");
    let text = std::io::read_to_string(flate2::read::MultiGzDecoder::new(&file[..])).expect("gzip");
    let (start, rest) = text.split_at(text.find("keys_missing").expect("a gate"));
    assert!(rest.contains(from));
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    write!(packer, "{start}{}", rest.replacen(from, to, 1)).expect("room in memory");
    Recording::read(&packer.finish().expect("room in memory")[..]).expect("a recording")
}

#[test]
fn a_recording_of_the_release_is_verified_through_a_gate_and_a_death_and_never_fails() {
    let verdict = released_recording("", "").verify(&CLASSIC);
    assert!(matches!(verdict, Verdict::Verified(game) if game.observe().outcome == Outcome::Dead));
    let changed = released_recording(r#""kind":"hit""#, r#""kind":"stopped""#);
    assert!(matches!(changed.verify(&CLASSIC), Verdict::OtherRules));
    let pack = rules::Source::new("pack.ron", b"(birth: (points: 9))");
    let other = rules::Ruleset::classic().load(vec![vec![pack]]).unwrap();
    assert!(!matches!(released_recording("", "").verify(&other), Verdict::Diverged(_)));
}

#[test]
fn a_save_of_the_release_keeps_its_rank_its_tally_and_its_recording() {
    let folder = folder();
    std::fs::copy("tests/fixtures/v1.db", database(&folder)).unwrap();
    let store = &mut Store::open(folder.path());
    let shown = |store: &mut Store, rules: &[rules::Rules]| {
        let entries = store.archive(rules).unwrap().into_iter();
        Vec::from_iter(entries.map(|it| (it.look.name.to_string(), it.counts)))
    };
    let (stored, was_ranked) = (shown(store, &[]), store.saved().unwrap().unwrap().ranked);
    let run = Run::load(store).play("reinforce 0 0").save(store).1.run();
    assert_eq!(shown(store, std::slice::from_ref(&*CLASSIC)), stored);
    assert!(was_ranked && store.saved().unwrap().unwrap().ranked);
    let recording = store.recording_in_progress(run).unwrap();
    assert!(matches!(recording.verify(&CLASSIC), Verdict::Verified(_)));
}

#[test]
fn a_haunted_save_from_before_hunger_and_finds_goes_on_with_them() {
    let folder = folder();
    std::fs::copy("tests/fixtures/v1-haunted.db", database(&folder)).unwrap();
    let store = &mut Store::open(folder.path());
    let (game, run_log) = store.load(&HAUNTED).unwrap().unwrap();
    assert_eq!(store.take_notices(), [""; 0]);
    let seen = game.observe();
    assert_eq!((seen.floor, seen.turn, seen.player.unit.hp), (5, 1042, 39));
    let mut items: Vec<_> = seen.player.items.iter().map(|it| (it.id.as_str(), it.count)).collect();
    items.sort();
    let expected = [
        ("cursed_bandage", 2),
        ("cursed_key", 1),
        ("cursed_tanto", 2),
        ("steel_katana", 3),
        ("training_uniform", 2),
    ];
    assert_eq!(items, expected);
    assert_eq!(
        seen.player.get::<HungerView>().map(|it| it.status.clone()),
        Some(None),
        "it begins fed"
    );
    assert!(
        game.view::<Discoveries>().unwrap_or_default().0.iter().all(|it| it.disguise.is_none())
    );

    // An old floor, a new one, and then a save in today's form.
    let run = Run(game, run_log).play("wait, debug floor 4, wait, debug floor 6").save(store);
    let (floor, kinds) =
        (run.0.to_scenario().unwrap(), run.0.view::<Discoveries>().unwrap_or_default().0);
    assert!(kinds.iter().any(|it| floor.contains(&it.item.id)), "{floor}");
    assert_eq!(store.load(&HAUNTED).unwrap().unwrap().0.checksum(), run.0.checksum());
}

#[test]
fn a_haunted_recording_from_before_hunger_and_finds_plays_whole() {
    let (recording, frames) = played("v1-haunted.replay");
    let last = &frames[frames.len() - 1].seen;
    assert_eq!((frames.len(), last.floor, last.turn), (1101, 5, 1042));
    assert_eq!((last.player.items.len(), last.player.get::<HungerView>()), (5, None));
    assert!(matches!(recording.verify(&HAUNTED), Verdict::OtherRules));

    // Its rules are gone, so it is held to itself, and to the save that its run left.
    for (pair, mark) in frames.windows(2).zip(&recording.marks()[1..]) {
        let [before, after] = [&pair[0].seen, &pair[1].seen];
        assert_eq!((mark.turn, mark.floor), (after.turn, after.floor));
        assert!((before.turn..=before.turn + 1).contains(&after.turn));
        let events = pair[1].report.events.iter().rev();
        let mut own =
            events.filter(|it| it.target.as_ref().is_some_and(|it| it.side == Side::Player));
        if let Some(last) = own.find(|it| it.value("max_hp") > 0) {
            assert_eq!(last.value("hp"), i64::from(after.player.unit.hp), "turn {}", after.turn);
        }
    }
    let folder = folder();
    std::fs::copy("tests/fixtures/v1-haunted.db", database(&folder)).unwrap();
    let (game, _) = Store::open(folder.path()).load(&HAUNTED).unwrap().unwrap();
    let saved = game.observe();
    assert_eq!(
        (gist(&saved, &Report::default()), saved.map.rows()),
        (gist(last, &Report::default()), last.map.rows())
    );
}
