//! What the lab's scenarios cannot reach: questions, clicks, and stops that need a staged turn.

use cursedrl_assist::{Click, Drain, Plan, Stop, Upkeep, Watch, destinations, route};
use rules::{Command, Direction, Game, Pos};

use crate::support::{follow, game};

const DUMMY: &str = r#"units: {'a': (kind: "ronin", inert: true)}"#;

fn play(game: &mut Game, text: &str) {
    game.play(&Command::new(text)).expect("a legal command");
}

#[test]
fn a_short_walk_is_not_worth_a_question_and_a_long_one_is() {
    let mut game = game(&[".@......."], r#"player: (clan: "zenin")"#);
    assert_eq!(Drain::of(Plan::Explore, &game.observe()), None);
    play(&mut game, "use gyokuken");
    let seen = game.observe();
    assert_eq!(Drain::of(Plan::Travel(Pos::new(3, 0)), &seen), None);
    assert_eq!(Drain::of(Plan::Run(Direction::West), &seen), None);
    for plan in [Plan::Travel(Pos::new(8, 0)), Plan::Run(Direction::East), Plan::Rest] {
        let text = Drain::of(plan, &seen).expect("a drain").to_string();
        assert_eq!(text, "You pay 5 energy a turn for your shikigami, and regain 1.");
    }
}

#[test]
fn dismissing_ends_toggles_and_summons_and_then_sets_out() {
    let player = r#"player: (clan: "zenin", knows: ["hollow_wicker_basket"])"#;
    let mut game = game(&[".@...."], player);
    play(&mut game, "use gyokuken");
    play(&mut game, "use hollow_wicker_basket");
    let refused = follow(&mut game, Plan::Explore, Upkeep::Dismiss);
    assert_eq!(refused, (vec![], Stop::Explored));
    assert_eq!(follow(&mut game, Plan::Rest, Upkeep::Keep), (vec![], Stop::Stalled));
    let (_, stop) = follow(&mut game, Plan::Run(Direction::East), Upkeep::Dismiss);
    let player = game.observe().player;
    assert_eq!((stop, player.upkeep, player.unit.pos), (Stop::Wall, 0, Pos::new(5, 0)));
}

#[test]
fn lost_health_and_a_new_status_stop_an_activity() {
    let calm = game(&["@...."], "").observe();
    let after = |player: &str| {
        let plan = Plan::Travel(Pos::new(4, 0));
        let mut activity =
            cursedrl_assist::Activity::begin(plan, Upkeep::Keep, &calm).expect("a way");
        activity.advance(&game(&[".@..."], player).observe(), &Default::default())
    };
    assert_eq!(after(""), Ok(()));
    assert_eq!(after("player: (hp: 29)"), Err(Stop::Hurt));
    let webbed = r#"player: (statuses: {"restrained": 2})"#;
    assert_eq!(after(webbed), Err(Stop::Status("Restrained".into())));
}

#[test]
fn a_hostile_domain_stops_and_refuses_even_through_a_wall() {
    let boss = r#"player: (hp: 500), units: {'a': (kind: "boss_jogo", power: 4, knows: ["domain_expansion"], ce: 300)}"#;
    let mut game = game(&["@.#a"], boss);
    let watch = Watch::new(&game.observe());
    assert_eq!(watch.danger(&game.observe()), None);
    play(&mut game, "wait");
    assert_eq!(watch.danger(&game.observe()).map(|stop| stop.id()), Some("domain"));
    let (commands, stop) = follow(&mut game, Plan::Run(Direction::East), Upkeep::Keep);
    assert_eq!((commands.len(), stop.id()), (0, "domain"));
}

#[test]
fn a_click_travels_in_peace_and_otherwise_steps_or_strikes() {
    let click = |game: &Game, x, y| Click::on(&game.observe(), Pos::new(x, y));
    let mut calm = game(&["@..#", "$..#"], "");
    assert_eq!(click(&calm, 2, 0), Ok(Click::Travel(2)));
    assert_eq!(click(&calm, 3, 0), Err(Stop::NoWay));
    assert_eq!(click(&calm, 0, 0), Ok(Click::Wait));
    play(&mut calm, "move s");
    assert_eq!(click(&calm, 0, 1), Ok(Click::Use));

    let fight = game(&["@a..", "...."], DUMMY);
    assert_eq!(click(&fight, 1, 0), Ok(Click::Strike(Direction::East)));
    assert_eq!(click(&fight, 3, 0), Ok(Click::Step(Direction::SouthEast)));
}

#[test]
fn a_route_is_as_straight_as_it_can_be() {
    let seen = game(&[".....", "@....", "....."], "").observe();
    assert_eq!(route(&seen, Pos::new(4, 1)), Ok((1..=4).map(|x| Pos::new(x, 1)).collect()));
}

#[test]
fn the_way_down_is_the_first_destination() {
    let seen = game(&["$@.>", "...."], "").observe();
    let places: Vec<_> = destinations(&seen).into_iter().map(|it| (it.pos.x, it.steps)).collect();
    assert_eq!(places, [(3, Ok(2)), (0, Ok(1))]);
}
