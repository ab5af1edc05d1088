//! Lands, through whole games. Each enemy's and each ground's own rule is in `tests/haunted`.

mod arenas;
mod content;
mod floors;
mod packs;
mod route;

use cursedrl_lands::{LandView, RouteView};
use rules::{Command, Game, Observation};
use testing::{first_entered, play};

const LANDS: [&str; 10] = [
    "baths",
    "grove",
    "manor",
    "bridges",
    "crematory",
    "offices",
    "pass",
    "marsh",
    "mirrors",
    "summit",
];

fn land(seen: &Observation) -> String {
    seen.get::<LandView>().expect("a land").land.id.clone()
}

fn node(seen: &Observation) -> String {
    seen.get::<LandView>().and_then(|it| it.node.clone()).expect("a node")
}

/// The lands or the places that the open prompt offers.
fn offers(game: &Game) -> Vec<String> {
    let options = game.observe().prompt.into_iter().flat_map(|it| it.options);
    options.map(|it| it.id).filter(|it| it != RouteView::LATER).collect()
}

/// Opens the question of the next floor, if there is one.
fn ask(game: &mut Game) -> Vec<String> {
    _ = game.play(&Command::new("route"));
    offers(game)
}

fn descend(game: &mut Game) {
    let floor = game.observe().floor + 1;
    play(game, &format!("debug floor {floor}"));
}

/// A game on a land's boss floor.
fn boss_floor(seed: u64, id: &str) -> Game {
    let mut game = first_entered(seed, 1);
    play(&mut game, &format!("debug land {id}"));
    let floor = game.observe().floor + 2;
    play(&mut game, &format!("debug floor {floor}"));
    game
}
