//! What holds of every floor on a grid.

use std::collections::BTreeSet;

use dungeon::Layout;
use engine::prelude::*;
use engine::{Dice, Seed};
use rules::{Pos, inside};
use testing::probes::PROBES;
use testing::{reachable, start, with_pack};

#[test]
fn a_grid_has_six_to_nine_rooms_in_cells_of_their_own_and_no_dead_end() {
    let mut game = start(&PROBES, 1, 1);
    let world = inside::world_mut(&mut game);
    let drawing = |floor| dungeon::Drawing {
        floor,
        layout: None,
        stand_in: None,
        dressed: false,
        seed: Seed(1),
    };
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
        let game = start(&rules, seed, 3);
        let (world, all) = (inside::world(&game), game.reveal());
        let reached = reachable(all.player.unit.pos, |it| {
            dungeon::is_walkable(world, it) && !traps::is_hidden(world, it)
        });
        let exit = |it: &Pos| all.map.terrain(*it).is_some_and(|it| it.leads > 0);
        assert!(reached.iter().any(exit), "seed {seed}");
        assert!(all.units.iter().all(|it| reached.contains(&it.pos)), "seed {seed}");
    }
}
