//! The viewer of recordings.

use std::io::{Read, Write};

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use flate2::read::MultiGzDecoder;
use flate2::write::GzEncoder;
use rules::Command;
use session::{Arrived, Inspection, Intent, Lobby, Modal, Played, SaveState, Screen};
use storage::Recording;
use viewer::{Transport, Viewer};

use crate::game::{Game, empty_room};

/// Five floors of a run.
const FROZEN: &[u8] = include_bytes!("../../../storage/tests/fixtures/v1.replay");

impl Game {
    /// Paused at the start of a recording.
    fn watching(bytes: &[u8]) -> Self {
        let mut game = Self::new(&empty_room());
        game.watch(bytes);
        game
    }

    fn watch(&mut self, bytes: &[u8]) {
        viewer::watch(self.0.world_mut(), Recording::read(bytes).expect("a whole recording"));
        self.pass(1);
        self.tap(&[Space]);
    }

    /// A new run that is being saved in this folder.
    fn saving(folder: &tempfile::TempDir) -> Self {
        let mut game = Self::new(&empty_room());
        game.0.insert_resource(SaveState::open(folder.path().into()).expect("a thread"));
        game.start_another();
        game
    }

    fn start_another(&mut self) {
        self.send(session::start(self.0.world().resource::<Lobby>().setup.clone()));
    }

    fn viewer(&self) -> &Viewer {
        self.0.world().resource()
    }

    fn seek(&mut self, frame: usize) {
        self.send(Intent::from(Transport::Seek(frame)));
    }

    fn log(&self) -> Vec<String> {
        self.run().log.iter().map(ToString::to_string).collect()
    }

    /// How many messages of a kind are written during something.
    fn count<M: Message>(&mut self, act: impl FnOnce(&mut Self)) -> usize {
        let mut cursor = self.0.world().resource::<Messages<M>>().get_cursor_current();
        act(self);
        let messages = self.0.world().resource();
        cursor.missed_messages(messages) + cursor.read(messages).count()
    }
}

#[test]
fn the_keys_step_and_change_floors() {
    let mut game = Game::watching(FROZEN);
    game.tap(&[ArrowRight, ArrowRight, ArrowRight, ArrowLeft]);
    assert_eq!(game.viewer().frame(), 2);
    assert_eq!(game.count::<Arrived>(|game| game.tap(&[PageDown])), 1);
    assert_eq!(
        (game.run().seen.floor, game.viewer().frame()),
        (2, game.viewer().chapters[1].frame)
    );
    assert_eq!(game.count::<Arrived>(|game| game.tap(&[ArrowLeft])), 1);
    assert_eq!(game.run().seen.floor, 1);
    game.tap(&[End, PageUp, PageUp]);
    assert_eq!(game.viewer().frame(), game.viewer().chapters[3].frame);
    game.tap(&[Home]);
    assert_eq!(game.turn(), 0);
}

#[test]
fn it_plays_at_its_speed_and_sleeps_when_paused() {
    let mut game = Game::watching(FROZEN);
    game.tap(&[ArrowDown, Space]);
    game.pass(41);
    assert_eq!((game.viewer().speed(), game.viewer().frame()), (4, 8));
    game.hold(Space, 30);
    // Any key, even as it is let go, is followed by a few frames.
    game.pass(3);
    assert_eq!(game.count::<RequestRedraw>(|game| game.pass(5)), 0);
    assert_eq!(game.viewer().frame(), 8);
}

#[test]
fn a_rush_drops_most_effects_but_no_message_and_stops_at_the_end() {
    let mut game = Game::watching(FROZEN);
    game.tap(&[ArrowUp; 9]);
    let effects = game.count::<Played>(|game| {
        game.tap(&[Space]);
        game.pass(100);
    });
    assert!((1..=12).contains(&effects), "{effects}");
    assert_eq!(game.viewer().frame(), game.viewer().last_frame());
    assert!(!game.viewer().is_playing());
    assert_eq!(game.screen(), Screen::Playing);

    let mut recording = Recording::read(FROZEN).unwrap();
    let frames = (0..recording.marks().len()).map(|index| recording.frame(index).unwrap());
    let told: Vec<_> = frames.flat_map(|it| it.report.messages).map(|it| it.to_string()).collect();
    assert!(game.log().len() > 100 && told.ends_with(&game.log()));
}

#[test]
fn a_jump_either_way_shows_the_messages_that_led_up_to_it() {
    let mut game = Game::watching(FROZEN);
    game.tap(&[ArrowRight; 150]);
    let (log, seen) = (game.log(), game.run().seen.clone());
    for detour in [900, 3] {
        game.seek(detour);
        assert_ne!(game.log(), log);
        assert_eq!(game.count::<Arrived>(|game| game.seek(150)), 1);
        assert_eq!(game.log(), log);
        assert!(game.run().seen == seen);
    }
}

#[test]
fn nothing_can_be_done_in_a_recording_but_to_look() {
    let mut game = Game::watching(FROZEN);
    let seen = game.run().seen.clone();
    game.tap(&[KeyO, KeyZ, KeyF, KeyG, KeyE, KeyR, Digit1, BracketRight, Backquote]);
    game.send(Intent::Play(Command::wait()));
    game.send(Intent::Show(Screen::GameOver));
    game.send(Intent::Select(seen.player.unit.pos));
    game.send(Intent::Select(seen.player.unit.pos));
    assert!(game.run().seen == seen && game.modals().is_empty());
    assert_eq!(game.0.world().resource::<Inspection>().0, Some(seen.player.unit.pos));
    game.tap(&[KeyC]);
    assert_eq!(game.modals(), [features::advancement::PANEL]);
    game.tap(&[Escape, Escape]);
    game.pass(2);
    assert!(game.run().is_recorded() && game.screen() == Screen::Playing);
}

