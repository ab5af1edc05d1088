//! The watcher and the reloads behind it, and placing things from the debug menu.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::prelude::KeyCode::{ArrowRight, Enter, Escape, Space};
use bevy::prelude::*;
use dev::{Placing, Watched};
use launch::Origin;
use rules::{Pos, Rules, Ruleset, Setup};
use session::{Faults, FilesChanged, Folders, Intent, Lobby, Run, SaveState};
use tempfile::TempDir;

use crate::game::{Game, empty_room};

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().expect("a folder"))
        .and_then(|()| fs::write(path, text))
        .expect("a writable folder");
}

fn dummy(health: i32) -> String {
    format!(
        r##"(creatures: {{"dummy": (look: (name: "Dummy", glyph: 'D', colour: "#ffffff", description: ""),
            classification: "", faction: "tower", parts: (stats: (health: {health})))}})"##
    )
}

/// A folder with a copy of the checkout's content, and an empty pack.
fn bench() -> (TempDir, Origin) {
    let folder = tempfile::tempdir().expect("a temporary folder");
    for source in Rules::classic().expect("sound content").sources().iter().flatten() {
        write(&folder.path().join(source.name()), &source.text().expect("text"));
    }
    let (checkout, pack) = (folder.path().join("assets"), folder.path().join("pack"));
    fs::create_dir(&pack).expect("a writable folder");
    (folder, Origin { ruleset: Ruleset::classic(), checkout: Some(checkout), packs: vec![pack] })
}

#[derive(Resource, Default)]
struct Heard(Vec<PathBuf>);

fn launch(folder: &TempDir, origin: &Origin) -> Game {
    let data = folder.path().join("data");
    let (watched, rules) = Watched::open(origin.clone(), &data).expect("some content");
    let hear = |mut changes: MessageReader<FilesChanged>, mut heard: ResMut<Heard>| {
        heard.0.extend(changes.read().flat_map(|change| change.paths.clone()));
    };
    let mut app = App::new();
    app.insert_resource(Folders(origin.checkout.iter().chain(&origin.packs).cloned().collect()))
        .insert_resource(Run::new(rules::Game::new(&rules, &Setup::default()).expect("a setup")))
        .insert_resource(Lobby::new(rules, default()))
        .insert_resource(SaveState::open(data).expect("a thread"))
        .insert_resource(watched)
        .init_resource::<Heard>()
        .add_systems(Update, hear);
    Game::around(app)
}

impl Game {
    #[track_caller]
    fn pass_until(&mut self, done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !done(self) {
            assert!(Instant::now() < deadline, "it never came: {}", self.faults());
            std::thread::sleep(Duration::from_millis(20));
            self.pass(1);
        }
    }

    fn faults(&self) -> String {
        self.0.world().resource::<Faults>().iter().map(|it| it.to_string()).collect()
    }

    fn offers_dummy(&self) -> bool {
        self.0.world().resource::<Lobby>().rules.spawnables().iter().any(|it| it.id == "dummy")
    }

    fn dummy_health(&self) -> i32 {
        self.run().seen.units[0].max_hp
    }
}

#[test]
fn new_files_new_folders_and_a_replaced_folder_are_noticed_and_backups_are_not() {
    let (folder, origin) = bench();
    let (mut game, pack) = (launch(&folder, &origin), &origin.packs[0]);
    for backup in [".#a.ron", "a.ron~", "#a.ron#", ".a.ron.swp", ".git/index"] {
        write(&pack.join(backup), "not content");
    }
    write(&pack.join("new/deep/a.RON"), &dummy(20));
    game.pass_until(Game::offers_dummy);
    let heard = &game.0.world().resource::<Heard>().0;
    assert!(heard.iter().all(|path| *path == pack.join("new/deep/a.RON")), "{heard:?}");
    game.send(Intent::Play(rules::Command::debug_spawn("dummy", None, None)));

    write(&folder.path().join("next/b.ron"), &dummy(30));
    fs::rename(pack, folder.path().join("old")).unwrap();
    game.pass_until(|game| game.faults().contains("cannot read"));
    fs::rename(folder.path().join("next"), pack).unwrap();
    game.pass_until(|game| game.dummy_health() == 30);
    write(&pack.join("b.ron"), &dummy(40));
    game.pass_until(|game| game.dummy_health() == 40 && game.faults().is_empty());
}

