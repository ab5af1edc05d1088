use std::fs;

use cursedrl_storage::{Error, Recording, Store, Verdict};
use tempfile::TempDir;

use crate::support::{CLASSIC, Run, backup, database, execute, files_named, folder};

/// A folder with one finished run and one saved.
fn played() -> (TempDir, Run) {
    let folder = folder();
    let store = &mut Store::open(folder.path());
    Run::doomed("Dead").play("wait, wait").save(store);
    let run = Run::named("Alive").save(store).play("wait, wait").save(store);
    (folder, run)
}

#[test]
fn a_damaged_database_is_set_aside_and_the_last_good_copy_takes_its_place() {
    let harms: [fn(&mut Vec<u8>); 6] = [
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes.truncate(bytes.len() - 1),
        |bytes| bytes.truncate(50),
        |bytes| bytes.clear(),
        |bytes| bytes[..16].fill(b'x'),
        |bytes| bytes[4096..].fill(0),
    ];
    for harm in harms {
        let (folder, run) = played();
        let mut bytes = fs::read(database(&folder)).unwrap();
        harm(&mut bytes);
        fs::write(database(&folder), &bytes).unwrap();
        assert_eq!(Store::visit(folder.path()).scores().unwrap().len(), 1);

        let store = &mut Store::open(folder.path());
        assert!(store.take_notices().concat().contains("last good copy"));
        assert_eq!(
            (Run::load(store).0.checksum(), store.scores().unwrap().len()),
            (run.0.checksum(), 1)
        );
        assert_eq!(fs::read(&files_named(folder.path(), "damaged")[0]).unwrap(), bytes);
    }
}

#[test]
fn a_changed_byte_in_the_save_is_noticed() {
    let (folder, run) = played();
    let spoil = "UPDATE saves SET state = CAST(substr(state, 1, 99) || x'00ff' || substr(state, 102) AS BLOB)";
    rusqlite::Connection::open(database(&folder)).unwrap().execute(spoil, []).unwrap();
    let store = &mut Store::open(folder.path());
    assert_eq!((Run::load(store).0.checksum(), store.take_notices().len()), (run.0.checksum(), 1));
}

#[test]
fn with_both_files_damaged_both_are_kept_and_play_goes_on() {
    let (folder, _) = played();
    files_named(folder.path(), ".db")
        .iter()
        .for_each(|file| fs::write(file, "not a database").unwrap());
    let store = &mut Store::open(folder.path());
    assert_eq!((store.saved(), files_named(folder.path(), "damaged").len()), (Ok(None), 2));
    Run::named("Next").save(store);
}

#[test]
fn damaging_the_database_does_not_undo_a_death() {
    let folder = folder();
    let mut store = Store::open(folder.path());
    Run::doomed("").play("wait").save(&mut store).play("wait").save(&mut store);
    let copy = crate::support::folder();
    fs::copy(folder.path().join("cursedrl.db.backup"), copy.path().join("cursedrl.db.backup"))
        .unwrap();
    let store = &mut Store::open(copy.path());
    assert_eq!((store.saved(), store.scores().unwrap().len()), (Ok(None), 1));
}

#[test]
fn damage_in_the_middle_of_a_run_loses_only_part_of_its_recording() {
    let folder = folder();
    let store = &mut Store::open(folder.path());
    let run = Run::doomed("").save(store).play("reinforce 1 0").save(store);
    fs::write(database(&folder), "").unwrap();
    run.play("wait").save(store).play("wait").save(store);
    let mut recording = Recording::read(&store.recording(1).unwrap().unwrap()[..]).unwrap();
    let last = recording.marks().len() - 1;
    assert_eq!(recording.frame(last).unwrap().seen.player.unit.hp, 0);
    assert!(matches!(recording.verify(&CLASSIC), Verdict::OtherRules));
}

#[test]
fn a_database_from_a_newer_version_is_left_untouched() {
    let (folder, mut run) = played();
    rusqlite::Connection::open(database(&folder))
        .unwrap()
        .pragma_update(None, "user_version", 3)
        .unwrap();
    let contents = || {
        files_named(folder.path(), "")
            .iter()
            .map(|file| fs::read(file).unwrap())
            .collect::<Vec<_>>()
    };
    let before = contents();
    let mut store = Store::open(folder.path());
    assert_eq!(store.save(&mut run.1, &run.0), Err(Error::Newer));
    assert_eq!(
        (store.scores(), Store::visit(folder.path()).scores()),
        (Err(Error::Newer), Err(Error::Newer))
    );
    drop(store);
    assert!(before == contents());
}

