//! Arenas, and the bosses in them.

use std::collections::BTreeSet;

use cursedrl_lands::{EndingView, Land};
use rules::{Command, Direction, Game, Outcome, Pos, Rules, UnitView};
use testing::{HAUNTED, has, new_game, play, scenario, start, step_toward, with_pack};

use crate::{LANDS, boss_floor};

/// Nobody but the bosses, and a player who outlasts them and fells one in a few blows.
fn duels() -> Rules {
    let bare = LANDS.map(|id| format!("\"{id}\": Change(set_pieces: [])")).join(", ");
    with_pack(&format!(
        r#"(
            crowds: (first_floor: 0, per_floor: 0), staging: (per_floor: (0, 0)), lands: {{{bare}}},
            wildlife: (loners: (first_floor: 0, per_floor: 0), arrivals: (most: 0)),
            spawns: {{"insects": None, "centipedes": None, "ronin": None, "samurai": None}},
            creatures: {{"gojo": Change(parts: (stats: (health: 900000, attack: 5000, energy: 9000)))}},
        )"#
    ))
    .expect("a sound pack")
}

fn boss_of(game: &Game, id: &str) -> Option<UnitView> {
    let lands = HAUNTED.content().table::<Land>();
    let kind = lands[lands.find(id).expect("a land")].boss.expect("a boss");
    game.reveal().units.into_iter().find(|it| it.kind == kind.as_str())
}

fn tile_of(game: &Game, terrain: &str) -> Option<Pos> {
    game.reveal().map.tiles_where(|it| it.id == terrain).next().map(|it| it.0)
}

/// Plays a command, or waits if the player cannot act.
fn act(game: &mut Game, command: &Command) -> rules::Report {
    game.play(command).unwrap_or_else(|_| play(game, "wait"))
}

fn walk_in(game: &mut Game) {
    let door = tile_of(game, "arena_door").expect("a door");
    while game.observe().player.unit.pos.x < door.x {
        act(game, &step_toward(&game.reveal(), door));
    }
}

/// Strikes whoever stands in the way to a unit.
fn approach(game: &Game, goal: Pos) -> Command {
    let mut seen = game.reveal();
    seen.units = Default::default();
    let here = seen.player.unit.pos;
    let strike = Direction::ALL.into_iter().find(|&way| here + way == goal).map(Command::step);
    strike.filter(|it| game.check(it).is_ok()).unwrap_or_else(|| step_toward(&seen, goal))
}

fn in_the_arena(rules: &Rules, id: &str) -> Game {
    let mut game = start(rules, 2, 1);
    play(&mut game, &format!("debug land {id}"));
    let floor = game.observe().floor + 2;
    play(&mut game, &format!("debug floor {floor}"));
    // The Summit's keys come first.
    while game.observe().get::<rules::GateView>().expect("a gate").keys_missing > 0
        && id == "summit"
    {
        let seen = game.reveal();
        assert!(has(&boss_of(&game, id).expect("a boss"), "enthroned"));
        let key =
            seen.things.iter().find(|it| it.item.as_ref().is_some_and(|it| it.id == "cursed_key"));
        let keeper = seen.enemies().filter(|it| it.kind.starts_with("boss_"));
        let keeper = keeper.map(|it| it.pos).min_by_key(|it| it.steps_to(seen.player.unit.pos));
        let command = approach(&game, key.map(|it| it.pos).or(keeper).expect("a key or a keeper"));
        act(&mut game, &command);
    }
    walk_in(&mut game);
    game
}

#[test]
fn a_boss_waits_untouched_and_the_door_asks_first() {
    for id in &LANDS[..9] {
        let game = boss_floor(1, id);
        let (boss, door) = (boss_of(&game, id).unwrap(), tile_of(&game, "arena_door").unwrap());
        assert!(has(&boss, "enthroned") && boss.pos.x > door.x && !boss.aware, "{id}");
    }
    let mut game = start(&duels(), 2, 3);
    let door = tile_of(&game, "arena_door").unwrap();
    while game.observe().player.unit.pos != door - Pos::new(1, 0) {
        let step = step_toward(&game.reveal(), door);
        game.play(&step).unwrap();
    }
    let caution = game.check(&Command::step(Direction::East)).unwrap().caution;
    assert!(caution.unwrap().contains("door stays shut"));
}