#[test]
fn a_run_keeps_what_a_deleted_file_held_and_a_new_run_does_not() {
    let (folder, origin) = bench();
    let file = folder.path().join("assets/content/classic/dummy.ron");
    write(&file, &dummy(20));
    let mut game = launch(&folder, &origin);
    game.send(Intent::Play(rules::Command::debug_spawn("dummy", None, None)));
    fs::remove_file(file).unwrap();
    game.pass_until(|game| game.faults().contains("`dummy`"));
    game.tap(&[Space]);
    assert_eq!((game.turn(), game.dummy_health(), game.offers_dummy()), (1, 20, false));
    game.send(session::start(default()));
    game.pass_until(|game| game.faults().is_empty());
}

#[test]
fn a_broken_checkout_opens_with_its_faults_and_a_broken_pack_does_not_open() {
    let (folder, origin) = bench();
    let file = folder.path().join("assets/content/classic/dummy.ron");
    write(&file, "(creatures: {");
    let mut game = launch(&folder, &origin);
    assert!(game.faults().starts_with("assets"), "{}", game.faults());
    write(&file, &dummy(20));
    game.pass_until(|game| game.faults().is_empty() && game.offers_dummy());

    // This pack fits no content but the last good one.
    game.0.world().resource::<SaveState>().worker.flush();
    write(&origin.packs[0].join("a.ron"), r#"(spawns: {"dummies": (kinds: ["dummy"], times: 1)})"#);
    write(&file, "(creatures: {");
    let data = folder.path().join("data");
    let (watched, rules) = Watched::open(origin.clone(), &data).unwrap();
    assert!(!watched.problems.is_empty() && rules.spawnables().iter().any(|it| it.id == "dummy"));

    write(&origin.packs[0].join("a.ron"), "(");
    assert!(Watched::open(origin, &data).is_err());
}

#[test]
fn placing_spawns_on_each_chosen_tile_until_escape() {
    let mut game = Game::new(&empty_room());
    game.send(Intent::from(Placing { id: "ronin".into(), name: default(), power: None }));
    game.send(Intent::Select(Pos::new(4, 2)));
    game.tap(&[ArrowRight, ArrowRight, Enter, Escape]);
    game.send(Intent::Select(Pos::new(2, 2)));
    let places: Vec<_> = game.run().seen.units.iter().map(|unit| unit.pos).collect();
    assert_eq!(places, [Pos::new(4, 2), Pos::new(3, 1)]);
    assert_eq!((game.turn(), game.modals()), (0, vec![]));
}

/// The other tests share the present language, so this rewords a file that they do not use.
#[test]
fn edited_text_arrives_without_unranking_the_run_and_a_faulty_file_keeps_the_last() {
    static FRUIT: rules::TextFile = rules::TextFile::new("fruit", "fruit = plum");
    let fruit = || FRUIT.word("fruit", |_| 0.into());
    let (folder, origin) = bench();
    let (mut game, file) =
        (launch(&folder, &origin), folder.path().join("assets/text/en/fruit.ftl"));
    write(&file, "fruit = lime");
    game.pass_until(|_| fruit() == "lime");
    write(&file, "fruit = pear\nbroken");
    game.pass_until(|game| game.faults().contains("fruit.ftl:2"));
    assert_eq!(fruit(), "lime");
    write(&file, "fruit = pear");
    game.pass_until(|game| fruit() == "pear" && game.faults().is_empty());
    assert!(!game.run().seen.unranked);
}
