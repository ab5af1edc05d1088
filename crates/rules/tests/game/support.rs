use std::collections::{BTreeMap, VecDeque};
use std::sync::LazyLock;

use cursedrl_rules::{Game, MapView, Pos, Problems, Rules, Ruleset, Scenario, Source};
use proptest::test_runner::{Config, RngSeed};

pub static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::classic().expect("sound content"));

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() }
}

pub fn with_pack(pack: impl Into<Vec<u8>>) -> Result<Rules, Problems> {
    Ruleset::classic().load(vec![vec![Source::new("pack.ron", pack.into())]])
}

pub fn scenario(rules: &Rules, text: impl Into<Vec<u8>>) -> Result<Game, String> {
    let read = Scenario::read(rules, &Source::new("case.ron", text.into()));
    read.and_then(|all| all[0].start(None, "")).map_err(|problem| problem.to_string())
}

pub fn walkable(map: &MapView, pos: Pos) -> bool {
    map.terrain(pos).is_some_and(|terrain| terrain.walkable)
}

pub fn find(map: &MapView, glyph: char) -> Option<Pos> {
    map.positions().find(|&pos| map.terrain(pos).is_some_and(|it| it.look.glyph == glyph))
}

/// Straight steps from `start` to each tile that can be reached without crossing a landmark.
pub fn flood(map: &MapView, start: Pos) -> BTreeMap<Pos, u32> {
    let mut steps = BTreeMap::from([(start, 0)]);
    let mut frontier = VecDeque::from([start]);
    while let Some(tile) = frontier.pop_front() {
        if tile != start && map.terrain(tile).is_some_and(|terrain| terrain.feature) {
            continue;
        }
        for next in tile.neighbours().take(4).filter(|&next| walkable(map, next)) {
            if !steps.contains_key(&next) {
                steps.insert(next, steps[&tile] + 1);
                frontier.push_back(next);
            }
        }
    }
    steps
}
