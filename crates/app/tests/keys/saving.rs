use bevy::prelude::*;
use controls::{Bindings, Preset};
use rules::Setup;
use session::{
    Intent, Modal, OpeningReinforcement, Palette, SaveState, Screen, Settings, remember,
};
use storage::{Ending, Saved, Start, Store};
use tempfile::TempDir;

use crate::game::{Game, empty_room};

/// The main menu of a new launch on a data folder.
pub fn launch(folder: &TempDir) -> Game {
    // The last launch's worker lets go of the folder in its own time.
    while Store::open(folder.path()).blocked().is_some() {
        std::thread::yield_now();
    }
    let mut game = Game::new(&empty_room());
    game.0.world_mut().remove_resource::<session::Run>();
    game.0.insert_resource(SaveState::open(folder.path().into()).expect("a thread"));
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
    game.send(session::start(Setup::default()));
    game.tap(&[KeyCode::Space, KeyCode::ArrowRight]);
    let (seen, log) = (game.run().seen.clone(), game.run().log.clone());
    drop(game);

    let mut game = launch(&folder);
    game.send(orders::continuing::resume(None));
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
    game.agree();
    let mut store = Store::visit(folder.path());
    assert_eq!((store.saved(), store.scores().unwrap()[0].outcome), (Ok(None), Ending::Dead));
    assert_eq!(game.0.world().resource::<SaveState>().finished.as_ref().unwrap().number, 1);
}

fn saves(game: &Game) -> Vec<Saved> {
    game.0.world().resource::<SaveState>().worker.saves().expect("a sound folder")
}

#[test]
fn a_new_run_leaves_the_saved_one_to_be_resumed_or_abandoned() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy("../storage/tests/fixtures/v1.db", folder.path().join("cursedrl.db")).unwrap();
    let mut game = launch(&folder);
    begin(&mut game, Start::Setup(Setup::default()));
    game.send(Intent::Wait);
    let [new, old] = <[Saved; 2]>::try_from(saves(&game)).unwrap();
    assert_eq!((&*new.score.name, &*old.score.name, game.modals()), ("Akira", "Zoë", vec![]));

    game.send(orders::continuing::resume(Some(old.run)));
    assert_eq!((game.run().seen.floor, saves(&game)[0].run), (5, old.run));
    game.send(orders::continuing::resume(Some(new.run)));
    assert_eq!(game.turn(), 1);

    game.send(Intent::Show(Screen::MainMenu));
    game.send(orders::continuing::abandon(new.run));
    game.pause();
    assert_eq!(saves(&game).len(), 2);
    game.send(Intent::Confirm);
    game.send(orders::continuing::resume(None));
    assert_eq!((saves(&game).len(), game.run().seen.floor), (1, 5));
}

#[test]
fn other_content_costs_a_run_its_rank_only_after_a_question_and_is_marked() {
    let folder = tempfile::tempdir().unwrap();
    begin(&mut launch(&folder), Start::Setup(Setup::default()));
    for (answer, ranked) in [(Intent::Back, true), (Intent::Confirm, false)] {
        let mut game = launch(&folder);
        let pack = vec![rules::Source::new("pack.ron", b"(birth: (points: 9))")];
        let rules = rules::Ruleset::classic().load(vec![pack]).unwrap();
        game.0.world_mut().resource_mut::<session::Lobby>().offer(rules);
        game.send(orders::continuing::resume(None));
        assert_eq!(game.modals(), [Modal::QUESTION]);
        game.pause();
        game.send(answer);
        assert_eq!(saves(&game)[0].score.ranked, ranked);
    }
    let mut game = launch(&folder);
    game.send(orders::continuing::resume(None));
    game.send(Intent::Wait);
    assert!(game.turn() == 1 && game.run().seen.unranked);
}

#[test]
fn saving_a_scenario_unranks_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = launch(&folder);
    begin(&mut game, Start::Setup(Setup::default()));
    assert!(saves(&game)[0].score.ranked && !game.run().seen.unranked);
    game.send(dev::save_scenario());
    assert!(!saves(&game)[0].score.ranked && game.run().seen.unranked);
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
