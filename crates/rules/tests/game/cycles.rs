//! Whatever can be undone gains nothing by being done and undone.

use cursedrl_rules::{Command, Game, ItemVerb, ProgressView, SpawnableKind};
use hunger::HungerView;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{HAUNTED, scenario, seeded};

/// Pairs of commands that undo each other. `#` stands for an item.
const PAIRS: [[&str; 2]; 8] = [
    ["equip #", "unequip #"],
    ["drop #", "take #"],
    ["throw # 0,0", "take #"],
    ["vow hand_signs on", "vow hand_signs off"],
    ["use neutral_limitless", "use neutral_limitless"],
    ["use domain_amplification", "use domain_amplification"],
    ["reinforce 3 3", "reinforce 0 0"],
    ["move e", "move w"],
];

fn gear() -> Vec<String> {
    let items = HAUNTED.spawnables().into_iter().filter(|it| it.kind == SpawnableKind::Item);
    let ids = items.map(|it| it.id.trim_start_matches("item:").to_owned());
    let is_worn = |id: &String| {
        let carried = wounded(&[id, id], 1).observe().player.items;
        carried.iter().any(|it| it.verbs.contains(&ItemVerb::EQUIP))
    };
    ids.filter(is_worn).collect()
}

fn wounded(items: &[&String; 2], health: i32) -> Game {
    let text = format!(
        r#"(map: ["@.."], player: (hp: {health}, ce: 40, points: 9, spare: {items:?},
            identified: {items:?}, knows: ["neutral_limitless", "domain_amplification"]))"#
    );
    scenario(&HAUNTED, text).expect("a sound scenario")
}

/// Health, energy, food and points.
fn wealth(game: &Game) -> [i32; 4] {
    let seen = game.observe();
    let player = &seen.player;
    let food = player.get::<HungerView>().map_or(0, |it| it.food);
    [
        player.unit.hp,
        player.unit.ce,
        food,
        ProgressView::of(player).points as i32 + seen.score() as i32,
    ]
}

/// The most of each that one has who puts some of the gear on, if any, and then only waits.
fn patience(items: &[&String; 2], health: i32, turns: u64) -> [i32; 4] {
    let mut most = [0; 4];
    for worn in [&items[..0], &items[..1], &items[1..], &items[..]] {
        let mut game = wounded(items, health);
        worn.iter().for_each(|id| _ = game.play(&Command::equip(id)));
        loop {
            most = std::array::from_fn(|it| most[it].max(wealth(&game)[it]));
            if game.observe().turn >= turns + 2 || game.play(&Command::wait()).is_err() {
                break;
            }
        }
    }
    most
}

fn gains_nothing(
    items: [&String; 2],
    health: i32,
    commands: &[String],
) -> Result<(), TestCaseError> {
    let mut game = wounded(&items, health);
    commands.iter().for_each(|command| _ = game.play(&Command::new(command)));
    let (has, fair) = (wealth(&game), patience(&items, health, game.observe().turn));
    prop_assert!(has.iter().zip(fair).all(|(&has, fair)| has <= fair), "{has:?} > {fair:?}");
    Ok(())
}

#[test]
fn no_piece_of_gear_pays_for_being_changed_again_and_again() {
    for id in &gear() {
        for pair in &PAIRS[..3] {
            let cycle = ["equip #", pair[0], pair[1], "unequip #"].map(|it| it.replace('#', id));
            let commands = Vec::from_iter(cycle.into_iter().cycle().take(17));
            gains_nothing([id, id], 3, &commands).expect(id);

            // One who wears it from the start must not gain by it either.
            let text = format!(r#"(map: ["@.."], player: (hp: 1, items: [{id:?}]))"#);
            let [mut changing, mut waiting] =
                [(); 2].map(|()| scenario(&HAUNTED, text.clone()).unwrap());
            commands.iter().for_each(|command| _ = changing.play(&Command::new(command)));
            (0..changing.observe().turn).for_each(|_| _ = waiting.play(&Command::wait()));
            assert!(wealth(&changing)[0] <= wealth(&waiting)[0], "{id}: {commands:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_cycle_of_commands_gains_health_energy_food_or_points(
        items in (select(gear()), select(gear())),
        health in 1..30,
        steps in prop::collection::vec((select(&PAIRS[..]), any::<bool>(), any::<Index>()), 1..12),
    ) {
        let (items, mut commands) = ([&items.0, &items.1], Vec::new());
        for (pair, first, place) in steps {
            let place = place.index(commands.len() + 1);
            commands.splice(place..place, pair.map(|it| it.replace('#', items[usize::from(first)])));
        }
        gains_nothing(items, health, &[&commands[..]; 3].concat())?;
    }
}
