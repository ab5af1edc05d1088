//! `check` and `export-content`.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::{lines, run, text};

const OGRE: &str =
    "(creatures: {\n\t\"ogre\": (inherits: \"ronin\", parts: (stats: (health: 77))),\n})\n";

pub fn pack(files: &[(&str, &[u8])]) -> TempDir {
    let folder = tempdir().expect("a folder");
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().expect("a parent")).expect("a folder");
        fs::write(path, bytes).expect("a file");
    }
    folder
}

pub fn lab(command: &str, folder: &Path, more: &[&str]) -> (i32, String) {
    let output = run(&[&[command, folder.to_str().expect("UTF-8")], more].concat(), b"");
    (output.status.code().expect("an exit"), [text(&output.stderr), text(&output.stdout)].concat())
}

fn clean(files: &str) -> (i32, String) {
    (0, format!("{files}, 0 errors, 0 warnings\n"))
}

#[test]
fn the_games_own_assets_pass() {
    for folder in ["../../../assets", "../../../assets/content"] {
        let (code, said) = lab("check", Path::new(folder), &[]);
        assert!(code == 0 && said.ends_with(" 0 errors, 0 warnings\n"), "{said}");
    }
}

#[test]
fn a_wrong_pack_is_shown_its_line_by_check_and_by_play() {
    let folder = pack(&[("ogre.ron", OGRE.replace("health", "helth").as_bytes())]);
    let checked = lab("check", folder.path(), &[]);
    let played = run(&["play", "--content", folder.path().to_str().unwrap()], b"");
    assert_eq!((checked.0, played.status.code()), (1, Some(2)));
    for said in [&checked.1, text(&played.stderr)] {
        assert!(said.starts_with("error: unknown field `helth`\n"), "{said}");
        for piece in ["ogre.ron:2:46", "(helth: 77)", " ^^^^^\n", "help: did you mean `health`?"] {
            assert!(said.contains(piece), "{said}");
        }
    }
    assert_eq!(lab("check", &folder.path().join("nowhere"), &[]).0, 2);
}

#[test]
fn a_pack_is_checked_for_the_ruleset_that_it_fits() {
    let sound = pack(&[("keen.ron", b"(kurotsume: (still_for: 2))")]);
    let (code, said) = lab("check", sound.path(), &[]);
    assert!(code == 0 && said.contains("`--ruleset haunted`"), "{said}");
    assert_eq!(lab("check", sound.path(), &["--ruleset", "classic"]).0, 1);

    let wrong = pack(&[("keen.ron", b"(kurotsume: (stil_for: 2), passenger: (defeats: 3))")]);
    let (code, said) = lab("check", wrong.path(), &[]);
    assert!(code == 1 && said.contains("did you mean `still_for`?"), "{said}");
}

#[test]
fn backups_and_empty_files_are_passed_over() {
    let litter = [
        "x.ron~",
        "#x.ron#",
        ".#x.ron",
        "x.ron.bak",
        ".x.ron.swp",
        "x~.ron",
        "x.bak.ron",
        ".git/x.ron",
    ];
    let mut files: Vec<(&str, &[u8])> = litter.map(|name| (name, &b"(((("[..])).into();
    files.extend([
        ("démons/Ogré.RON", OGRE.as_bytes()),
        ("empty.ron", b""),
        ("notes.ron", b"// later"),
    ]);
    assert_eq!(lab("check", pack(&files).path(), &[]), clean("3 content files"));
}

#[test]
fn a_presentation_file_is_content_only_if_it_holds_nothing_else() {
    let hints = pack(&[("hints.ron", b"(hints: {})")]);
    assert_eq!(lab("check", hints.path(), &[]), clean("0 content files"));
    let misnamed = pack(&[("effects.ron", OGRE.as_bytes())]);
    assert_eq!(lab("check", misnamed.path(), &[]), clean("1 content file"));
}

#[test]
fn a_pack_may_build_on_another() {
    let below = pack(&[("ogre.ron", OGRE.as_bytes())]);
    let above = pack(&[("king.ron", br#"(creatures: {"king": (inherits: "ogre")})"#)]);
    assert_eq!(lab("check", above.path(), &[]).0, 1);
    assert_eq!(lab("check", above.path(), &["--content", below.path().to_str().unwrap()]).0, 0);
}

#[test]
fn missing_art_only_warns() {
    let own_art = OGRE.replace("parts", "look: (art: \"ogre\"), parts");
    let (code, said) = lab("check", pack(&[("ogre.ron", own_art.as_bytes())]).path(), &[]);
    assert!(code == 0 && said.starts_with("warning: there is no picture `ogre`"), "{said}");

    let picture = fs::read("../../../assets/sprites/ronin.png").unwrap();
    let with_picture = |text: &str| {
        lab(
            "check",
            pack(&[("ogre.ron", text.as_bytes()), ("sprites/ogre.png", &picture)]).path(),
            &[],
        )
    };
    assert_eq!(with_picture(&own_art), clean("1 content file"));
    assert!(with_picture(OGRE).1.contains("add `art: \"ogre\"`"));
}

#[cfg(unix)]
#[test]
fn a_loop_of_links_or_a_socket_is_refused() {
    let folder = pack(&[]);
    let socket = folder.path().join("odd.ron");
    let _listener = std::os::unix::net::UnixListener::bind(&socket).unwrap();
    let (code, said) = lab("check", folder.path(), &[]);
    assert!(code == 2 && said.contains("not a file"), "{said}");
    fs::remove_file(socket).unwrap();
    for name in ["a", "b"] {
        std::os::unix::fs::symlink(".", folder.path().join(name)).unwrap();
    }
    let (code, said) = lab("check", folder.path(), &[]);
    assert!(code == 2 && said.contains("more than 16 deep"), "{said}");
}

#[test]
fn an_export_passes_plays_the_same_and_is_not_overwritten() {
    let folder = pack(&[]);
    let export = |more: &[&str]| lab("export-content", folder.path(), more);
    assert_eq!((export(&[]).0, export(&[]).0), (0, 0));
    assert!(lab("check", folder.path(), &[]).1.ends_with(" 0 errors, 0 warnings\n"));
    let play = |more: &[&str]| {
        lines(
            &[&["play", "--seed", "3", "--reveal"], more].concat(),
            "explore\n".repeat(8).as_bytes(),
        )
    };
    let content = ["--content", folder.path().to_str().unwrap()];
    assert_eq!(play(&content), play(&[]));

    let tower = folder.path().join("classic/tower.ron");
    let old = fs::read_to_string(&tower).unwrap();
    let edited: Vec<&str> = old.lines().filter(|line| !line.contains("\"insect_bite\"")).collect();
    fs::write(&tower, edited.join("\n")).unwrap();
    assert!(lab("check", folder.path(), &[]).1.contains("the field `kinds` is missing"));
    let (code, said) = export(&[]);
    assert!(code == 2 && said.contains("tower.ron"), "{said}");
    assert_eq!(fs::read_to_string(&tower).unwrap(), edited.join("\n"));
    assert_eq!(export(&["--force"]).0, 0);
    assert_eq!(fs::read_to_string(&tower).unwrap(), old);
}
