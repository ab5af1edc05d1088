//! Making a pack, zipping it, and finding it again for a save.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use zip::write::SimpleFileOptions;

use crate::{lines, run, text};

const MANIFEST: &str = r#"(manifest: (name: "Stout"))"#;
const STOUT: &str = r#"(creatures: {"gojo": Change(parts: (stats: (health: 77)))})"#;

fn plain(path: &Path) -> &str {
    path.to_str().expect("a plain path")
}

fn zip<'a>(path: &Path, files: impl IntoIterator<Item = (String, &'a [u8])>) {
    let mut writer = zip::ZipWriter::new(File::create(path).expect("a writable folder"));
    for (name, bytes) in files {
        writer.start_file(name, SimpleFileOptions::default()).expect("a new name");
        writer.write_all(bytes).expect("room");
    }
    writer.finish().expect("room");
}

fn zip_stout(path: &Path, within: &str) {
    let files = [("manifest.ron", MANIFEST), ("stout.ron", STOUT)];
    zip(path, files.map(|(name, text)| (format!("{within}{name}"), text.as_bytes())));
}

fn said(args: &[&str]) -> (i32, String) {
    let output = run(args, b"");
    (output.status.code().expect("an exit"), [text(&output.stdout), text(&output.stderr)].concat())
}

#[test]
fn a_new_pack_passes_the_check_and_its_tests_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let pack = folder.path().join("my pack");
    assert_eq!(said(&["new-pack", plain(&pack), "--name", "A \"quoted\" name"]).0, 0);
    let (code, found) = said(&["check", plain(&pack)]);
    assert!(code == 0 && !found.contains("warning:"), "{found}");
    for ruleset in ["classic", "haunted"] {
        let tests = pack.join("scenarios");
        let found = said(&["test", plain(&tests), "--content", plain(&pack), "--ruleset", ruleset]);
        assert_eq!(found, (0, "2 passed, 0 failed\n".into()));
    }
    let listed = lines(&["list", "items", "--content", plain(&pack)], b"");
    assert!(listed.iter().any(|it| it["id"] == "lucky_charm" && it["name"] == "Lucky Charm"));
    assert_eq!(said(&["new-pack", plain(&pack)]).0, 2);
    assert!(said(&["list", "itemz"]).1.contains("`items`"));
}

#[test]
fn a_new_pack_for_rogue_passes_the_check_and_its_test() {
    let folder = tempfile::tempdir().unwrap();
    let (pack, tests) = (folder.path().join("hammer"), folder.path().join("hammer/scenarios"));
    assert_eq!(said(&["new-pack", plain(&pack), "--ruleset", "rogue"]).0, 0);
    let (code, found) = said(&["check", plain(&pack)]);
    assert!(code == 0 && !found.contains("warning:"), "{found}");
    let found = said(&["test", plain(&tests), "--content", plain(&pack)]);
    assert_eq!(found, (0, "1 passed, 0 failed\n".into()));
}

#[test]
fn a_zip_plays_however_it_was_wrapped_and_its_faults_bear_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("Stout.ZIP");
    for within in ["", "stout/", "stout-1.0/stout/", "stout\\"] {
        zip_stout(&path, within);
        assert_eq!(
            lines(&["play", "--content", plain(&path)], b"")[0]["player"]["max_hp"],
            77,
            "{within}"
        );
    }
    zip(&path, [("a.ron".into(), &b"(creturs: {})"[..])]);
    let (code, found) = said(&["check", plain(&path)]);
    assert!(code == 1 && found.contains(plain(&path.join("a.ron"))), "{found}");
}

#[test]
fn a_zip_that_is_too_large_broken_or_reaches_outside_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bad.zip");
    let refusal =
        || Some(said(&["check", plain(&path)])).filter(|it| it.0 == 2).expect("a refusal").1;
    let outside = folder.path().join("escaped.ron");
    for name in ["../escaped.ron", "a/../../escaped.ron", "..\\escaped.ron", plain(&outside)] {
        zip(&path, [(name.into(), &b"()"[..])]);
        assert!(refusal().contains("outside") && !outside.exists(), "{name}");
    }
    zip(&path, (0..10_001).map(|it| (format!("{it}/"), &b""[..])));
    assert!(refusal().contains("10000") || refusal().contains("10,000"));
    let megabytes = vec![0; 26 << 20];
    zip(&path, (0..10).map(|it| (format!("{it}.png"), &megabytes[..])));
    assert!(refusal().contains("256"));
    fs::write(&path, "no zip").unwrap();
    assert!(refusal().contains("bad.zip"));
}

#[test]
fn a_pack_for_haunted_needs_no_flag_and_the_wrong_flag_gets_one_error() {
    let folder = tempfile::tempdir().unwrap();
    let text = r#"(fixtures: {"more": (territory: "ward", mark: "clutch", unit: "brood_egg")})"#;
    fs::write(folder.path().join("a.ron"), text).unwrap();
    let pack = plain(folder.path());
    assert!(lines(&["play", "--content", pack], b"")[0]["player"]["food"].is_number());
    let (code, found) = said(&["play", "--content", pack, "--ruleset", "classic"]);
    assert!(
        code == 2 && found.matches("error").count() == 1 && found.contains("haunted"),
        "{found}"
    );
}

#[test]
fn a_save_names_its_packs_and_resuming_finds_them() {
    let folder = tempfile::tempdir().unwrap();
    let (data, pack) = (folder.path().join("data"), folder.path().join("stout.zip"));
    zip_stout(&pack, "");
    let first = lines(&["play", "--data-dir", plain(&data), "--content", plain(&pack)], b"wait");
    let saves = said(&["saves", "--json", "--data-dir", plain(&data)]).1;
    assert!(saves.contains(r#""packs":["Stout"]"#), "{saves}");
    let resume = ["play", "--resume", "--data-dir", plain(&data)];
    assert_eq!(lines(&resume, b"")[0]["player"], first[1]["player"]);

    let moved = folder.path().join("elsewhere.zip");
    fs::rename(&pack, &moved).unwrap();
    assert!(said(&resume).1.contains("the pack `Stout`"));
    fs::create_dir(data.join("mods")).unwrap();
    fs::rename(&moved, data.join("mods/renamed.zip")).unwrap();
    assert_eq!(lines(&resume, b"")[0]["player"], first[1]["player"]);
}
