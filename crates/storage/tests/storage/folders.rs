//! The folder itself: sharing it, losing it, and a large one.

use std::fs;
use std::time::{Duration, Instant};

use cursedrl_storage::{Error, Recording, SaveWorker, Store, Verdict};
use rules::Command;

use crate::support::{CLASSIC, Run, backup, database, files_named, folder};

#[test]
#[cfg_attr(windows, ignore = "Windows deletes no file that is open")]
fn a_folder_that_is_deleted_during_play_is_made_again() {
    let outer = folder();
    let path = outer.path().join("data");
    let store = &mut Store::open(&path);
    Run::doomed("Earlier").play("wait, wait").save(store);
    let run = Run::doomed("Later").play("wait").save(store);
    fs::remove_dir_all(&path).unwrap();
    run.play("wait").save(store);
    assert!(store.take_notices().concat().contains("Nothing was lost"));
    assert_eq!(Store::open(&path).blocked(), Some(&Error::InUse), "it has a new lock");

    let visitor = &mut Store::visit(&path);
    assert_eq!(visitor.scores().unwrap().len(), 2);
    let recording = Recording::read(&visitor.recording(2).unwrap().unwrap()[..]).unwrap();
    assert!(matches!(recording.verify(&CLASSIC), Verdict::Verified(_)));
}

#[test]
fn a_second_copy_saves_once_the_first_has_closed() {
    let folder = folder();
    let mut first = Store::open(folder.path());
    Run::named("First").save(&mut first);
    let second = SaveWorker::new(Store::open(folder.path())).unwrap();
    let Run(game, run_log) = Run::named("Second");
    second.follow(game, run_log);
    second.played(Command::wait());
    let names = || Vec::from_iter(second.saves().unwrap().into_iter().map(|it| it.score.name));
    assert_eq!((names(), second.failure()), (vec!["Second".into()], Some(Error::InUse)));

    drop(first);
    let deadline = Instant::now() + Duration::from_secs(60);
    while second.failure().is_some() {
        assert!(Instant::now() < deadline, "it never tried again");
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(names(), ["Second", "First"]);
    assert_eq!(Store::visit(folder.path()).saved().unwrap().unwrap().turns, 1);
}

#[test]
fn one_who_only_watches_leaves_the_folder_free_until_they_play() {
    let folder = folder();
    let watcher = &mut Store::borrow(folder.path());
    watcher.set_setting("volume", "3").unwrap();
    assert_eq!((watcher.scores(), watcher.setting("volume")), (Ok(vec![]), Ok(Some("3".into()))));
    Run::named("Player").save(&mut Store::open(folder.path()));
    Run::load(watcher);
    assert_eq!(Store::open(folder.path()).blocked(), Some(&Error::InUse));
}

#[test]
fn damage_to_the_copy_of_a_large_database_is_told_of_and_mended() {
    // The first is in a part that is checked at once, and the second in one that is put off.
    for in_a_reel in [false, true] {
        let folder = folder();
        let mut store = Store::open(folder.path());
        Run::doomed("Large Gojo").play("wait, wait").save(&mut store);
        store.set_setting("ballast", &"7".repeat(9 << 20)).unwrap();
        let reel = store.recording(1).unwrap().unwrap();
        drop(store);
        let mut bytes = fs::read(backup(&folder)).unwrap();
        let sought = if in_a_reel { &reel[..40] } else { b"Large Gojo" };
        let at = bytes.windows(sought.len()).position(|it| it == sought).unwrap();
        bytes[at + 5] ^= 1;
        fs::write(backup(&folder), bytes).unwrap();

        let mut store = Store::open(folder.path());
        Run::doomed("").play("wait, wait").save(&mut store);
        store.finish_checking();
        assert!(store.take_notices().concat().contains("the copy of the database was damaged"));
        drop(store);
        fs::remove_file(database(&folder)).unwrap();
        let store = &mut Store::open(folder.path());
        assert_eq!((store.scores().unwrap().len(), store.recording(1)), (2, Ok(Some(reel))));
    }
}

#[test]
fn an_older_database_put_in_place_does_not_overwrite_the_newer_copy() {
    let folder = folder();
    Run::doomed("Old").play("wait, wait").save(&mut Store::open(folder.path()));
    let older = fs::read(database(&folder)).unwrap();
    Run::doomed("New").play("wait, wait").save(&mut Store::open(folder.path()));
    fs::write(database(&folder), older).unwrap();
    assert!(Store::open(folder.path()).take_notices().concat().contains("held other data"));
    fs::rename(&files_named(folder.path(), ".other-")[0], database(&folder)).unwrap();
    assert_eq!(Store::visit(folder.path()).scores().unwrap().len(), 2);
}

#[test]
fn an_export_never_overwrites_that_of_another_run() {
    let folder = folder();
    for name in ["First", "First", "Second"] {
        let mut store = Store::open(folder.path());
        if name == "Second" || store.scores().unwrap().is_empty() {
            drop(store);
            files_named(folder.path(), ".db").iter().for_each(|it| fs::remove_file(it).unwrap());
            store = Store::open(folder.path());
            Run::doomed(name).play("wait, wait").save(&mut store);
        }
        store.export(1).unwrap();
    }
    let report = |name| fs::read_to_string(folder.path().join("runs").join(name)).unwrap();
    assert!(report("run-1.txt").contains("First") && report("run-1-2.txt").contains("Second"));
    assert_eq!(files_named(&folder.path().join("runs"), "run-").len(), 4);
}
