//! Every floor of every route.

use std::collections::{BTreeMap, BTreeSet};

use cursedrl_lands::LandCard;
use rules::{Game, Observation, Side};
use testing::{HAUNTED, first_entered, play, reachable, seeds};

use crate::{LANDS, ask, descend, land, node, offers};

/// A game before a stretch, with one of its lands chosen. On floor 1 that floor is made already.
fn before(seed: u64, first: u32, choice: usize) -> Option<Game> {
    let mut game = first_entered(seed, 1.max(first - 1));
    let lands = if first == 1 { offers(&game) } else { ask(&mut game) };
    if game.observe().prompt.is_some_and(|it| it.id == "land") {
        play(&mut game, &format!("choose {}", lands.get(choice)?));
    } else if choice > 0 {
        return None;
    }
    Some(game)
}

/// Goes down by the way at a place in the list, if there are that many.
fn take(game: &mut Game, way: usize) -> Option<()> {
    let open = Some(offers(game)).filter(|it| !it.is_empty()).unwrap_or_else(|| ask(game));
    if !open.is_empty() || way > 0 {
        play(game, &format!("choose {}", open.get(way)?));
    }
    descend(game);
    Some(())
}

/// Shows each floor of each way through each land that a seed offers, some of them more than once.
fn each_floor(seed: u64, mut visit: impl FnMut(&Observation)) {
    for (first, choice) in
        [1, 4, 7, 10, 13].into_iter().flat_map(|it| (0..3).map(move |choice| (it, choice)))
    {
        for (one, two) in [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (2, 1), (2, 2)] {
            let Some(mut game) = before(seed, first, choice) else { break };
            if if first == 1 { one > 0 } else { take(&mut game, one).is_none() } {
                continue;
            }
            visit(&game.reveal());
            if take(&mut game, two).is_some() {
                visit(&game.reveal());
                if one + two == 0 {
                    descend(&mut game);
                    visit(&game.reveal());
                }
            }
        }
    }
}

#[test]
fn every_floor_is_connected_depends_only_on_its_place_and_each_land_and_boss_occurs() {
    let (mut lands, mut kinds) = (BTreeSet::new(), BTreeSet::new());
    for seed in seeds() {
        let mut known = BTreeMap::new();
        each_floor(seed, |seen| {
            let place = (seen.floor, land(seen), node(seen));
            let name = format!("seed {seed}, {place:?}");
            let units =
                Vec::from_iter(seen.enemies().map(|it| (it.kind.clone(), it.pos, it.max_hp)));
            kinds.extend(units.iter().map(|it| it.0.clone()));
            lands.insert(place.1.clone());
            let floor = (seen.map.rows(), units);
            if let Some(earlier) = known.insert(place, floor.clone()) {
                return assert_eq!(earlier, floor, "{name} depends on the way there");
            }
            // Whoever steps on stairs takes them, so no way may lead over any.
            let start = seen.player.unit.pos;
            let is_open =
                |tile| seen.map.terrain(tile).is_some_and(|it| it.walkable && it.leads == 0);
            let reached = reachable(start, is_open);
            for (tile, terrain) in seen.map.tiles_where(|it| it.walkable) {
                let is_beside = || tile.sides().any(|it| reached.contains(&it));
                assert!(
                    reached.contains(&tile) || terrain.leads != 0 && is_beside(),
                    "{name}: {tile}"
                );
            }
            let route = seen.get::<cursedrl_lands::RouteView>().unwrap();
            let promised = route.row(seen.floor).iter().any(|it| it.is_taken && it.has_elite);
            let has_elite = seen.enemies().any(|it| it.classification.starts_with("Elite"));
            assert!(
                promised == has_elite || node(seen) == "territory",
                "{name} is not as its map says"
            );
            assert_eq!(seen.map.tiles_where(|it| it.leads > 0).count(), 1, "{name}");
        });
    }
    assert_eq!(lands, BTreeSet::from(LANDS.map(String::from)));
    let content = HAUNTED.content();
    for (id, land) in content.table::<cursedrl_lands::Land>().iter() {
        let family = land.natives.iter().map(|&it| content.table()[it].kind);
        for kind in family.chain([land.boss, land.guardian].map(Option::unwrap)) {
            assert!(kinds.contains(kind.as_str()), "{kind} of {id} was never met");
        }
    }
    assert_eq!(LandCard::all(content).len(), LANDS.len());
}