#[test]
fn a_damaged_frame_stops_playback_with_its_message() {
    let mut text = String::new();
    MultiGzDecoder::new(FROZEN).read_to_string(&mut text).unwrap();
    let (at, found) = text.match_indices(r#""report":{"events":["#).nth(5).unwrap();
    text.insert_str(at + found.len(), "7,");
    let mut bytes = GzEncoder::new(Vec::new(), default());
    bytes.write_all(text.replace("[7,]", "[7]").as_bytes()).unwrap();

    let mut game = Game::watching(&bytes.finish().unwrap());
    game.tap(&[Space]);
    game.pass(40);
    assert_eq!((game.viewer().frame(), game.viewer().is_playing()), (4, false));
    assert!(game.log().last().unwrap().contains("damaged"));
    game.tap(&[PageDown, PageDown]);
    game.seek(1000);
    assert_eq!((game.viewer().frame(), &game.viewer().fault), (1000, &None));
}

#[test]
fn leaving_returns_to_a_run_that_is_still_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::saving(&folder);
    game.tap(&[Space]);
    let worker = &game.0.world().resource::<SaveState>().worker;
    worker.abandon(worker.saves().unwrap()[0].run).unwrap();
    game.start_another();
    game.tap(&[Space]);
    game.tap(&[Space]);
    game.0.world().resource::<SaveState>().worker.flush();
    game.send(Intent::Show(Screen::MainMenu));
    game.send(Intent::Open(Modal::MANUAL));

    game.send(viewer::watch_stored(1));
    game.pass(40);
    assert_eq!((game.screen(), game.turn(), game.modals()), (Screen::Playing, 1, vec![]));
    game.tap(&[Escape]);
    game.pass(1);
    assert_eq!((game.screen(), game.modals()), (Screen::MainMenu, vec![Modal::MANUAL]));

    game.send(orders::continuing::resume(None));
    game.send(Intent::Wait);
    let worker = &game.0.world().resource::<SaveState>().worker;
    worker.flush();
    assert_eq!(worker.ask(|store| store.saved()).unwrap().unwrap().turns, 3);
}

#[test]
fn a_run_without_a_recording_gets_a_notice() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::saving(&folder);
    game.send(viewer::watch_stored(9));
    game.pass(1);
    assert_eq!(game.modals(), [Modal::NOTICE]);
    assert!(!game.run().is_recorded());
}

#[test]
fn a_bot_plays_on_pauses_and_steps_and_nothing_of_it_is_stored() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::saving(&folder);
    game.tap(&[Space]);
    game.send(Intent::Show(Screen::MainMenu));
    let rules = &game.0.world().resource::<Lobby>().rules;
    let setup = bot::character(bot::Skill::Naive, &rules.catalog(), "gojo", rules::Seed(7));
    let mut unwatched = rules::Game::new(rules, &setup).unwrap();
    let expected = bot::play(&mut unwatched, bot::Skill::Naive, None, |_, _, _| ());

    viewer::watch_bot(game.0.world_mut(), bot::Skill::Naive, storage::Start::Setup(setup));
    game.pass(30);
    game.tap(&[Space]);
    let paused_at = game.viewer().frame();
    game.tap(&[ArrowRight, ArrowLeft, Home, End, PageUp]);
    game.pass(20);
    assert!(paused_at > 0 && game.viewer().frame() == paused_at + 1);

    while game.viewer().frame() < game.viewer().last_frame() {
        game.tap(&[PageDown]);
    }
    assert!(game.run().seen == expected.last && !game.viewer().is_playing());
    game.pass(40);
    assert_eq!(game.screen(), Screen::Playing);
    game.tap(&[Space]);
    game.pass(1);
    assert_eq!((game.turn(), game.viewer().is_playing()), (0, true));

    game.tap(&[Escape]);
    game.pass(1);
    assert_eq!((game.screen(), game.turn()), (Screen::MainMenu, 1));
    let save_state = game.0.world().resource::<SaveState>();
    save_state.worker.flush();
    assert_eq!(save_state.worker.ask(|store| store.saved()).unwrap().unwrap().turns, 1);
    assert!(save_state.finished.is_none());
}

#[test]
fn a_bot_takes_reloaded_content_and_stops_when_its_fight_is_won() {
    let mut game = Game::new(&empty_room());
    let text = crate::game::walled(&["@.a"], &format!("units: {{'a': {}}}", crate::game::DUMMY));
    let start = storage::Start::Scenario { file: default(), text, seed: None, name: default() };
    viewer::watch_bot(game.0.world_mut(), bot::Skill::Naive, start);
    game.pass(1);

    let edit = br#"(creatures: {"ronin": (look: (name: "Drifter"))})"#;
    let pack = vec![rules::Source::new("edit.ron", &edit[..])];
    let rules = rules::Ruleset::classic().load(vec![pack]).unwrap();
    game.0.world_mut().resource_mut::<Lobby>().rules = rules;
    game.pass(1);
    assert_eq!(game.run().seen.units[0].look.name, "Drifter");

    game.pass(100);
    assert!(!game.viewer().is_playing() && game.viewer().ending == "No enemy is left");
}
