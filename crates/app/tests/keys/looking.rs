//! Inspecting without a mouse.

use bevy::prelude::KeyCode::*;
use rules::Pos;
use session::Inspection;

use crate::game::{DUMMY, Game, empty_room, walled};

fn inspected(game: &Game) -> Option<Pos> {
    game.0.world().resource::<Inspection>().0
}

#[test]
fn looking_moves_the_cursor_and_not_the_player() {
    let mut game = Game::new(&empty_room());
    game.tap(&[KeyL, ArrowRight, ArrowRight, ArrowDown]);
    assert_eq!((game.turn(), inspected(&game)), (0, Some(Pos::new(3, 2))));
    game.tap(&[Escape, ArrowRight]);
    assert_eq!((game.turn(), inspected(&game), game.modals()), (1, None, vec![]));
}

#[test]
fn tab_goes_round_the_enemies_from_the_nearest() {
    let units = format!("units: {{'a': {DUMMY}, 'b': {DUMMY}}}");
    let mut game = Game::new(&walled(&["@..a", "b..."], &units));
    for (x, y) in [(1, 2), (4, 1), (1, 2)] {
        game.tap(&[Tab]);
        assert_eq!(inspected(&game), Some(Pos::new(x, y)));
    }
}

#[test]
fn enter_closes_in_on_the_inspected_enemy_and_then_strikes_it() {
    let mut game = Game::new(&walled(&["@..", "...", "..a"], &format!("units: {{'a': {DUMMY}}}")));
    game.tap(&[Enter]);
    assert_eq!(game.turn(), 0);
    game.tap(&[Tab, Enter, Tab, Enter]);
    assert_eq!((game.player().unit.pos, game.run().seen.units[0].hp), (Pos::new(2, 2), 15));
}