#[test]
fn every_boss_has_phases_and_several_announced_moves_and_its_door_opens_when_it_falls() {
    let rules = duels();
    for id in LANDS {
        let mut game = in_the_arena(&rules, id);
        assert!(tile_of(&game, "arena_door_shut").is_some(), "{id}");
        let (mut phases, mut lines, mut moves) = (0, 0, Vec::new());
        for turn in 0.. {
            let Some(boss) = boss_of(&game, id) else { break };
            assert!(turn < 900, "{} cannot be beaten by blows", boss.kind);
            // A blow now and then, from near and far by turns, lets each phase show its moves.
            let here = game.observe().player.unit.pos;
            let steps = Direction::ALL
                .into_iter()
                .filter(|&way| dungeon::is_open(rules::inside::world(&game), here + way));
            let command = match turn % 12 {
                1..4 => steps
                    .max_by_key(|&way| (here + way).distance_squared(boss.pos))
                    .map_or(Command::wait(), Command::step),
                4..8 => Command::wait(),
                8.. if boss.pos.steps_to(here) <= 1 => Command::wait(),
                _ => approach(&game, boss.pos),
            };
            for event in act(&mut game, &command).events.iter() {
                let is_own = event.actor.as_ref().is_some_and(|it| it.id == boss.id);
                phases += u32::from(is_own && event.kind == "phase_began");
                lines += u32::from(is_own && event.kind == "spoke");
                moves.extend(
                    event
                        .subject
                        .as_ref()
                        .filter(|_| is_own && event.kind == "omen")
                        .map(|it| it.id),
                );
            }
        }
        // The first phase begins as the player steps in.
        let least = if id == "summit" { 2 } else { 1 };
        assert!(phases >= least && lines > least, "{id}: {phases} more phases and {lines} lines");
        assert!(BTreeSet::from_iter(&moves).len() >= 3, "{id} announces only {moves:?}");
        assert!(
            moves.windows(3).all(|it| it[0] != it[1] || it[1] != it[2]),
            "{id} repeats: {moves:?}"
        );
        assert_eq!(tile_of(&game, "arena_door_shut"), None, "{id}");
        if id == "summit" {
            assert!(moves.contains(&"limitless"), "the Divinity never copied: {moves:?}");
            let gate = game.reveal().map.tiles_where(|it| it.leads > 0).next().unwrap().0;
            while game.observe().outcome == Outcome::Playing {
                let command = approach(&game, gate);
                act(&mut game, &command);
            }
            assert_eq!(game.observe().get::<EndingView>().unwrap().0.art, "ending_gojo");
        } else {
            let offers = game.observe().get::<rules::DraftView>().unwrap().offers.clone();
            assert_eq!(
                offers.iter().filter(|it| it.rarity == Some(drafts::Rarity::Boss)).count(),
                3,
                "{id}"
            );
        }
    }
}

#[test]
fn leaving_by_other_means_does_not_leave_the_door_shut_between_the_two() {
    let mut game = in_the_arena(&duels(), "baths");
    play(&mut game, "debug floor 2");
    play(&mut game, "debug floor 3");
    assert_eq!(tile_of(&game, "arena_door_shut"), None);
}

#[test]
fn each_clan_has_an_ending_of_its_own() {
    let mut endings = BTreeSet::new();
    for clan in ["gojo", "zenin", "nanami", "jogo"] {
        assert!(new_game(1, 15, clan).observe().get::<EndingView>().is_none());
        let mut game =
            scenario(&HAUNTED, &format!(r#"(floor: 15, map: ["@>"], player: (clan: "{clan}"))"#));
        play(&mut game, "move e");
        assert!(
            endings.insert(game.observe().get::<EndingView>().unwrap().0.description.to_string())
        );
    }
}
