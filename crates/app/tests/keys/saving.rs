use bevy::prelude::*;
use controls::{Bindings, Preset};
use rules::Setup;
use session::{Intent, Modal, OpeningReinforcement, Palette, Screen, Settings, Vault, remember};
use storage::{Ending, Start, Store};
use tempfile::TempDir;

use crate::game::{Game, empty_room};

/// The main menu of a new launch on a data folder.
pub fn launch(folder: &TempDir) -> Game {
    // The last launch's keeper lets go of the folder in its own time.
    while Store::open(folder.path()).barred().is_some() {
        std::thread::yield_now();
    }
    let mut game = Game::new(&empty_room());
    game.0.world_mut().remove_resource::<session::Run>();
    game.0.insert_resource(Vault::open(folder.path().into()).expect("a thread"));
    remember::<Settings>(&mut game.0, "settings");
    remember::<Bindings>(&mut game.0, "bindings");
    remember::<OpeningReinforcement>(&mut game.0, "opening_reinforcement");
    game.0.world_mut().resource_mut::<NextState<Screen>>().set(Screen::MainMenu);
    game.pass(2);
    game
}

fn begin(game: &mut Game, start: Start) {
    let begun =
        start.begin(&game.0.world().resource::<session::Lobby>().rules).expect("a sound start");
    session::begin_run(game.0.world_mut(), begun, start);
    game.pass(2);
}

#[test]
fn a_run_and_the_settings_outlive_the_launch() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = launch(&folder);
    game.0.world_mut().resource_mut::<Settings>().music = 15;
    game.send(Intent::Start(Setup::default()));
    game.tap(&[KeyCode::Space, KeyCode::ArrowRight]);
    let (seen, log) = (game.run().seen.clone(), game.run().log.clone());
    drop(game);

    let mut game = launch(&folder);
    game.send(Intent::Continue);
    game.pass(1);
    assert_eq!(
        (game.screen(), game.turn(), &game.run().seen, &game.run().log),
        (Screen::Playing, 2, &seen, &log)
    );
    assert_eq!(game.0.world().resource::<Settings>().music, 15);
}

#[test]
fn a_death_is_stored_in_the_frame_that_it_happens() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = launch(&folder);
    let text = r#"(map: ["@a"], player: (hp: 1), units: {'a': (kind: "ronin")})"#.into();
    begin(
        &mut game,
        Start::Scenario { file: String::new(), text, seed: None, name: String::new() },
    );
    game.send(Intent::Wait);
    let mut store = Store::visit(folder.path());
    assert_eq!((store.saved(), store.scores().unwrap()[0].outcome), (Ok(None), Ending::Dead));
    assert_eq!(game.0.world().resource::<Vault>().finished.as_ref().unwrap().number, 1);
}

#[test]
fn a_run_from_the_command_line_leaves_the_save_alone_until_it_is_given_up() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy("../storage/tests/fixtures/v1.db", folder.path().join("cursedrl.db")).unwrap();
    for (answer, saved) in
        [(Intent::Back, "Zoë"), (Intent::Continue, "Zoë"), (Intent::Abandon, "Akira")]
    {
        let mut game = launch(&folder);
        begin(&mut game, Start::Setup(Setup::default()));
        assert_eq!(game.modals(), [Modal::Abandon]);
        game.send(answer);
        game.send(Intent::Wait);
        let keeper = game.0.world().resource::<Vault>().keeper.clone();
        assert_eq!(keeper.ask(Store::saved).unwrap().unwrap().name, saved);
    }
}

#[test]
fn the_first_format_of_the_settings_opens() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy("../storage/tests/fixtures/v1.db", folder.path().join("cursedrl.db")).unwrap();
    let mut game = launch(&folder);
    remember::<guide::HintsSeen>(&mut game.0, "hints_seen");
    let world = game.0.world();
    let (settings, bindings) = (world.resource::<Settings>(), world.resource::<Bindings>());
    assert_eq!(
        (settings.palette, settings.music, bindings.preset),
        (Palette::Deuteranopia, 40, Preset::Laptop)
    );
    assert!(*world.resource::<OpeningReinforcement>() == OpeningReinforcement(5, 3));
    assert!(world.resource::<guide::HintsSeen>().ids.contains("explore"));
}
