//! The parts and effects that change how far the player sees.

use rules::Game;
use testing::play;
use testing::probes::{arena, at};

fn in_sight(game: &Game) -> usize {
    let map = game.observe().map;
    map.positions().filter(|&tile| map.is_visible(tile)).count()
}

#[test]
fn light_adds_to_sight_in_the_dark_and_blindness_overrules_it() {
    let cases = [
        ("", 3),
        (r#""test_lamp": 1"#, 5),
        (r#""test_gloom": 1"#, 2),
        (r#""test_lamp": 1, "blinded": 9"#, 2),
    ];
    for (statuses, tiles) in cases {
        let game = arena(&format!(
            r#"map: ["@......."], dark: [(from: (0, 0), to: (7, 0))], player: (statuses: {{{statuses}}})"#
        ));
        assert_eq!(in_sight(&game), tiles, "{statuses}");
    }
}

#[test]
fn illuminating_lights_the_floor_for_good() {
    let mut game = arena(
        r#"map: ["@.....>"], dark: [(from: (0, 0), to: (6, 0))], player: (knows: ["test_dawn"])"#,
    );
    assert!(game.observe().map.is_dark(at(2)) && !game.observe().map.is_dark(at(3)));
    for command in ["use test_dawn", "debug floor 2", "debug floor 1"] {
        play(&mut game, command);
    }
    assert_eq!((in_sight(&game), game.observe().map.is_dark(at(2))), (7, false));
}
