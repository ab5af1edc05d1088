//! The reinforcement that a new run begins with.

use session::{Intent, OpeningReinforcement};

use crate::game::{Game, walled};

#[test]
fn trying_again_sets_the_opening_reinforcement_in_no_time() {
    let mut game = Game::new(&walled(&["@."], r#"player: (hp: 1, statuses: {"poison": 3})"#));
    game.0.insert_resource(OpeningReinforcement(5, 3));
    game.send(Intent::Wait);
    game.agree();
    assert!(game.run().is_over());
    game.send(session::restart());
    let set = game.player().reinforcement;
    assert_eq!((set.attack, set.defence, game.turn()), (5, 3, 0));
}
