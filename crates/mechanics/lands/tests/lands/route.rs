//! Choosing a way.

use std::collections::BTreeSet;

use cursedrl_lands::RouteView;
use rules::{Command, Game, Pos};
use testing::{first_entered, play, seeds, start, step_toward, with_pack};

use crate::{ask, descend, land, node, offers};

/// A tower with nothing in it to stop a walk.
fn empty_tower(seed: u64) -> Game {
    let rules = with_pack(
        r#"(
            crowds: (first_floor: 0, per_floor: 0), staging: (per_floor: (0, 0)),
            wildlife: (loners: (first_floor: 0, per_floor: 0)),
            spawns: {"insects": None, "centipedes": None, "ronin": None, "samurai": None},
            lands: {"baths": Change(set_pieces: []), "grove": Change(set_pieces: []), "manor": Change(set_pieces: [])},
            route: (vaults: []),
        )"#,
    );
    start(&rules.expect("a sound pack"), seed, 1)
}

fn stairs(game: &Game, leads: i32) -> Pos {
    game.reveal().map.tiles_where(|it| it.leads == leads).next().expect("stairs").0
}

fn step_to(game: &mut Game, goal: Pos) {
    game.play(&step_toward(&game.reveal(), goal)).expect("a step");
}

/// Walks on until the way is asked.
fn walk_to_the_stairs(game: &mut Game) -> Pos {
    let goal = stairs(game, 1);
    step_to(game, goal);
    while game.observe().prompt.is_none_or(|it| it.id != "route") {
        step_to(game, goal);
    }
    assert_eq!((game.observe().floor, game.observe().player.unit.pos.steps_to(goal)), (1, 1));
    goal
}

#[test]
fn the_first_land_is_chosen_at_the_start_and_walking_on_keeps_the_one_in_sight() {
    let game = first_entered(5, 1);
    let (shown, offered) = (land(&game.observe()), offers(&game));
    assert_eq!((offered.len(), offered.last()), (3, Some(&shown)));
    for id in offered {
        let mut game = first_entered(5, 1);
        play(&mut game, &format!("choose {id}"));
        let seen = game.observe();
        assert_eq!((land(&seen), seen.floor, seen.turn, seen.prompt), (id, 1, 0, None));
    }
    let mut game = game;
    play(&mut game, "wait");
    assert_eq!((land(&game.observe()), game.observe().prompt), (shown, None));
}

#[test]
fn each_stretch_offers_two_or_three_new_lands_and_each_floor_two_or_three_ways() {
    for seed in seeds() {
        let (mut game, mut taken) = (first_entered(seed, 1), BTreeSet::new());
        for floor in 1..=15 {
            let mut open = if floor == 1 { offers(&game) } else { ask(&mut game) };
            if [1, 4, 7, 10].contains(&floor) {
                assert!((2..=3).contains(&open.len()) && open.iter().all(|it| !taken.contains(it)));
                let id = open[seed as usize % open.len()].clone();
                play(&mut game, &format!("choose {id}"));
                taken.insert(id);
                open = offers(&game);
            }
            if floor == 1 {
                continue;
            } else if floor % 3 == 0 {
                assert!(open.is_empty());
                descend(&mut game);
                assert_eq!(node(&game.observe()), "boss");
            } else {
                assert!((2..=3).contains(&open.len()), "seed {seed}, floor {floor}: {open:?}");
                let id = open.swap_remove(seed as usize % open.len());
                play(&mut game, &format!("choose {id}"));
                descend(&mut game);
                assert_eq!(node(&game.observe()), id);
            }
            assert_eq!(floor > 12, !taken.contains(&land(&game.observe())));
        }
    }
}

#[test]
fn the_stairs_ask_lead_where_was_chosen_and_lead_back_to_the_floor_that_was_visited() {
    for way in 0..3 {
        let mut game = empty_tower(3);
        let down = walk_to_the_stairs(&mut game);
        let (id, first) = (offers(&game).remove(way), game.reveal().map.rows());
        play(&mut game, &format!("choose {id}"));
        while game.observe().floor == 1 {
            step_to(&mut game, down);
        }
        assert_eq!(node(&game.observe()), id);
        play(&mut game, "stairs");
        let walls = |rows: Vec<String>| rows.concat().replace(|it| it != '#', ".");
        assert_eq!((walls(game.reveal().map.rows()), game.observe().prompt), (walls(first), None));
        assert!(game.check(&RouteView::reconsider()).is_err(), "a floor that is made stays");
        play(&mut game, "stairs");
        assert_eq!(node(&game.observe()), id);
    }
}

#[test]
fn stairs_that_were_not_chosen_say_where_they_lead_and_go_there() {
    let mut game = empty_tower(3);
    let down = walk_to_the_stairs(&mut game);
    play(&mut game, "choose later");
    assert_eq!(game.observe().prompt, None);
    let mut caution = None;
    while game.observe().floor == 1 {
        let step = step_toward(&game.reveal(), down);
        caution = game.check(&step).unwrap().caution;
        game.play(&step).unwrap();
    }
    let route = game.observe().get::<RouteView>().unwrap().clone();
    let place = route.row(2).iter().find(|it| it.is_taken).unwrap();
    assert!(caution.unwrap().contains(place.look.name.as_str()));
    assert_eq!(place.node, node(&first_entered(3, 2).observe()));
}

#[test]
fn a_save_keeps_an_open_question_and_a_choice() {
    let mut game = first_entered(9, 3);
    let id = ask(&mut game).remove(1);
    play(&mut game, &format!("choose {id}"));
    let mut loaded = Game::restore(game.rules(), &game.snapshot()).unwrap();
    assert_eq!((loaded.checksum(), offers(&loaded)), (game.checksum(), offers(&game)));
    loaded.play(&Command::new("choose 1")).unwrap();
    descend(&mut loaded);
    assert_eq!(land(&loaded.observe()), id);
}
