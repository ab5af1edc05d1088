//! One byte changed anywhere in the database or its copy.

use std::fs;
use std::path::Path;

use cursedrl_storage::{ArchiveEntry, Ending, Recording, RunReport, Saved, Score, Store, Verdict};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use tempfile::TempDir;

use crate::support::{CLASSIC, Run, backup, database, files_named, folder};

/// All that a folder holds.
#[derive(Debug, PartialEq)]
struct Contents {
    saves: Vec<(Saved, Vec<u8>)>,
    finished: Vec<(Score, Option<RunReport>, Option<Vec<u8>>)>,
    archive: Vec<ArchiveEntry>,
    setting: Option<String>,
}

fn contents(store: &mut Store) -> Result<Contents, cursedrl_storage::Error> {
    let (mut saves, mut finished) = (Vec::new(), Vec::new());
    for saved in store.saves()? {
        saves.push((saved.clone(), store.recording_so_far(saved.run)?));
    }
    for score in store.scores()? {
        finished.push((score.clone(), store.report(score.number)?, store.recording(score.number)?));
    }
    Ok(Contents {
        saves,
        finished,
        archive: store.archive(&[])?,
        setting: store.setting("volume")?,
    })
}

/// Two finished runs and two in progress. With `killed`, the copy lacks the last write.
fn young(killed: bool) -> TempDir {
    let (folder, snapshot) = (folder(), folder());
    let store = &mut Store::open(folder.path());
    store.set_setting("volume", "3").expect("a writable folder");
    for name in ["First", "Second"] {
        Run::doomed(name).play("move e").save(store).play("wait").save(store);
    }
    Run::named("Waiting").play("wait").save(store);
    Run::doomed("Doomed").save(store).play("reinforce 1 0").save(store);
    if !killed {
        return folder;
    }
    copy(&folder, &snapshot);
    snapshot
}

fn copy(from: &TempDir, to: &TempDir) {
    for file in [database, backup] {
        fs::copy(file(from), file(to)).expect("a file");
    }
}

fn flip(file: &Path, dice: &mut TestRng) -> String {
    let mut bytes = fs::read(file).expect("a file");
    let mut below = |limit: usize| dice.next_u64() as usize % limit;
    // Most of a young file is empty, and its first page has the header and the tables' definitions.
    let used = Vec::from_iter((0..bytes.len()).filter(|&it| bytes[it] != 0));
    let place = match below(10) {
        0 => below(112),
        1 => 4096 * below(bytes.len() / 4096) + below(16),
        2 => below(4096),
        3 => below(bytes.len()),
        _ => used[below(used.len())],
    };
    let mask = [0x80, 1 << below(8), 1 + below(255) as u8][below(3)];
    bytes[place] ^= mask;
    fs::write(file, bytes).expect("a writable file");
    format!("byte {place} ^ {mask:#04x} of {:?}", file.file_name())
}

fn try_one(folder: &TempDir, expected: &Contents, may_lose: bool, case: &str) {
    let visited = contents(&mut Store::visit(folder.path())).expect(case);
    let mut store = Store::open(folder.path());
    let (found, notices) = (contents(&mut store).expect(case), store.take_notices().concat());
    assert!(visited == found, "{case}");
    assert_eq!(found.finished, expected.finished, "{case}");
    assert!(found == *expected || (may_lose && notices.contains("Lost: ")), "{case}: {notices}");
    assert!(may_lose || !notices.contains("Lost: "), "{case}: {notices}");

    Run::load(&mut store).play("wait").save(&mut store).play("wait").save(&mut store);
    Run::named("Next").play("wait").save(&mut store);
    let after = contents(&mut store).expect(case);
    let names = Vec::from_iter(after.saves.iter().map(|it| it.0.score.name.as_str()));
    assert_eq!((names, after.finished.len()), (vec!["Next", "Waiting"], 3), "{case}");
    assert!(after.finished.iter().all(|it| it.0.outcome == Ending::Dead), "{case}");
    let recording = Recording::read(&store.recording(3).expect(case).expect(case)[..]).expect(case);
    let verified = matches!(recording.verify(&CLASSIC), Verdict::Verified(_));
    assert!(verified || notices.contains("Lost: "), "{case}: {notices}");
    let told = usize::from(!notices.is_empty()) + store.take_notices().len();
    drop(store);

    let set_aside = files_named(folder.path(), "-2").len();
    assert!(set_aside <= 1 && told == set_aside, "{case}: {set_aside} set aside, {notices}");
    // Each file is sound, and has everything without the other.
    for file in [database, backup] {
        let alone = crate::support::folder();
        fs::copy(file(folder), database(&alone)).expect("a file");
        let store = &mut Store::visit(alone.path());
        assert!(contents(store).expect(case) == after && store.take_notices().is_empty(), "{case}");
    }
}

/// `CURSEDRL_FLIPS=2000` makes it the full trial.
#[test]
fn a_changed_byte_loses_nothing_unsaid_and_saving_goes_on() {
    let cases = std::env::var("CURSEDRL_FLIPS").map_or(40, |cases| cases.parse().unwrap());
    let originals = [young(false), young(true)];
    let expected = originals.each_ref().map(|it| contents(&mut Store::visit(it.path())).unwrap());
    let dice = &mut TestRng::from_seed(RngAlgorithm::ChaCha, &[15; 32]);
    for case in 0..cases {
        let (folder, killed, in_copy) = (folder(), case % 4 >= 2, case % 2 == 1 && case % 8 < 4);
        copy(&originals[usize::from(killed)], &folder);
        let file = if in_copy { backup(&folder) } else { database(&folder) };
        let case = format!("case {case}, {}", flip(&file, dice));
        try_one(&folder, &expected[usize::from(killed)], killed && !in_copy, &case);
    }
}
