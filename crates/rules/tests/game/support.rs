use std::collections::{BTreeMap, VecDeque};
use std::sync::LazyLock;

use cursedrl_rules::{
    Command, Direction, Game, Lessons, MapView, Observation, Pos, Problems, ProgressView, Rules,
    Ruleset, Scenario, Seed, Setup, Source,
};
use proptest::test_runner::{Config, RngSeed};

pub static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::classic().expect("sound content"));
pub static HAUNTED: LazyLock<Rules> =
    LazyLock::new(|| Ruleset::haunted().load(Vec::new()).expect("sound content"));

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

pub fn first_entered(seed: u64, floor: u32) -> Game {
    let mut setup = Setup::default();
    (setup.seed, setup.floor) = (Seed(seed), floor);
    Game::new(&CLASSIC, &setup).expect("a legal setup")
}

/// A step on the way to `goal` that crosses no other landmark.
pub fn step_toward(all: &Observation, goal: Pos) -> Command {
    let (here, steps) = (all.player.unit.pos, flood(&all.map, goal));
    let plain = |tile| all.map.terrain(tile).is_some_and(|it| it.walkable && !it.feature);
    let ways = Direction::ALL.into_iter().filter(|&way| plain(here + way) || here + way == goal);
    let best = ways.min_by_key(|&way| steps.get(&(here + way)).copied().unwrap_or(u32::MAX));
    best.map_or(Command::wait(), Command::step)
}

/// Rises to Grade 1 by debug points, and takes every lesson of the clan.
pub fn learn_everything(game: &mut Game) {
    for _ in 0..3 {
        let _ = game.play(&ProgressView::finish());
        game.play(&ProgressView::debug_grant(500)).expect("debug commands are free");
    }
    for lesson in game.observe().player.list::<Lessons>() {
        game.play(&lesson.command).expect("every lesson is open at Grade 1");
    }
}
