//! Finding things in a game.

use std::collections::BTreeSet;

use identification::Discoveries;
use rules::{Command, Direction, Game, ItemView, Observation, Pos, Side, UnitView};
use traps::Tells;

use crate::new_game;

/// The units of one kind.
pub fn of_kind(seen: &Observation, kind: &str) -> Vec<UnitView> {
    seen.units.iter().filter(|unit| unit.kind == kind).cloned().collect()
}

/// Every enemy of the floor, seen or not.
pub fn enemies(game: &Game) -> Vec<UnitView> {
    game.reveal().units.into_iter().filter(|it| it.side == Side::Enemy).collect()
}

/// How much of a status a unit has.
pub fn amount(unit: &UnitView, status: &str) -> u32 {
    unit.statuses.iter().find(|it| it.id == status).map_or(0, |it| it.amount)
}

/// Whether a unit has a status.
pub fn has(unit: &UnitView, status: &str) -> bool {
    amount(unit, status) > 0
}

/// Whether a unit's tooltip says that it gives no points.
pub fn is_worthless(unit: &UnitView) -> bool {
    unit.facts.iter().any(|it| it.title == "Worth" && it.text == "0 points.")
}

/// Every disguised kind, as it really is.
pub fn disguised() -> Vec<ItemView> {
    new_game(1, 1, "gojo")
        .view::<Discoveries>()
        .unwrap_or_default()
        .0
        .into_iter()
        .map(|it| it.item)
        .collect()
}

/// The first stack that the player carries.
pub fn first(game: &Game) -> ItemView {
    game.observe().player.items[0].clone()
}

/// What straight steps reach from a tile.
pub fn reachable(start: Pos, open: impl Fn(Pos) -> bool) -> BTreeSet<Pos> {
    let (mut found, mut waiting) = (BTreeSet::from([start]), vec![start]);
    while let Some(tile) = waiting.pop() {
        waiting.extend(tile.neighbours().take(4).filter(|&it| open(it) && found.insert(it)));
    }
    found
}

/// A step on a shortest way that goes round everyone else, and over no trap, and no landmark but a door.
pub fn step_toward(all: &Observation, goal: Pos) -> Command {
    let here = all.player.unit.pos;
    let (mut reached, mut next) = (vec![goal], 0);
    loop {
        let tile = reached[next];
        if let Some(way) = Direction::ALL[..4].iter().find(|&&way| here + way == tile) {
            return Command::step(*way);
        }
        for onward in tile.neighbours().take(4) {
            let untrapped = !Tells::warn_of(&all.map, onward);
            let ground = all.map.terrain(onward).filter(|it| it.walkable && untrapped);
            let plain = ground.is_some_and(|it| !it.feature || it.id.contains("door"));
            if plain && !reached.contains(&onward) && all.units.iter().all(|it| it.pos != onward) {
                reached.push(onward);
            }
        }
        next += 1;
    }
}
