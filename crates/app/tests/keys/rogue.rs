//! The dungeon from the keyboard.

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::KeyCode::{self, *};
use controls::{Bindings, Preset};
use rules::{ItemVerb, Pos};
use session::{Modal, Settings};

use crate::game::Game;

fn dungeon(fields: &str) -> Game {
    Game::under("rogue", &format!(r#"(map: [".....", ".@>..", "....."], {fields})"#))
}

fn shifted(game: &mut Game, key: KeyCode, typed: &str) {
    game.report(ShiftLeft, ButtonState::Pressed);
    game.report_as(key, Key::Character(typed.into()), ButtonState::Pressed);
    game.report(key, ButtonState::Released);
    game.report(ShiftLeft, ButtonState::Released);
    game.pass(1);
}

#[test]
fn the_display_key_changes_the_dungeons_own_choice_and_leaves_the_towers() {
    let mut game = dungeon("");
    let choices = |game: &Game| {
        let settings = game.0.world().resource::<Settings>();
        (settings.terminal_ascii, settings.ascii)
    };
    assert_eq!(choices(&game), (true, false));
    game.tap(&[F4]);
    assert_eq!(choices(&game), (false, false));
}

#[test]
fn the_preset_has_rogues_own_keys() {
    let mut game = dungeon(
        r#"player: (items: ["mace", "potion_of_haste", "scroll_of_sleep", "food_ration", "stick_of_light"], spare: ["spear"])"#,
    );
    game.0.world_mut().resource_mut::<Bindings>().preset = Preset::Rogue;
    game.pass(1);
    let verbs = [
        (KeyQ, "drink"),
        (KeyR, "read"),
        (KeyE, "eat"),
        (KeyZ, "zap"),
        (KeyT, "throw"),
        (KeyD, "drop"),
        (KeyW, "equip"),
    ];
    for (key, verb) in verbs {
        game.tap(&[key]);
        assert_eq!(game.modals(), [Modal::picker(ItemVerb(verb))], "{verb}");
        game.tap(&[Escape]);
    }
    shifted(&mut game, KeyT, "T");
    assert_eq!(game.modals(), [Modal::picker(ItemVerb::UNEQUIP)]);
    game.tap(&[Escape]);
    game.tap(&[KeyS]);
    game.tap(&[KeyN]);
    assert_eq!((game.turn(), game.player().unit.pos), (2, Pos::new(2, 2)));
}

#[test]
fn one_key_searches_until_something_is_found() {
    let mut game = dungeon(r#"secrets: [(is: "rust_trap", at: (0, 0))]"#);
    shifted(&mut game, Digit0, ")");
    game.pause();
    assert!(game.run().seen.map.terrain(Pos::new(0, 0)).is_some_and(|it| it.trap));
    assert!(game.turn() < 15);
}

#[test]
fn the_staircase_leads_up_only_with_the_amulet_and_then_either_way() {
    let floor_after = |amulet: bool, key: &str| {
        let mut game = dungeon(&format!("floor: 5, player: (amulet: {amulet})"));
        game.tap(&[ArrowRight]);
        game.pause();
        game.type_symbol(Key::Character(key.into()));
        if game.modals() == [Modal::QUESTION] {
            game.agree();
        }
        game.run().seen.floor
    };
    let all = [(false, "<"), (false, ">"), (true, "<"), (true, ">")];
    assert_eq!(all.map(|(amulet, key)| floor_after(amulet, key)), [5, 6, 4, 6]);
}

#[test]
fn the_turns_of_a_sleeper_pass_by_themselves() {
    let mut game = dungeon(r#"player: (statuses: {"slumbering": 3})"#);
    game.pass(240);
    assert_eq!((game.turn(), game.player().unit.statuses.len()), (3, 0));
}
