//! Clicks on the map, when one acts and when it takes two.

use bevy::prelude::KeyCode::*;
use rules::Pos;
use session::{Inspection, Intent, Settings};

use crate::game::{DUMMY, Game, walled};

const ENEMY: Pos = Pos::new(3, 1);

fn duel(ruleset: &str) -> Game {
    Game::under(ruleset, &walled(&["@.a", "..."], &format!("units: {{'a': {DUMMY}}}")))
}

fn inspected(game: &Game) -> Option<Pos> {
    game.0.world().resource::<Inspection>().0
}

#[test]
fn one_click_acts_except_in_classic_unless_the_player_has_chosen() {
    for (ruleset, chosen, turns) in [
        ("haunted", None, 1),
        ("classic", None, 0),
        ("haunted", Some(false), 0),
        ("classic", Some(true), 1),
    ] {
        let mut game = duel(ruleset);
        game.0.world_mut().resource_mut::<Settings>().one_click = chosen;
        game.send(Intent::Click(ENEMY));
        assert_eq!((game.turn(), inspected(&game)), (turns, (turns == 0).then_some(ENEMY)));
    }
}

#[test]
fn one_click_closes_in_and_the_next_strikes() {
    let mut game = duel("haunted");
    let health = game.run().seen.units[0].hp;
    (0..2).for_each(|_| game.send(Intent::Click(ENEMY)));
    assert_eq!(game.player().unit.pos, Pos::new(2, 1));
    assert!(game.run().seen.units[0].hp < health);
}

#[test]
fn a_right_click_inspects_and_one_on_that_tile_or_on_bare_ground_closes_the_panel() {
    let (mut game, own, bare) = (duel("haunted"), Pos::new(1, 1), Pos::new(2, 2));
    let clicks = [(ENEMY, true), (ENEMY, false), (bare, true), (own, true), (bare, false)];
    for (tile, is_open) in clicks {
        game.send(Intent::RightClick(tile));
        let expected = is_open.then_some(tile);
        assert_eq!((game.turn(), inspected(&game)), (0, expected));
    }
}

#[test]
fn while_aiming_a_click_never_walks_and_a_right_click_cancels() {
    let mut game = duel("haunted");
    game.tap(&[Digit1]);
    assert!(game.aim().is_some());
    game.send(Intent::Click(Pos::new(1, 2)));
    assert_eq!(game.turn(), 0);
    game.send(Intent::RightClick(ENEMY));
    assert_eq!((game.aim(), inspected(&game), game.turn()), (None, None, 0));
}
