//! Faults that show only when runs are begun.

use std::collections::BTreeSet;

use rules::{Command, Game, Observation, Problem, Rules, Seed, Setup, Text, text};

const SEEDS: u64 = 2;

fn fault(section: &str, message: Text) -> Problem {
    Problem::at(&text!("check-section", section = section), "", 0, message)
}

/// Starts each clan, and makes every floor of a few seeds.
pub(super) fn play(rules: &Rules) -> Vec<Problem> {
    let (mut problems, mut setup) = (Vec::new(), Setup::default());
    for clan in rules.catalog().clans {
        setup.clan = clan.id;
        if let Err(refusal) = Game::new(rules, &setup).and_then(|mut it| it.play(&Command::wait()))
        {
            problems.push(fault(
                "creatures",
                text!("check-clan", clan = &setup.clan, refusal = refusal),
            ));
        }
    }
    problems.extend((1..=SEEDS).find_map(|seed| first_bad_floor(rules, Seed(seed))));
    problems
}

fn first_bad_floor(rules: &Rules, seed: Seed) -> Option<Problem> {
    let mut setup = Setup::default();
    setup.seed = seed;
    loop {
        let floor = setup.floor;
        let problem = match Game::new(rules, &setup).map(|game| game.reveal()) {
            Err(refusal) => {
                text!("check-floor-unmade", floor = floor, seed = seed.0, refusal = refusal)
            }
            Ok(seen) if !has_way_down(&seen) => {
                text!("check-floor-closed", floor = floor, seed = seed.0)
            }
            Ok(seen) if setup.floor == seen.floors => return None,
            Ok(_) => {
                setup.floor += 1;
                continue;
            }
        };
        return Some(fault("tower", problem));
    }
}

fn has_way_down(seen: &Observation) -> bool {
    let (mut reached, mut frontier) = (BTreeSet::new(), vec![seen.player.unit.pos]);
    let floor: serde_json::Value =
        serde_json::from_slice(&seen.floor_json().into_bytes()).unwrap_or_default();
    let secrets = floor["secrets"].as_array().map_or(&[][..], Vec::as_slice);
    while let Some(tile) = frontier.pop() {
        let is_hidden_door = secrets.iter().any(|it| it["pos"] == serde_json::json!(tile));
        match seen.map.terrain(tile).filter(|terrain| terrain.walkable || is_hidden_door) {
            Some(terrain) if terrain.leads > 0 => return true,
            Some(_) if reached.insert(tile) => frontier.extend(tile.neighbours()),
            _ => {}
        }
    }
    false
}
