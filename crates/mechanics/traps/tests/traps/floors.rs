//! What holds of every generated floor.

use std::collections::BTreeSet;

use dungeon::Lying;
use engine::prelude::*;
use rules::inside;
use testing::probes::each_floor;
use testing::{reachable, with_pack};

#[test]
fn nothing_needs_a_secret_and_each_secret_has_a_tell_that_can_be_reached() {
    let (mut traps, mut closets, mut shortcuts, mut lies) = (BTreeSet::new(), 0, 0, 0);
    each_floor(|game, case| {
        let world = inside::world(game);
        let (tells, start) = (cursedrl_traps::all_tells(world), world.pos_of(world.player()));
        let suspect = |tile| tells.iter().any(|it| it.trap && it.pos == tile);
        let safe = reachable(start, |it| dungeon::is_walkable(world, it) && !suspect(it));
        for tile in dungeon::walkable(world).positions() {
            let expected = dungeon::is_walkable(world, tile) && !suspect(tile);
            assert_eq!(safe.contains(&tile), expected, "{tile} of {case}");
        }
        assert!(world.units().all(|it| safe.contains(&world.pos_of(it))), "{case}");
        let open = reachable(start, |it| {
            dungeon::is_walkable(world, it) || cursedrl_traps::is_hidden(world, it)
        });
        let mut items = world.resource::<Lying<items::Item>>().all();
        assert!(items.all(|(tile, _)| open.contains(&tile) && !suspect(tile)), "{case}");
        for secret in cursedrl_traps::secrets(world) {
            let (first, kind) = secret.tiles[0];
            let trap = cursedrl_traps::is_trap(&world.table()[kind]);
            assert!(secret.tiles.iter().all(|it| open.contains(&it.0)), "{first} of {case}");
            assert!(
                tells.iter().any(|it| it.trap == trap && it.pos.within(1, first)),
                "{first} of {case}"
            );
            assert!(!trap || suspect(first), "{first} of {case}");
            match (trap, secret.tells.len()) {
                (true, _) => _ = traps.insert(kind),
                (false, 1) => closets += 1,
                (false, count) => shortcuts += i32::from(count == 2),
            }
        }
        let told = cursedrl_traps::secrets(world).iter().map(|it| it.tells.len()).sum::<usize>();
        lies += tells.len() - told;
        assert!(territories::here(world).is_none() || tells.is_empty(), "{case}");
    });
    assert_eq!(traps.len(), 7);
    assert!(closets > 30 && shortcuts > 30 && lies > 30, "{closets}, {shortcuts}, {lies}");
}

#[test]
fn check_says_what_is_wrong_with_secrets() {
    let cases = [
        (r#"secrets: (doors: (door: "wall"))"#, "could block a way"),
        (r#"secrets: (doors: (wall: "iron_bars"))"#, "could hide nothing"),
        (r#"secrets: (traps: (kinds: [(terrain: "floor")]))"#, "is no trap"),
        (r#"secrets: (door_tell: "loose_board")"#, "the same sign"),
        (r#"terrain: {"bell_trap": (parts: (trap: (becomes: "wall")))}"#, "cannot become wall"),
    ];
    for (text, expected) in cases {
        let said = with_pack(&format!("({text})")).err().unwrap_or_default();
        assert!(said.contains(expected), "{expected}: {said}");
    }
}
