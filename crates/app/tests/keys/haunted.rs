//! Two rulesets in one window, and the haunted tower's questions.

use bevy::prelude::KeyCode::*;
use rules::{Aim, Command, Pos, Ruleset, Setup, Source};
use session::{Intent, Lobby, Modal, Screen};

use crate::game::{Game, empty_room, walled};
use crate::saving::launch;

impl Game {
    fn offer_haunted(&mut self, pack: &'static str) {
        let packs = vec![vec![Source::new("pack.ron", pack.as_bytes())]];
        let rules = Ruleset::haunted().load(packs).expect("sound content");
        self.0.world_mut().resource_mut::<Lobby>().offer(rules);
    }

    fn ruleset(&self) -> Option<&str> {
        self.run().rules().map(|rules| rules.name())
    }

    fn spawn(&mut self, id: &str, x: i32, y: i32) {
        self.send(Intent::Play(Command::debug_spawn(id, Some(Pos::new(x, y)), None)));
    }
}

#[test]
fn continue_and_try_again_keep_the_ruleset_of_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = launch(&folder);
    game.offer_haunted("()");
    game.send(session::choose_ruleset("haunted"));
    game.send(session::start(Setup::default()));
    game.pause();
    game.send(Intent::Play(Command::new("choose 1")));
    game.pause();
    game.tap(&[Space]);
    drop(game);

    let mut game = launch(&folder);
    game.send(orders::continuing::resume(None));
    game.pause();
    assert_eq!((game.screen(), game.modals()), (Screen::MainMenu, vec![Modal::NOTICE]));
    game.tap(&[Escape]);
    game.offer_haunted("()");
    game.send(orders::continuing::resume(None));
    assert_eq!((game.ruleset(), game.turn()), (Some("haunted"), 1));

    game.send(session::choose_ruleset("classic"));
    game.send(Intent::Play(Command::debug_spawn("samurai", None, None)));
    while !game.run().is_over() {
        game.pause();
        game.tap(&[if game.modals().is_empty() { Space } else { Enter }]);
    }
    game.send(session::restart());
    assert_eq!((game.ruleset(), game.turn()), (Some("haunted"), 0));
    let save_state = game.0.world().resource::<session::SaveState>();
    assert_eq!(save_state.worker.ask(|store| store.scores()).unwrap()[0].ruleset, "haunted");
}

#[test]
fn a_step_into_fire_is_asked_about_and_a_step_out_of_it_is_not() {
    let mut game = Game::under("haunted", &empty_room());
    game.spawn("fire", 2, 1);
    game.tap(&[ArrowRight]);
    assert_eq!((game.turn(), game.modals()), (0, vec![Modal::QUESTION]));
    game.agree();
    game.tap(&[ArrowRight]);
    game.tap(&[ArrowDown]);
    assert!(game.turn() >= 2 && game.modals().is_empty());
}

#[test]
fn a_scene_is_never_answered_by_a_key_that_was_meant_for_something_else() {
    let mut game = Game::under("haunted", &empty_room());
    game.spawn("altar", 2, 1);
    game.tap(&[ArrowRight]);
    game.tap(&[Digit1]);
    game.pass(12);
    game.tap(&[Numpad1, Digit6, Escape]);
    assert_eq!(game.modals(), []);
    game.tap(&[Space]);
    assert_eq!((game.turn(), game.modals()), (1, vec![Modal::PROMPT]));

    let scene = game.run().seen.prompt.clone().expect("it still waits");
    game.pause();
    game.tap(&[[Digit1, Digit2, Digit3, Digit4, Digit5, Digit6][scene.options.len() - 1]]);
    assert_eq!((game.turn(), game.modals(), &game.run().seen.prompt), (1, vec![], &None));
}

#[test]
fn a_large_unit_is_aimed_at_on_any_of_its_tiles() {
    let rows = ["......", "@...a.", "......"];
    let room = walled(&rows, r#"units: {'a': (kind: "hanging_shrine", inert: true)}"#);
    let tiles = Game::under("haunted", &room).run().seen.units[0].covers.clone();
    assert_eq!(tiles.len(), 9);
    for tile in tiles {
        let mut game = Game::under("haunted", &room);
        game.tap(&[Digit1]);
        assert!(matches!(game.aim(), Some(Aim::Tile(_))));
        (0..2).for_each(|_| game.send(Intent::Select(tile)));
        assert_eq!(game.turn(), 1, "{tile}");
    }
}
