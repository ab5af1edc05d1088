//! What holds of every generated floor.

use std::collections::BTreeSet;

use cursedrl_rules::{BossPower, Game, Pos, inside};
use dungeon::{Layout, Lying};
use engine::prelude::*;
use engine::{Dice, Seed};
use territories::TerritoryView;

use crate::{HAUNTED, first_entered, seeds, with_pack};

/// What straight steps reach from a tile.
fn reachable(start: Pos, open: impl Fn(Pos) -> bool) -> BTreeSet<Pos> {
    let (mut found, mut waiting) = (BTreeSet::from([start]), vec![start]);
    while let Some(tile) = waiting.pop() {
        waiting.extend(tile.neighbours().take(4).filter(|&it| open(it) && found.insert(it)));
    }
    found
}

fn each_floor(mut check: impl FnMut(&Game, &str)) {
    for (seed, floor) in seeds().flat_map(|seed| (1..=15).map(move |floor| (seed, floor))) {
        check(&first_entered(&HAUNTED, seed, floor), &format!("seed {seed}, floor {floor}"));
    }
}

#[test]
fn nothing_needs_a_secret_and_each_secret_has_a_tell_that_can_be_reached() {
    let (mut traps, mut closets, mut shortcuts, mut lies) = (BTreeSet::new(), 0, 0, 0);
    each_floor(|game, case| {
        let world = inside::world(game);
        let (tells, start) = (traps::all_tells(world), world.pos_of(world.player()));
        let suspect = |tile| tells.iter().any(|it| it.trap && it.pos == tile);
        let safe = reachable(start, |it| dungeon::is_walkable(world, it) && !suspect(it));
        for tile in dungeon::walkable(world).positions() {
            let expected = dungeon::is_walkable(world, tile) && !suspect(tile);
            assert_eq!(safe.contains(&tile), expected, "{tile} of {case}");
        }
        assert!(world.units().all(|it| safe.contains(&world.pos_of(it))), "{case}");
        let open =
            reachable(start, |it| dungeon::is_walkable(world, it) || traps::is_hidden(world, it));
        let mut items = world.resource::<Lying<items::Item>>().all();
        assert!(items.all(|(tile, _)| open.contains(&tile) && !suspect(tile)), "{case}");
        for secret in traps::secrets(world) {
            let (first, kind) = secret.tiles[0];
            let trap = traps::is_trap(&world.table()[kind]);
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
        let told = traps::secrets(world).iter().map(|it| it.tells.len()).sum::<usize>();
        lies += tells.len() - told;
        assert!(territories::here(world).is_none() || tells.is_empty(), "{case}");
    });
    assert_eq!(traps.len(), 7);
    assert!(closets > 30 && shortcuts > 30 && lies > 30, "{closets}, {shortcuts}, {lies}");
}

#[test]
fn darkness_grows_with_depth_and_spares_bosses_territories_and_the_way_in() {
    let (mut dark, mut grids, mut ordinary) = ([0; 16], 0, 0);
    each_floor(|game, case| {
        let all = game.reveal();
        let count = all.map.positions().filter(|&tile| all.map.is_dark(tile)).count();
        dark[all.floor as usize] += count;
        assert!(all.get::<TerritoryView>().is_none() || count == 0, "{case}");
        assert!(!all.map.is_dark(all.player.unit.pos), "{case}");
        assert!(
            all.units.iter().all(|it| it.get::<BossPower>().is_none() || !all.map.is_dark(it.pos)),
            "{case}"
        );
        ordinary += i32::from(all.get::<TerritoryView>().is_none());
        grids += i32::from(all.get::<TerritoryView>().is_none() && all.map.width() == 47);
    });
    assert!(dark[1] * 4 < dark[12], "{dark:?}");
    assert!((ordinary / 4..ordinary * 3 / 5).contains(&grids), "{grids} of {ordinary}");
}

#[test]
fn a_grid_has_six_to_nine_rooms_in_cells_of_their_own_and_no_dead_end() {
    let mut game = first_entered(&HAUNTED, 1, 1);
    let world = inside::world_mut(&mut game);
    let drawing = |floor| dungeon::Drawing { floor, layout: None, stand_in: None };
    let grid: Named<dyn Layout> =
        (20..99).find_map(|floor| run_stages(world, drawing(floor)).stand_in).expect("a grid");
    let mut counts = BTreeSet::new();
    for seed in 0..500 {
        let plan = grid.draw(&mut Dice::new(Seed(seed), "test"));
        let open = plan.terrain.map(|&id| world.table()[id].walkable);
        let cell = |tile: &Pos| (tile.x / 16, tile.y / 11);
        let cells: BTreeSet<_> = plan.rooms.iter().flatten().map(cell).collect();
        assert_eq!(cells.len(), plan.rooms.len(), "seed {seed}");
        counts.insert(plan.rooms.len());
        let reached = reachable(plan.rooms[0][0], |it| open.has(it));
        for tile in open.positions().filter(|&it| open.has(it)) {
            let ways = tile.neighbours().take(4).filter(|&it| open.has(it)).count();
            let inside = tile.neighbours().all(|it| open.get(it).is_some());
            assert!(reached.contains(&tile) && ways >= 2 && inside, "{tile} of seed {seed}");
        }
    }
    assert_eq!(counts, BTreeSet::from([6, 7, 8, 9]));
}

#[test]
fn the_smallest_grid_with_the_most_secrets_is_still_connected() {
    let rules = with_pack(
        r#"(variety: (layouts: [(share: 1, layout: Grid(width: 24, height: 24, rooms: (2, 9),
            smallest: (3, 3), loops: (0, 4), wall: "wall", floor: "floor", corridor: "corridor"))]),
        secrets: (false_tells: (20, 20), doors: (closets: (8, 8), shortcuts: (8, 8), saves: 0),
            traps: (count: (40, 40), clearance: 0)))"#,
    );
    let rules = rules.unwrap_or_else(|why| panic!("{why}"));
    for seed in 0..40 {
        let game = first_entered(&rules, seed, 3);
        let (world, all) = (inside::world(&game), game.reveal());
        let reached = reachable(all.player.unit.pos, |it| {
            dungeon::is_walkable(world, it) && !traps::is_hidden(world, it)
        });
        let exit = |it: &Pos| all.map.terrain(*it).is_some_and(|it| it.leads > 0);
        assert!(reached.iter().any(exit), "seed {seed}");
        assert!(all.units.iter().all(|it| reached.contains(&it.pos)), "seed {seed}");
    }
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
