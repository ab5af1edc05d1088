use std::io::{Read, Write};

use cursedrl_storage::{Recording, Store, Verdict};
use flate2::Compression;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use rules::{Ruleset, Source};

use crate::support::{CLASSIC, Run, folder};

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("memory")
}

/// A run that was saved, taken up again and lost.
fn recorded() -> Vec<u8> {
    let folder = folder();
    let store = &mut Store::open(folder.path());
    Run::doomed("").play("move e").save(store);
    Run::load(store).play("reinforce 0 1, wait, wait").save(store);
    store.recording(1).expect("a sound folder").expect("a finished run")
}

fn edited(from: &str, to: &str) -> Vec<u8> {
    let mut text = String::new();
    MultiGzDecoder::new(&recorded()[..]).read_to_string(&mut text).expect("gzip");
    assert!(text.contains(from));
    gzip(text.replacen(from, to, 1).as_bytes())
}

fn refusal(bytes: &[u8]) -> String {
    Recording::read(bytes).err().expect("a refusal").to_string()
}

#[test]
fn every_frame_is_what_the_player_saw_in_any_order() {
    let folder = folder();
    let store = &mut Store::open(folder.path());
    let mut run = Run::named("");
    let mut seen = vec![run.0.observe()];
    for turn in 0..300 {
        run = run.play(["move e", "reinforce 1 1", "move w", "reinforce 0 0"][turn % 4]);
        seen.push(run.0.observe());
    }
    let run = run.save(store).1.run();
    store.abandon(run).unwrap();
    let mut recording = Recording::read(&store.recording(1).unwrap().unwrap()[..]).unwrap();
    for index in [0, 1, 2, 300, 251, 250, 249, 299, 7, 7] {
        assert_eq!(recording.frame(index).unwrap().seen, seen[index]);
    }
    assert!(recording.frame(301).is_err());
}

#[test]
fn it_is_verified_under_its_rules_and_still_plays_under_others() {
    let mut recording = Recording::read(&recorded()[..]).unwrap();
    assert!(matches!(recording.verify(&CLASSIC), Verdict::Verified(_)));
    let pack = Source::new("pack.ron", b"(birth: (points: 9))");
    let changed = Ruleset::classic().load(vec![vec![pack]]).unwrap();
    assert!(matches!(recording.verify(&changed), Verdict::OtherRules));
    assert_eq!(recording.frame(4).unwrap().seen.cause.unwrap(), "Samurai's Iaijutsu Strike");
}

#[test]
fn a_changed_command_is_found_out() {
    let recording = Recording::read(&edited("reinforce 0 1", "reinforce 1 1")[..]).unwrap();
    assert!(
        matches!(recording.verify(&CLASSIC), Verdict::Diverged(why) if why.contains("checksum"))
    );
}

#[test]
fn wherever_it_is_cut_off_it_says_so() {
    let bytes = recorded();
    for length in (0..bytes.len()).step_by(37).chain(bytes.len() - 10..bytes.len()) {
        assert!(
            refusal(&bytes[..length]).contains("cut off"),
            "{length}: {}",
            refusal(&bytes[..length])
        );
    }
    assert!(refusal(&edited("\"end\"\n", "")).contains("cut off"));
}

#[test]
fn what_is_not_a_recording_of_this_version_is_named() {
    assert!(refusal(b"move e\n").contains("not a CursedRL recording"));
    assert!(refusal(&gzip(b"{}\n")).contains("not a CursedRL recording"));
    assert!(refusal(&edited("\"version\":2", "\"version\":3")).contains("newer version"));
    assert!(refusal(&edited("\"pos\":[1,0]", "\"pos\":[1,900]")).contains("off the map"));
    let mut flipped = recorded();
    let middle = flipped.len() / 2;
    flipped[middle] ^= 1;
    assert!(Recording::read(&flipped[..]).is_err());
}

#[test]
fn it_may_not_expand_past_its_limits() {
    let spaces = vec![b' '; 1 << 20];
    assert!(refusal(&gzip(&spaces).repeat(9000)).contains("limit of 16 MB"));
    let line = gzip(&[b"\"gap\"", &spaces[..], b"\n"].concat());
    assert!(
        refusal(&[edited("\"end\"\n", ""), line.repeat(9000)].concat()).contains("limit of 256 MB")
    );
}
