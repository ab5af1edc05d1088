//! Resting and exploring on an empty stomach, and among finds.

use cursedrl_assist::{Drain, Plan, Stop, Upkeep, destinations};
use rules::{Command, Game};

use crate::delving::start;
use crate::support::{follow, told};

fn corridor(player: &str, more: &str) -> Game {
    start(format!(r#"(map: ["@{}"], player: ({player}), {more})"#, ".".repeat(90)))
}

fn turns_and_stop(game: &mut Game, plan: Plan) -> (usize, Stop) {
    let (commands, stop) = follow(game, plan, Upkeep::Keep);
    (commands.len(), stop)
}

fn turns_and_words(game: &mut Game, plan: Plan) -> (u64, String) {
    let (turns, stop) = turns_and_stop(game, plan);
    (turns as u64, told(stop))
}

#[test]
fn a_calm_rest_takes_a_fifth_of_the_turns() {
    assert_eq!(turns_and_stop(&mut corridor("ce: 0", ""), Plan::Rest), (20, Stop::Rested));
}

#[test]
fn upkeep_is_weighed_against_what_really_returns() {
    let mut game = corridor(r#"clan: "zenin", ce: 50, generation: 2"#, "");
    game.play(&Command::new("use gyokuken")).unwrap();
    let seen = game.observe();
    assert!(seen.player.upkeep > seen.player.unit.generation);
    assert_eq!(Drain::of(Plan::Rest, &seen), None);
    assert_eq!(turns_and_stop(&mut game, Plan::Rest).1, Stop::Rested);
}

#[test]
fn each_step_of_hunger_stops_a_rest_or_a_walk_once() {
    for plan in [Plan::Rest, Plan::Explore] {
        for (food, name) in [(403, "hungry"), (203, "weak"), (103, "fainting")] {
            let mut game = corridor(&format!("ce: 0, food: {food}"), "");
            assert_eq!(
                turns_and_words(&mut game, plan),
                (3, format!("hunger: You stop: you are {name}."))
            );
            let (turns, _) = turns_and_stop(&mut game, plan);
            assert_eq!(turns == 0, plan == Plan::Rest && name == "fainting", "{plan:?}, {name}");
        }
    }
}

#[test]
fn one_who_is_starving_may_walk_but_not_rest_and_is_stopped_by_each_warning() {
    let mut game = corridor("ce: 0, food: 22", "");
    let starving = |turns| format!("hunger: Find food first: you starve in {turns} turns.");
    assert_eq!(turns_and_words(&mut game, Plan::Rest), (0, starving(22)));
    assert_eq!(turns_and_words(&mut game, Plan::Explore), (2, starving(20)));
}

#[test]
fn jogo_is_led_to_each_find_once() {
    let mut game = corridor(r#"clan: "jogo""#, r#"drops: [(item: "steel_katana", at: (3, 0))]"#);
    let morsel = "thing: You stop over the Steel Katana.".into();
    assert_eq!(turns_and_words(&mut game, Plan::Explore), (3, morsel));
    assert_eq!(turns_and_stop(&mut game, Plan::Explore).1, Stop::Explored);
    assert_eq!(destinations(&game.observe()).len(), 1);
}

#[test]
fn what_was_dropped_is_not_fetched_again_but_can_be_gone_back_to() {
    let mut game = corridor(r#"spare: ["steel_katana"]"#, "");
    game.play(&Command::new("drop steel_katana")).unwrap();
    assert_eq!(turns_and_stop(&mut game, Plan::Explore).1, Stop::Explored);
    let seen = game.observe();
    assert_eq!((seen.player.items.len(), destinations(&seen).len()), (0, 1));
}

#[test]
fn a_pile_is_one_destination() {
    let mut game = corridor(r#"spare: ["steel_katana", "training_uniform", "cursed_tanto"]"#, "");
    for command in ["drop steel_katana", "drop training_uniform", "move e", "drop cursed_tanto"] {
        game.play(&Command::new(command)).unwrap();
    }
    let seen = game.observe();
    let places = destinations(&seen);
    let piles = Vec::from_iter(places.iter().map(|it| (it.pos.x, &*it.look.art, it.beneath.len())));
    assert_eq!(piles, [(0, "training_uniform", 1), (1, "cursed_tanto", 0)]);
}
