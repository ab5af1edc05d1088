//! `--language`, and the text files of packs.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::Value;
use tempfile::TempDir;

use crate::checking::{lab, pack};
use crate::{lines, run, start, text};

const FRENCH: &str = "text/fr/messages/rules.ftl";
const ENTERS: &str = "began = { $target } entre déjà.\n";

fn path(pack: &TempDir) -> &str {
    pack.path().to_str().expect("UTF-8")
}

fn opening(more: &[&str]) -> Value {
    lines(&[&["play", "--seed", "1", "--name", "Zoë"], more].concat(), b"").remove(0)
}

fn refusal(args: &[&str]) -> String {
    let output = run(args, b"");
    assert_eq!(output.status.code(), Some(2), "{args:?}");
    text(&output.stderr).into()
}

#[test]
fn a_pack_of_text_rewords_the_log_and_changes_nothing_else() {
    let (french, mut english) = (pack(&[(FRENCH, ENTERS.as_bytes())]), opening(&[]));
    assert_eq!(opening(&["--content", path(&french)]), english);
    assert_eq!(english["unranked"], false);
    english["messages"][0] = "Zoë Gojo entre déjà.".into();
    for tag in ["fr", "FR", "fr_ca"] {
        assert_eq!(opening(&["--content", path(&french), "--language", tag]), english);
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_or_named() {
    let windows = format!("\u{feff}# Début\n{ENTERS}").replace('\n', "\r\n");
    let utf16 = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_be_bytes));
    for bytes in [windows.as_bytes(), &utf16] {
        let french = pack(&[("Text/FR/Messages/Rules.FTL", bytes), ("Text/FR/.#x.ftl", b"?")]);
        let state = opening(&["--content", path(&french), "--language", "fr"]);
        assert_eq!(state["messages"][0], "Zoë Gojo entre déjà.");
    }
    let latin = pack(&[(FRENCH, b"\nbegan = d\xe9j\xe0")]);
    let said = refusal(&["play", "--content", path(&latin), "--language", "fr"]);
    assert!(said.contains("rules.ftl:2:10") && said.contains("save it as UTF-8"), "{said}");
}

#[test]
fn later_packs_and_regions_lie_on_top() {
    let lower =
        pack(&[(FRENCH, b"began = un"), ("text/fr-CA/messages/rules.ftl", b"began = trois")]);
    let upper = pack(&[(FRENCH, b"began = deux")]);
    for (tag, said) in [("fr", "deux"), ("fr-CA", "trois")] {
        let flags = ["--content", path(&lower), "--content", path(&upper), "--language", tag];
        assert_eq!(opening(&flags)["messages"][0], said);
    }
}

#[test]
fn every_command_takes_a_language_and_refuses_an_unknown_one() {
    let french = pack(&[(FRENCH, ENTERS.as_bytes()), ("text/en/launch.ftl", b"")]);
    for command in
        ["play", "floors --seed 1", "saves", "scores", "simulate", "victory", "test x", "replay x"]
    {
        for tag in ["de", "en-GB", "no tag", ""] {
            let flags = ["--content", path(&french), "--language", tag];
            let said = refusal(&Vec::from_iter(command.split(' ').chain(flags)));
            let wanted = format!("unknown language `{tag}`");
            assert!(said.contains(&wanted) && said.contains("en, en-XA, fr"), "{command}: {said}");
        }
    }
    let said = refusal(&["play", "--language", "EN-xa", "--scenario", "nowhere.ron"]);
    assert!(said.contains("ŕééááď nowhere.ron"), "{said}");
}

#[test]
fn check_lists_the_errors_of_every_language_and_what_rewords_nothing() {
    let launch = "not-a-file = { $path }\nnot-a-fiel = x\nunreadable = { own } { $path }\nown = x\n\
        too-many-files = { nobody }";
    let folder = pack(&[
        ("text/de/messages/rules.ftl", b"began = gut\nreloaded = { $open\n"),
        ("text/fr/launch.ftl", launch.as_bytes()),
        ("text/fr/lunch.ftl", b"a = b"),
        ("text/launch.ftl", b"a = b"),
    ]);
    for more in [&[][..], &["--language", "de"]] {
        let (code, said) = lab("check", folder.path(), more);
        assert!(code == 1 && said.ends_with("1 error, 5 warnings\n"), "{said}");
        for part in [
            "rules.ftl:2:",
            "is not given `$path`",
            "`not-a-fiel` rewords nothing",
            "no message `nobody`",
            "lunch.ftl:1:1",
            "named after its language",
        ] {
            assert!(said.contains(part), "{part}: {said}");
        }
    }
}

#[test]
fn exported_text_can_be_edited_and_reloaded_and_a_faulty_file_changes_nothing() {
    let (export, folder) = (pack(&[]), pack(&[]));
    assert_eq!(lab("export-content", export.path(), &[]).0, 0);
    fs::rename(export.path().join("text"), folder.path().join("text")).unwrap();
    let file = folder.path().join("text/en/messages/rules.ftl");
    let english = fs::read_to_string(&file).unwrap();

    let mut lab = start(&["play", "--seed", "1", "--content", path(&folder)]);
    let mut output = BufReader::new(lab.stdout.take().unwrap()).lines();
    let first: Value = serde_json::from_str(&output.next().unwrap().unwrap()).unwrap();
    let mut input = lab.stdin.take().unwrap();
    let mut say = move |line: &str| -> Value {
        writeln!(input, "{line}").unwrap();
        serde_json::from_str(&output.next().unwrap().unwrap()).unwrap()
    };
    fs::write(&file, english.replace("granted", "conjured")).unwrap();
    let state = say("reload");
    assert_eq!((&state["unranked"], &state["checksum"]), (&false.into(), &first["checksum"]));
    fs::write(&file, "broken").unwrap();
    assert!(say("reload")["error"].as_str().unwrap().contains("rules.ftl:1"));
    assert!(say("debug points 2")["messages"].to_string().contains("2 points conjured"));
    drop(say);
    assert!(lab.wait().unwrap().success());
}

#[test]
fn taking_up_an_old_save_in_another_language_leaves_the_same_archive() {
    let archive = |language| {
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("cursedrl.db");
        fs::copy("../../storage/tests/fixtures/v1.db", database).unwrap();
        let args = ["play", "--resume", "--data-dir", path(&folder), "--language", language];
        assert_eq!(lines(&args, b"wait")[1]["saved"], true);
        let rules = [rules::Rules::classic().unwrap()];
        let entries = storage::Store::open(folder.path()).archive(&rules).unwrap().into_iter();
        // A boss's name is put together by the rules, and stays as it was last seen.
        let entries = entries.filter(|it| !it.id.is_empty());
        Vec::from_iter(entries.map(|it| (it.id, it.look.name.to_string(), it.counts)))
    };
    let english = archive("en");
    assert!(english.len() > 10);
    assert_eq!(archive("en-XA"), english);
}