#[test]
fn a_folder_that_cannot_be_written_is_tried_again() {
    let folder = folder();
    let obstacle = folder.path().join("in the way");
    fs::write(&obstacle, "").unwrap();
    let store = &mut Store::open(&obstacle.join("data"));
    let mut run = Run::doomed("").play("wait");
    assert!(matches!(store.save(&mut run.1, &run.0), Err(Error::Unavailable(_))));
    fs::remove_file(obstacle).unwrap();
    run.play("wait").save(store);
    let recording = Recording::read(&store.recording(1).unwrap().unwrap()[..]).unwrap();
    assert!(matches!(recording.verify(&CLASSIC), Verdict::Verified(_)));
}

#[test]
fn a_changed_score_is_never_accepted() {
    let (folder, _) = played();
    let scores = Store::visit(folder.path()).scores().unwrap();
    execute(&database(&folder), "UPDATE runs SET score = replace(score, 'Dead', 'Eead')");
    for open in [Store::visit, Store::open] {
        let mut store = open(folder.path());
        assert_eq!(store.scores().unwrap(), scores);
        assert!(store.take_notices().concat().ends_with("Nothing was lost."));
    }
}

#[test]
fn a_row_that_is_damaged_in_both_files_is_lost_alone_and_named() {
    let cases = [
        ("UPDATE reels SET lines = x'00'", "Lost: the recording of run 1."),
        ("UPDATE reports SET report = x'00'", "Lost: the report of run 1."),
        ("UPDATE runs SET score = '{}'", "Lost: one run."),
        ("UPDATE loose_lines SET lines = x'ff' WHERE start > 0", "recording of Alive Gojo."),
        ("UPDATE archive SET entry = x'ff' WHERE rowid = 1", "part of the archive's tally."),
    ];
    for (harm, loss) in cases {
        let (folder, run) = played();
        [database, backup].iter().for_each(|file| execute(&file(&folder), harm));
        let mut store = Store::open(folder.path());
        let notices = store.take_notices();
        assert!(notices[0].ends_with(loss), "{notices:?}");
        let is_whole = !harm.contains("reels") && !harm.contains("runs");
        assert_eq!(store.export(1).is_ok(), is_whole, "{harm}");
        assert_eq!(Run::load(&mut store).0.checksum(), run.0.checksum());
        Run::load(&mut store).play("wait").save(&mut store);
        drop(store);
        assert_eq!(Store::open(folder.path()).take_notices(), [""; 0]);
        assert_eq!(files_named(folder.path(), "damaged").len(), 2, "{harm}");
    }
}

#[test]
fn a_save_that_falls_back_to_the_copy_says_to_which_turn() {
    let (folder, killed) = (folder(), folder());
    let store = &mut Store::open(folder.path());
    Run::named("Alive").play("wait").save(store).play("wait, wait").save(store);
    [database, backup].iter().for_each(|file| _ = fs::copy(file(&folder), file(&killed)).unwrap());
    execute(&database(&killed), "UPDATE saves SET state = x'00'");
    let store = &mut Store::open(killed.path());
    assert!(store.take_notices()[0].ends_with("Lost: whatever Alive Gojo did after turn 1."));
    let run = Run::load(store).play("wait").save(store);
    let recording = store.recording_in_progress(run.1.run()).unwrap();
    assert!(matches!(recording.verify(&CLASSIC), Verdict::Verified(_)));
}

/// The first format copied such damage into its copy, and then never saved again.
#[test]
fn a_first_database_with_the_same_damage_in_its_copy_is_mended_once() {
    for (table, column) in [("loose_lines", "lines"), ("archive", "entry")] {
        let folder = folder();
        for file in [database(&folder), backup(&folder)] {
            fs::copy("tests/fixtures/v1.db", &file).unwrap();
            let last = format!("rowid = (SELECT max(rowid) FROM {table})");
            execute(
                &file,
                &format!("UPDATE {table} SET {column} = CAST(x'ff' AS TEXT) WHERE {last}"),
            );
        }
        let store = &mut Store::open(folder.path());
        assert!(store.take_notices()[0].contains("Lost: "));
        Run::load(store).play("wait").save(store);
        Run::doomed("").play("wait, wait").save(store);
        assert_eq!((store.scores().unwrap().len(), store.saves().unwrap().len()), (2, 1));
        assert_eq!(files_named(folder.path(), "damaged").len(), 2);
    }
}
