//! The machines in whole games, and how their balls fall.

extern crate rules as cursedrl_rules;

#[path = "../../../rules/tests/game/support.rs"]
#[expect(dead_code, reason = "these tests need only some of the helpers")]
mod support;

use cursedrl_pachinko::{Flight, MachineView, PachinkoView};
use rules::{Command, Direction, Game, Rules, Ruleset, Seed, Setup};

use crate::support::{CLASSIC, find, scenario, with_pack};

const CONTENT: &str = include_str!("../../../../assets/content/classic/pachinko.ron");

/// A player on a machine, with balls in hand.
fn seated(rules: &Rules, seed: u64, balls: u32) -> Game {
    let text = format!(r#"(seed: {seed}, map: ["@&"], player: (points: {balls}))"#);
    let mut game = scenario(rules, text).expect("a sound scenario");
    game.play(&Command::step(Direction::East)).expect("a step");
    game.play(&MachineView::buy(balls)).expect("enough points");
    game
}

fn machine(game: &Game) -> MachineView {
    MachineView::underfoot(&game.observe()).expect("a machine underfoot").clone()
}

fn seated_at_layout(layout: usize, balls: u32) -> Game {
    let payouts = &cursedrl_pachinko::layouts(CLASSIC.content()).expect("pachinko")[layout];
    let mut games = (0..).map(|seed| seated(&CLASSIC, seed, balls));
    games.find(|game| machine(game).payouts == *payouts).expect("an endless search")
}

fn flights(game: &mut Game, balls: u32) -> Vec<Flight> {
    game.play(&MachineView::launch(balls)).expect("an open machine");
    let machine = machine(game);
    (0..).map_while(|ball| machine.flight(ball)).collect()
}

fn seconds(flight: &Flight) -> f32 {
    flight.path.last().expect("a path").time
}

#[test]
fn the_first_two_layouts_return_a_little_less_than_they_take() {
    let pockets = cursedrl_pachinko::trial(CLASSIC.content(), Seed(1), 100_000).unwrap();
    assert_eq!(pockets.iter().sum::<u64>(), 100_000);
    assert!(pockets.iter().all(|&balls| balls > 2_000), "{pockets:?}");
    let paid = |payouts: &Vec<u32>| pockets.iter().zip(payouts).map(|(n, &p)| n * p as u64).sum();
    let paid: Vec<u64> =
        cursedrl_pachinko::layouts(CLASSIC.content()).unwrap().iter().map(paid).collect();
    assert!(paid[..2].iter().all(|paid| (80_000..=98_000).contains(paid)), "{paid:?}");
    assert!(paid[2] > 150_000, "{paid:?}");
}

#[test]
fn the_path_that_is_shown_ends_in_the_pocket_that_was_paid() {
    let mut game = seated_at_layout(0, 300);
    for ball in 0..300 {
        assert_eq!(machine(&game).flight(ball), None, "a path is secret until it is taken");
        let before = PachinkoView::balls(&game.observe());
        game.play(&MachineView::launch(1)).unwrap();
        let machine = machine(&game);
        let (board, flight) = (machine.board(), machine.flight(ball).unwrap());
        let [x, y] = flight.path.last().unwrap().at;
        assert!(flight.path[0].at == board.spout && y > board.rim);
        assert_eq!((x / board.pocket_width()) as usize, flight.pocket);
        assert_eq!(
            PachinkoView::balls(&game.observe()),
            before - 1 + machine.payouts[flight.pocket]
        );
    }
}

#[test]
fn balls_pass_through_nothing_and_land_in_good_time() {
    let mut game = seated_at_layout(0, 5_000);
    let board = machine(&game).board().clone();
    for flight in flights(&mut game, 5_000) {
        assert!(seconds(&flight) < 12.0, "{flight:?}");
        for [x, y] in flight.path.iter().map(|waypoint| waypoint.at) {
            assert!((0.0..board.width).contains(&x) && y > 0.0);
            for peg in &board.pegs {
                let reach = peg.radius + board.ball_radius - 0.1;
                assert!((x - peg.at[0]).powi(2) + (y - peg.at[1]).powi(2) > reach * reach);
            }
        }
    }
}

#[test]
fn a_ball_drops_through_a_board_that_would_hold_it_for_ever() {
    let plugged = CONTENT.replace("bumpers: [", "bumpers: [(0, 400, 270), (520, 400, 270), ");
    let mut game = seated(&with_pack(plugged).unwrap(), 1, 5);
    assert!(flights(&mut game, 5).iter().all(|flight| (15.0..20.0).contains(&seconds(flight))));
}

/// If this fails on one platform or build only, the physics has come to depend on it.
#[test]
fn paths_are_pinned_to_the_bit() {
    let flights = flights(&mut seated(&CLASSIC, 1, 50), 50);
    let numbers = flights.iter().flat_map(|flight| &flight.path).flat_map(|waypoint| waypoint.at);
    let digest = numbers.fold(0u32, |digest, number| digest.rotate_left(5) ^ number.to_bits());
    assert_eq!(digest, 304_985_905);
}

#[test]
fn a_launch_comes_to_the_same_in_any_portions_and_across_a_snapshot() {
    let (mut at_once, mut singly) = (seated(&CLASSIC, 7, 40), seated(&CLASSIC, 7, 40));
    at_once.play(&MachineView::launch(40)).unwrap();
    for _ in 0..40 {
        singly.play(&MachineView::launch(1)).unwrap();
        singly = Game::restore(&CLASSIC, &singly.snapshot()).unwrap();
    }
    assert_eq!(at_once.checksum(), singly.checksum());
    assert_eq!(at_once.observe(), singly.observe());
}

#[test]
fn a_jackpot_machine_closes_when_its_bank_is_won() {
    let mut game = seated_at_layout(2, 1_000);
    assert!(flights(&mut game, 1_000).len() < 1_000);
    assert_eq!((PachinkoView::balls(&game.observe()), machine(&game).bank), (1_150, 0));
    assert!(game.play(&MachineView::launch(1)).is_err());
}

#[test]
fn layouts_are_rolled_seven_to_two_to_one() {
    let layouts = cursedrl_pachinko::layouts(CLASSIC.content()).unwrap();
    let mut counts = [0i32; 3];
    for seed in 0..1_000 {
        let payouts = machine(&seated(&CLASSIC, seed, 1)).payouts;
        counts[layouts.iter().position(|layout| *layout == payouts).unwrap()] += 1;
    }
    assert!(counts.iter().zip([700, 200, 100]).all(|(n, due)| (n - due).abs() < 45), "{counts:?}");
}

#[test]
fn every_third_floor_has_a_machine_unless_pachinko_is_left_out() {
    let without = Ruleset::classic().without("pachinko").unwrap().load(Vec::new()).unwrap();
    let mut setup = Setup::default();
    for (seed, floor) in (0..10).flat_map(|seed| (1..=15).map(move |floor| (seed, floor))) {
        (setup.seed, setup.floor) = (Seed(seed), floor);
        let map = |rules| Game::new(rules, &setup).unwrap().reveal().map;
        assert_eq!(map(&CLASSIC).rows().concat().matches('&').count(), usize::from(floor % 3 == 0));
        assert_eq!(find(&map(&without), '&'), None);
    }
    assert!(cursedrl_pachinko::trial(without.content(), Seed(0), 1).is_err());
    assert!(Game::new(&without, &setup).unwrap().play(&MachineView::buy(1)).is_err());
}

#[test]
fn a_faulty_machine_is_reported() {
    for (sound, faulty, complaint) in [
        ("[5, 0, 0, 5, ", "[", "13 payouts"),
        ("\"o o o o o o o o o o o o o o\"", "\"o o\"", "27 marks"),
        ("ball_radius: 6", "ball_radius: 19", "must fit"),
        ("gravity: 900", "gravity: 0", "from 100"),
    ] {
        let problems = with_pack(CONTENT.replace(sound, faulty)).err().unwrap().to_string();
        assert!(problems.contains(complaint), "{problems}");
    }
}
