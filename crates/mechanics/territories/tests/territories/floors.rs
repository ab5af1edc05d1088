//! Every floor of some seeds.

use std::collections::BTreeSet;

use cursedrl_territories::TerritoryView;
use rules::{Observation, Pos, Side, inside};
use testing::{first_entered, seeds};

/// What straight steps reach from the player, over no stairs.
fn reachable(all: &Observation) -> BTreeSet<Pos> {
    let start = all.player.unit.pos;
    let (mut found, mut waiting) = (BTreeSet::from([start]), vec![start]);
    while let Some(tile) = waiting.pop() {
        let walkable = |&next: &Pos| all.map.terrain(next).is_some_and(|it| it.walkable);
        for next in tile.neighbours().take(4).filter(walkable) {
            if found.insert(next) && all.map.terrain(next).is_some_and(|it| it.leads == 0) {
                waiting.push(next);
            }
        }
    }
    found
}

fn check(seed: u64, floor: u32) {
    let game = first_entered(seed, floor);
    let all = game.reveal();
    let place = all.get::<TerritoryView>().map_or("tower", |it| &it.id);
    let case = format!("seed {seed}, floor {floor}, {place}:\n{}", all.map.rows().join("\n"));
    let (reached, mut stairs) = (reachable(&all), [0, 0]);
    for pos in all.map.positions() {
        let terrain = all.map.terrain(pos).expect("a revealed tile");
        assert_eq!(terrain.walkable, reached.contains(&pos), "{pos} of {case}");
        assert_eq!(terrain.walkable, terrain.look.glyph != '#', "{pos} of {case}");
        stairs[0] += u32::from(terrain.leads < 0);
        stairs[1] += u32::from(terrain.leads > 0);
    }
    assert_eq!(stairs, [u32::from(floor > 1), 1], "{case}");
    let units = all.units.iter().flat_map(|unit| unit.tiles()).copied();
    let items = inside::world(&game).resource::<dungeon::Lying<items::Item>>().all();
    // What lies in a closet is checked with the secrets.
    let items = items.filter(|&(pos, _)| !traps::is_hidden(inside::world(&game), pos));
    for pos in units.chain(items.map(|(pos, _)| pos)) {
        assert!(reached.contains(&pos), "{pos} of {case}");
    }
    assert!(
        game.observe().units.iter().all(|unit| unit.side != Side::Enemy),
        "an ambush on {case}"
    );
}

#[test]
fn every_floor_of_the_even_seeds_is_connected_and_all_on_it_can_be_reached() {
    seeds().step_by(2).for_each(|seed| (1..=15).for_each(|floor| check(seed, floor)));
}

#[test]
fn every_floor_of_the_odd_seeds_is_connected_and_all_on_it_can_be_reached() {
    seeds().skip(1).step_by(2).for_each(|seed| (1..=15).for_each(|floor| check(seed, floor)));
}

#[test]
fn furniture_walls_no_tile_in_behind_the_stairs() {
    [(35, 7), (148, 8)].into_iter().for_each(|(seed, floor)| check(seed, floor));
}
