//! What the levels of many seeds hold.

use std::collections::{BTreeMap, BTreeSet};

use cursedrl_amulet::LevelPlan;
use rules::{Game, Observation, Pos, Seed, Setup};
use testing::{ROGUE, play, scenario, start};

use crate::assert_near;

/// Each tile on which something lies, seen or not, with the id of that.
fn lying(game: &Game) -> Things {
    let world = rules::inside::world(game);
    let items = world
        .resource::<dungeon::Lying<items::Item>>()
        .all()
        .map(|(pos, it)| (pos, it.kind.as_str()));
    items.chain(treasure::all_heaps(world).map(|pos| (pos, "gold"))).collect()
}

type Things = BTreeMap<Pos, &'static str>;

/// Shows each seed's level of a depth, with everything revealed.
fn survey(
    seeds: u64,
    depth: impl Fn(u64) -> u32,
    mut look: impl FnMut(&Observation, &LevelPlan, &Things),
) {
    let mut game = start(&ROGUE, 0, 1);
    for seed in 0..seeds {
        let mut setup = Setup::default();
        (setup.seed, setup.floor) = (Seed(seed), depth(seed));
        game = Game::restart(game, &setup).expect("a legal setup");
        let seen = game.reveal();
        look(&seen, seen.get().expect("a plan"), &lying(&game));
    }
}

fn assert_sound(seen: &Observation, plan: &LevelPlan, things: &Things) {
    let place = format!("seed {}, level {}", seen.seed, seen.floor);
    let is_open = |pos: Pos| {
        seen.map.terrain(pos).is_some_and(|it| it.walkable)
            || plan.secrets.iter().any(|it| it.0 == pos)
    };
    let (mut reached, mut due) = (BTreeSet::new(), vec![seen.player.unit.pos]);
    while let Some(tile) = due.pop() {
        if is_open(tile) && reached.insert(tile) {
            due.extend(tile.sides());
        }
    }
    assert_eq!(reached.len(), seen.map.positions().filter(|&it| is_open(it)).count(), "{place}");
    assert_eq!((seen.map.width(), seen.map.height()), (80, 25));
    assert!((6..=9).contains(&plan.rooms), "{place}");
    let stairs = Vec::from_iter(seen.map.tiles_where(|it| it.leads != 0).map(|it| it.0));
    assert_eq!(stairs.len(), 1, "{place}");
    assert!(!things.contains_key(&stairs[0]), "{place}");
    assert!(plan.secrets.iter().all(|it| it.0 != stairs[0]), "{place}");
    let has_amulet = things.values().any(|&it| it == "amulet_of_yendor");
    assert_eq!(has_amulet, seen.floor >= 26, "{place}");
}

/// Each seed has two of its levels checked. `FLOOR_SEEDS=1000` checks every level of each.
#[test]
fn on_a_thousand_seeds_the_rooms_are_connected_and_the_staircase_is_bare() {
    survey(1000, |seed| 1 + seed as u32 % 28, assert_sound);
    survey(1000, |seed| 1 + (seed as u32 + 14) % 28, assert_sound);
    for depth in 1..=26 {
        survey(testing::seeds().end, |_| depth, assert_sound);
    }
}

#[test]
fn gold_items_traps_doors_and_treasure_rooms_are_as_likely_as_stated() {
    const SEEDS: usize = 600;
    let mut counts = BTreeMap::<&str, usize>::new();
    survey(
        SEEDS as u64,
        |_| 6,
        |seen, plan, things| {
            let mut add = |what, count: usize| *counts.entry(what).or_default() += count;
            let hidden = plan.secrets.iter().filter(|it| it.1 == "doorway").count();
            add("rooms", plan.rooms);
            add("hidden", hidden);
            add("doors", hidden + seen.map.tiles_where(|it| it.id == "doorway").count());
            add("trapped", usize::from(plan.secrets.len() > hidden));
            add("treasure", usize::from(plan.treasure_room));
            add("gold", things.values().filter(|&&it| it == "gold").count());
            if !plan.treasure_room {
                let items = Vec::from_iter(things.values().filter(|&&it| it != "gold"));
                add("tries", 9);
                add("items", items.len());
                add("scrolls", items.iter().filter(|it| it.starts_with("scroll_")).count());
                add("potions", items.iter().filter(|it| it.starts_with("potion_")).count());
                add("plain rooms", plan.rooms);
                add("monsters", seen.units.len());
            }
        },
    );
    for (what, of, chance) in [
        ("hidden", counts["doors"], 0.1),
        ("trapped", SEEDS, 0.6),
        ("treasure", SEEDS, 0.05),
        ("gold", counts["rooms"], 0.5),
        ("items", counts["tries"], 0.36),
        ("scrolls", counts["items"], 0.36),
        ("potions", counts["items"], 0.26),
        ("monsters", counts["plain rooms"], 0.5 * 0.8 + 0.5 * 0.25),
    ] {
        assert_near(what, counts[what], of, chance);
    }
}

#[test]
fn the_first_level_is_lit_and_plain_and_the_eleventh_is_all_dark() {
    survey(
        100,
        |_| 1,
        |seen, plan, _| {
            assert!(!seen.map.positions().any(|it| seen.map.is_dark(it)));
            assert!(plan.secrets.iter().all(|it| it.1 != "doorway"));
            let is_early =
                |kind: &str| ["kestrel", "emu", "bat", "snake", "hobgoblin"].contains(&kind);
            assert!(plan.treasure_room || seen.units.iter().all(|it| is_early(&it.kind)));
        },
    );
    survey(
        100,
        |_| 11,
        |seen, _, _| {
            assert!(
                seen.map
                    .tiles_where(|it| it.id == "dungeon_floor")
                    .all(|it| seen.map.is_dark(it.0))
            );
        },
    );
}

#[test]
fn a_level_on_the_way_up_is_a_new_one_with_nothing_to_find() {
    let mut game = scenario(&ROGUE, r#"(floor: 9, map: ["@>"], player: (amulet: true))"#);
    play(&mut game, "move e");
    play(&mut game, "stairs up");
    let first = start(&ROGUE, game.observe().seed.0, 8);
    assert_eq!(game.observe().floor, 8);
    assert_ne!(game.reveal().map.rows(), first.reveal().map.rows());
    assert!(lying(&game).is_empty() && !lying(&first).is_empty());
}