#[test]
fn a_hunter_who_comes_later_opens_no_door_on_arrival() {
    // Here Kurotsume follows from floor 4, and the first open tile beside the stairs is a door.
    let mut game = first_entered(607, 3);
    for command in ["route", "choose crematory", "debug floor 4"] {
        play(&mut game, command);
    }
    let report = game.play(&rules::Command::debug_floor(5)).unwrap();
    let has = |kind| report.events.iter().any(|it| it.kind == kind);
    assert!(has("stalker_left_behind") && !has("door_opened"));
}

#[test]
fn a_family_keeps_to_its_land_and_is_most_of_its_groups() {
    let content = HAUNTED.content();
    let homes = BTreeMap::from_iter(content.table::<cursedrl_lands::Land>().iter().flat_map(
        |(id, land)| {
            land.natives.iter().map(move |&it| (content.table()[it].kind.as_str(), id.as_str()))
        },
    ));
    let (mut own, mut all) = (0, 0);
    for (seed, floor) in seeds().flat_map(|seed| (1..=15).map(move |floor| (seed, floor))) {
        let seen = first_entered(seed, floor).reveal();
        let here = cursedrl_lands::LandView::shown(&seen);
        for enemy in seen.enemies() {
            let home = homes.get(enemy.kind.as_str()).copied();
            assert!(home.is_none() || home == here, "{} on seed {seed}, floor {floor}", enemy.kind);
            (own, all) = (own + u32::from(home.is_some()), all + u32::from(here.is_some()));
        }
    }
    assert!(own * 10 > all * 3, "only {own} of {all} enemies are their land's own");
}

#[test]
fn no_enemy_is_too_frail_for_its_floor() {
    for (seed, floor) in seeds().flat_map(|seed| (5..=15).map(move |floor| (seed, floor))) {
        let seen = first_entered(seed, floor).reveal();
        // A named curse's brood and captives are weak on purpose.
        for unit in
            seen.units.iter().filter(|it| it.side == Side::Enemy && node(&seen) != "territory")
        {
            assert!(
                unit.max_hp >= 2 * floor as i32,
                "{} has {} on floor {floor}",
                unit.kind,
                unit.max_hp
            );
        }
    }
}

#[test]
fn no_set_piece_comes_twice_in_a_run() {
    for seed in seeds() {
        let (mut game, mut met) = (first_entered(seed, 1), BTreeSet::new());
        for floor in 1..=15 {
            let save = serde_json::from_str(game.snapshot().as_json()).unwrap();
            let mut here = Vec::new();
            pieces(&save, &mut here);
            for piece in here {
                assert!(met.insert(piece.clone()), "{piece} twice on seed {seed}");
            }
            if floor < 15 {
                descend(&mut game);
            }
        }
        assert!(met.len() > 12, "seed {seed} has only {met:?}");
    }
}

/// The set pieces of the current floor of a save.
fn pieces(value: &serde_json::Value, found: &mut Vec<String>) {
    match value {
        serde_json::Value::Object(fields) => {
            fields.iter().for_each(|(key, inner)| match key.as_str() {
                "piece" => found.extend(inner.as_str().map(String::from)),
                "stored" => {}
                _ => pieces(inner, found),
            })
        }
        serde_json::Value::Array(items) => items.iter().for_each(|it| pieces(it, found)),
        _ => {}
    }
}
