use orders::ForecastState;
use rules::Direction;
use session::{Intent, Modal};

use crate::game::{Game, walled};

fn beside(kind: &str, player: &str) -> Game {
    let fields = format!(r#"player: ({player}), units: {{'a': (kind: "{kind}")}}"#);
    Game::new(&walled(&["@a......"], &fields))
}

#[test]
fn finishing_pays_the_least_that_kills_and_keeps_the_setting() {
    let mut game = beside("insect_bite", "");
    game.send(orders::reinforce(2, 1));
    game.send(orders::finish());
    let player = game.player();
    assert_eq!((game.turn(), game.run().seen.enemies().count()), (1, 0));
    // 40 for the strike; 10 back from the spirit, and 1 for the turn.
    assert_eq!(
        (player.unit.ce, player.reinforcement.attack, player.reinforcement.defence),
        (71, 2, 1)
    );
}

#[test]
fn finishing_what_cannot_be_killed_takes_no_turn() {
    let mut game = beside("samurai", "");
    game.send(orders::finish());
    assert_eq!(game.turn(), 0);
    assert!(game.run().log.back().is_some_and(|it| it.to_string().contains("Samurai")));
}

#[test]
fn a_domain_on_nobody_waits_for_a_yes() {
    let mut game = Game::new(&walled(&["@."], r#"player: (knows: ["domain_expansion"])"#));
    game.send(Intent::UseAbility("domain_expansion".into()));
    game.send(Intent::Confirm);
    assert_eq!((game.turn(), game.modals()), (0, vec![Modal::QUESTION]));
    game.agree();
    assert_eq!(
        (game.turn(), &game.player().unit.active[..]),
        (1, &["domain_expansion".to_owned()][..])
    );
}

#[test]
fn a_death_is_foretold_and_then_explained() {
    let mut game = beside("samurai", r#"hp: 20, items: ["cursed_bandage"]"#);
    let foretold = |game: &Game| game.0.world().resource::<ForecastState>().waiting_kills;
    assert!(!foretold(&game));
    game.send(Intent::Step(Direction::East));
    assert!(foretold(&game));
    assert!(game.run().log.iter().any(|it| it.to_string().contains("health is low")));

    game.send(Intent::Wait);
    game.agree();
    let recap = &game.run().recap;
    let told: Vec<_> =
        recap.turns.iter().map(|it| (it.deed.as_str(), it.harm[0].1, it.health)).collect();
    assert_eq!(told, [("Struck Samurai", 15, 5), ("Waited", 15, 0)]);
    assert!(recap.unused.iter().any(|it| it.contains("Bandage")));
}
