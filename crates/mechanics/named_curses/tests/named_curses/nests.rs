//! What the tests of the Hanging Shrine and of the Broodmother share.

use std::collections::BTreeSet;

use rules::{Command, Direction, Game, Pos};
use territories::TerritoryView;
use testing::{HAUNTED, first_entered, of_kind, scenario};

pub fn staged(floor: u32, rows: &[&str], player: &str, units: &str) -> Game {
    let text = format!("(floor: {floor}, map: {rows:?}, player: ({player}), units: {{{units}}})");
    scenario(&HAUNTED, &text)
}

/// Those of some floors of a run that are this territory, as first entered.
pub fn floors_of(territory: &str, seed: u64, floors: [u32; 4]) -> Vec<Game> {
    let is_it =
        |game: &Game| game.observe().get::<TerritoryView>().is_some_and(|it| it.id == territory);
    floors.into_iter().map(|floor| first_entered(seed, floor)).filter(is_it).collect()
}

/// Checks that all the ground can be walked to in straight steps, without crossing a large unit or
/// the way on, and that the curse is alone of its kind and far off.
pub fn assert_is_sound(game: &Game, curse: &str) {
    let (all, seed) = (game.reveal(), game.observe().seed);
    let [curse] = &of_kind(&all, curse)[..] else { panic!("seed {seed}: not one {curse}") };
    let ground = |tile: &Pos| {
        all.map.terrain(*tile).is_some_and(|it| it.walkable) && !curse.covers.contains(tile)
    };
    let leads_on = |tile: &Pos| all.map.terrain(*tile).is_some_and(|it| it.leads > 0);
    let mut unreached: BTreeSet<Pos> = all.map.positions().filter(ground).collect();
    let mut edge = vec![all.player.unit.pos];
    while let Some(tile) = edge.pop() {
        let found = tile.neighbours().take(4).filter(|next| unreached.remove(next));
        edge.extend(found.filter(|next| !leads_on(next)));
    }
    assert!(unreached.is_empty(), "seed {seed}: {unreached:?}\n{}", all.map.rows().join("\n"));
    let exits: Vec<Pos> = all.map.positions().filter(leads_on).collect();
    assert!(exits.len() == 1 && exits[0].within(8, curse.pos), "seed {seed}");
    assert!(!curse.pos.within(25, all.player.unit.pos), "seed {seed}");
    assert!(game.observe().enemies().next().is_none(), "seed {seed}: an enemy at the entrance");
}

/// Walks toward a curse through an emptied floor, and gives the ids of the portents told before it
/// came into sight.
pub fn portents_before(game: &Game, curse: &str) -> (Game, Vec<&'static str>) {
    let all = game.reveal();
    let goal = &of_kind(&all, curse)[0];
    let mut run: serde_json::Value = serde_json::from_str(game.snapshot().as_json()).expect("JSON");
    let kept = |unit: &serde_json::Value| unit["kind"] == curse || unit.get("player").is_some();
    run["units"].as_array_mut().expect("a list").retain(kept);
    let snapshot = rules::Snapshot::from_json(run.to_string());
    let mut game = Game::restore(&HAUNTED, &snapshot).expect("it restores");
    let plain = |tile: Pos| all.map.terrain(tile).is_some_and(|it| it.walkable && !it.feature);
    // Each tile, nearest to the curse first, with the place of the next on the way to it.
    let mut order = vec![(goal.pos, 0)];
    let (mut known, mut index) = (BTreeSet::from([goal.pos]), 0);
    while order[index].0 != all.player.unit.pos {
        let fits = |&tile: &Pos| (plain(tile) || tile == all.player.unit.pos) && known.insert(tile);
        let found: Vec<Pos> = order[index].0.neighbours().take(4).filter(fits).collect();
        order.extend(found.into_iter().map(|tile| (tile, index)));
        index += 1;
    }
    let mut told = Vec::new();
    while game.observe().enemies().next().is_none() {
        let (here, next) = order[index];
        let way = Direction::towards(here, order[next].0).expect("a neighbour");
        let events = game.play(&Command::step(way)).expect("a free tile").events;
        let portents = events.into_iter().filter(|event| event.kind == "portent");
        told.extend(portents.filter_map(|event| Some(event.subject?.id)));
        index = next;
    }
    (game, told)
}

/// Repeats an attack on the first enemy, checking each forecast against the turn, and that a save
/// taken before the turn plays it the same.
pub fn assert_forecasts_hold(mut game: Game, attack: &str, turns: usize) {
    let (enemy, attack) = (game.observe().units[0].id, Command::new(attack));
    for turn in 0..turns {
        let Ok(forecast) = game.forecast(enemy, Some(&attack)) else {
            return assert!(turn > 0, "there is no forecast");
        };
        let mut resumed = Game::restore(&HAUNTED, &game.snapshot()).expect("it restores");
        game.play(&attack).expect("a legal attack");
        resumed.play(&attack).expect("a legal attack");
        let all = game.reveal();
        let left = all.units.iter().find(|it| it.id == enemy).map_or(0, |it| it.hp);
        let foretold = (forecast.health_left, forecast.own_health_left);
        assert_eq!(foretold, (left, all.player.unit.hp), "turn {turn}");
        assert_eq!(resumed.checksum(), game.checksum(), "turn {turn}");
    }
}
