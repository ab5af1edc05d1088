//! Exploring and searching in the dungeon.

use cursedrl_assist::{Activity, Plan, Stop, Upkeep};
use rules::{Game, Ruleset, Scenario, Source};

fn stage(text: &str) -> Game {
    let rules = Ruleset::rogue().load(Vec::new()).expect("sound content");
    let all = Scenario::read(&rules, &Source::new("case.ron", text.as_bytes().to_vec()));
    all.expect("a scenario")[0].start(None, "").expect("a sound scenario")
}

/// Carries out a plan, and gives why it stopped.
fn carry_out(game: &mut Game, plan: Plan) -> Stop {
    let mut activity = match Activity::begin(plan, Upkeep::Keep, &game.observe()) {
        Ok(activity) => activity,
        Err(stop) => return stop,
    };
    loop {
        let report = game.play(activity.command()).expect("a legal command");
        if let Err(stop) = activity.advance(&game.observe(), &report) {
            return stop;
        }
    }
}

#[test]
fn exploring_searches_a_dead_end_and_finds_the_staircase_behind_it() {
    let mut game = stage(
        r#"(map: ["XXXXXXXXX", "X@,,,X.>X", "XXXXXXXXX"], legend: {',': "passage", 'X': "bedrock"},
        secrets: [(is: "doorway", at: (5, 1))])"#,
    );
    (0..4).for_each(|_| _ = carry_out(&mut game, Plan::Explore));
    assert_eq!(game.observe().map.tiles_where(|it| it.leads != 0).count(), 1);
}

#[test]
fn exploring_does_not_pace_before_a_sleeper_that_a_step_back_hides() {
    let mut game = stage(
        r#"(map: ["XXXXXXXXX", ",,,@,,,,,", "XXXXXXXXX"], legend: {',': "passage", 'X': "bedrock"},
        player: (on: ','), others: [(kind: "yeti", at: (5, 1), statuses: {"asleep": 1})])"#,
    );
    (0..4).for_each(|_| _ = carry_out(&mut game, Plan::Explore));
    assert!(game.observe().turn < 60, "{} turns", game.observe().turn);
}

#[test]
fn a_long_search_stops_at_what_it_finds_or_else_after_its_turns() {
    let mut game = stage(r#"(map: ["@.."], secrets: [(is: "bear_trap", at: (1, 0))])"#);
    assert_ne!(carry_out(&mut game, Plan::Search(40)), Stop::Searched);
    let turn = game.observe().turn;
    assert_eq!(carry_out(&mut game, Plan::Search(5)), Stop::Searched);
    assert!(turn < 40 && game.observe().turn == turn + 5);
}

#[test]
fn a_bend_in_a_passage_is_not_taken_for_the_door_of_the_wall_in_line_with_it() {
    let mut game = stage(
        r#"(map: [
            "XXXXXXXXXXXX", "XXXXX.@.XXXX", "XX,,+...XXXX", "XX,XXXXXXXXX", "XX,XXXX,XXXX", "XXXXXXX,XXXX",
            "XXXXXXX+XXXX", "XXXXXX..>XXX", "XXXXXX...XXX", "XXXXXXXXXXXX", "XXXXXXXXXXXX", "XXXXXXXXXXXX",
        ], legend: {',': "passage", 'X': "bedrock"}, secrets: [(is: "doorway", at: (7, 3))], player: (hp: 9000))"#,
    );
    (0..8).for_each(|_| _ = carry_out(&mut game, Plan::Explore));
    assert!(game.observe().map.terrain(rules::Pos::new(7, 3)).is_some_and(|it| it.walkable));
}
