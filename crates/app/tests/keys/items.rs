//! Picking, using, aiming and devouring items by key.

use bevy::prelude::KeyCode::*;
use controls::{Bindings, Device};
use rules::{Aim, Direction, Pos};
use session::{Intent, Modal};

use crate::game::{DUMMY, Game, walled};

/// With these items, all known, and a Ronin four tiles to the east.
fn holding(items: &[&str]) -> Game {
    let fields =
        format!("player: (spare: {items:?}, identified: {items:?}), units: {{'a': {DUMMY}}}");
    Game::under("haunted", &walled(&["@...a.", "......", "......"], &fields))
}

fn alone(fields: &str) -> Game {
    Game::under("haunted", &walled(&["@..."], fields))
}

impl Game {
    /// A picker's letters count from the frame in which it shows.
    fn tap_each(&mut self, keys: &[bevy::prelude::KeyCode]) {
        keys.iter().for_each(|&key| self.tap(&[key]));
    }

    fn pack(&self) -> Vec<&str> {
        self.player().items.iter().map(|item| item.id.as_str()).collect()
    }
}

#[test]
fn a_picker_offers_only_what_fits_and_a_letter_takes_it() {
    let mut game = holding(&["rice_ball", "fury_elixir", "frost_staff", "spirit_elixir"]);
    game.tap_each(&[Digit6, KeyC]);
    assert_eq!((game.turn(), game.modals()), (0, vec![Modal::picker(consumables::DRINK)]));
    game.tap(&[KeyA]);
    assert_eq!((game.turn(), game.modals()), (1, vec![]));
    assert_eq!(game.pack(), ["rice_ball", "frost_staff", "spirit_elixir"]);
}

#[test]
fn a_key_pressed_twice_uses_nothing_and_with_nothing_that_fits_it_says_so() {
    let mut game = holding(&["fury_elixir"]);
    game.tap_each(&[Digit6, Digit6, Digit7]);
    assert_eq!((game.turn(), game.modals()), (0, vec![]));
    assert_eq!(game.run().log.back().unwrap().to_string(), "You have nothing to read.");
}

#[test]
fn a_staff_starts_toward_the_enemy_and_its_own_key_fires() {
    let mut game = holding(&["lightning_staff"]);
    game.tap_each(&[Digit8, KeyA]);
    assert_eq!(game.aim(), Some(Aim::Direction(Direction::East)));
    game.tap(&[Digit8]);
    assert_eq!((game.turn(), game.player().items[0].uses), (1, Some(3)));
    assert!(game.run().seen.enemies().all(|it| it.hp < it.max_hp));
}

#[test]
fn a_throw_starts_on_the_enemy_and_can_be_moved_to_any_tile_in_sight() {
    let mut game = holding(&["cursed_kunai"]);
    game.tap_each(&[Digit9, KeyA]);
    assert_eq!(game.aim(), Some(Aim::Tile(Pos::new(5, 1))));
    game.tap(&[ArrowDown, ArrowLeft]);
    assert_eq!(game.aim(), Some(Aim::Tile(Pos::new(4, 2))));
    game.tap(&[Tab]);
    assert_eq!(game.aim(), Some(Aim::Tile(Pos::new(5, 1))));
    (0..2).for_each(|_| game.send(Intent::Select(Pos::new(2, 3))));
    assert_eq!((game.turn(), game.run().seen.things[0].pos), (1, Pos::new(2, 3)));
}

#[test]
fn a_throw_that_would_splash_the_player_is_asked_about() {
    let mut game = holding(&["frost_elixir"]);
    game.tap_each(&[Digit9, KeyA]);
    (0..2).for_each(|_| game.send(Intent::Select(Pos::new(2, 1))));
    assert_eq!((game.turn(), game.modals()), (0, vec![Modal::QUESTION]));
    game.tap(&[Escape]);
    assert_eq!(game.pack(), ["frost_elixir"]);
}

#[test]
fn naming_asks_what_to_identify_and_what_is_left_keeps() {
    let spare = r#"spare: ["naming_talisman", "hush_ring", "fury_elixir"]"#;
    let mut game = alone(&format!(r#"player: ({spare}, identified: ["naming_talisman"])"#));
    game.tap_each(&[Digit7, KeyA]);
    assert_eq!(game.modals(), [Modal::picker(identification::IDENTIFY)]);
    game.pause();
    game.tap_each(&[KeyB, Space, NumpadMultiply, KeyA]);
    assert_eq!((game.turn(), game.pack()), (2, vec!["hush_ring", "fury_elixir"]));
}

#[test]
fn confirm_takes_up_what_was_dropped_and_has_jogo_devour() {
    let mut game = holding(&["steel_katana"]);
    game.tap_each(&[Delete, KeyA]);
    assert_eq!(game.pack(), [""; 0]);
    game.tap(&[Enter]);
    assert_eq!((game.turn(), game.pack()), (0, vec!["steel_katana"]));

    let mut game = alone(r#"player: (clan: "jogo"), drops: [(item: "steel_katana", at: (2, 1))]"#);
    game.tap(&[ArrowRight, Enter]);
    assert_eq!((game.turn(), game.run().seen.things.len()), (2, 0));
}

#[test]
fn a_search_has_a_key_which_does_nothing_under_a_panel() {
    let mut game = alone(r#"secrets: [(is: "bell_trap", at: (3, 1))]"#);
    game.tap(&[KeyI, Digit0, Escape]);
    assert_eq!(game.turn(), 0);
    game.tap(&[Digit0]);
    assert!(game.run().seen.map.terrain(Pos::new(3, 1)).unwrap().trap);
}

#[test]
fn these_keys_give_way_to_the_players_own_and_to_a_mods() {
    let mut bindings = Bindings::default();
    bindings.set("restart", Device::Keyboard, vec!["5".into()]);
    let mut abilities = alone("").player().abilities.clone();
    abilities[0].key = Some('*');
    let keymap = Game::new(&crate::game::empty_room()).keymap(&bindings, &abilities);
    let keys = |name| keymap.entry(name).unwrap().on(Device::Keyboard).join(" ");
    assert_eq!(["identify", "eat", "drink", "restart"].map(keys), ["", "", "6", "5"]);
}
