//! Activities among doors, fire, omens and bystanders.

use std::sync::LazyLock;

use cursedrl_assist::navigation::Ground;
use cursedrl_assist::{Plan, Stop, Upkeep};
use rules::{Command, Direction, Game, Pos, Rules, Ruleset, Scenario, Seed, Setup, Source};

use crate::support::{follow, told};

/// Creatures that do one thing each, so that no test rests on the numbers of a real one.
const PACK: &str = r#"(
    creatures: {
        "test_egg": (inherits: "ronin", look: (name: "Egg"), parts: (lurks: (), behaviour: [])),
        "test_clerk": (inherits: "ronin", look: (name: "Clerk"), faction: "bystanders", parts: (behaviour: [])),
        "test_sniper": (inherits: "test_egg", parts: (
            stats: (awareness: 5),
            behaviour: [Announce(with: "test_shot", turns: 9)],
        )),
    },
    abilities: { "test_shot": (look: (name: "Shot"), aim: Enemy(), effects: [Damage(fixed: 1)]) },
    terrain: {
        "test_embers": (inherits: "fire", look: (name: "Embers"), parts: (passes: (turns: 1000))),
    },
)"#;

static HAUNTED: LazyLock<Rules> = LazyLock::new(|| {
    let pack = vec![Source::new("pack.ron", PACK.as_bytes())];
    Ruleset::haunted().load(vec![pack]).unwrap_or_else(|why| panic!("{why}"))
});

fn start(text: String) -> Game {
    let read = Scenario::read(&HAUNTED, &Source::new("case.ron", text.into_bytes()));
    read.and_then(|all| all[0].start(None, "")).unwrap_or_else(|why| panic!("{why}"))
}

fn game(rows: &[&str], fields: &str) -> Game {
    start(format!(
        r#"(map: {rows:?}, legend: {{'E': "test_embers", '+': "door", 'T': "straw"}}, {fields})"#
    ))
}

fn go(game: &mut Game, plan: Plan) -> (Stop, Pos) {
    (follow(game, plan, Upkeep::Keep).1, game.observe().player.unit.pos)
}

/// A generated floor, with its doors, set pieces and landmarks but nobody on it.
fn emptied(seed: u64) -> Game {
    let mut setup = Setup::default();
    (setup.seed, setup.floor) = (Seed(seed), 1 + (seed % 15) as u32);
    let all = Game::new(&HAUNTED, &setup).expect("a legal setup").reveal();
    let (mut kinds, mut rows) = (Vec::new(), vec![String::new(); all.map.height() as usize]);
    let letter = |index: usize| char::from_u32(0x100 + index as u32).expect("a letter");
    for pos in all.map.positions() {
        let id = &all.map.terrain(pos).expect("a revealed tile").id;
        let index = kinds.iter().position(|&kind| kind == id).unwrap_or_else(|| {
            kinds.push(id);
            kinds.len() - 1
        });
        rows[pos.y as usize].push(if pos == all.player.unit.pos { '@' } else { letter(index) });
    }
    let legend = kinds.iter().enumerate().map(|(index, id)| format!("'{}': {id:?}", letter(index)));
    start(format!("(map: {rows:?}, legend: {{{}}})", legend.collect::<Vec<_>>().join(", ")))
}

fn explore_all(seed: u64) {
    let mut game = emptied(seed);
    let mut stops = (0..40).map(|_| go(&mut game, Plan::Explore).0);
    let last = stops.find(|stop| !matches!(stop, Stop::Found(_)));
    assert_eq!(last, Some(Stop::Explored), "seed {seed}");
    let (seen, all) = (game.observe(), game.reveal());
    assert_eq!((seen.floor, seen.player.unit.hp), (1, seen.player.unit.max_hp), "seed {seed}");
    let reachable = Ground::new(&all.map).paths(all.player.unit.pos, |_| true);
    let missed = reachable.nearest_first().find(|&(pos, _)| seen.map.terrain(pos).is_none());
    assert_eq!(missed, None, "seed {seed}");
}

#[test]
fn exploring_reveals_all_of_sixty_haunted_floors() {
    (0..60).for_each(explore_all);
}

#[test]
fn exploring_reveals_all_of_sixty_more_haunted_floors() {
    (60..120).for_each(explore_all);
}

#[test]
fn a_run_goes_through_a_door_and_stops_before_fire() {
    let mut game = game(&["@.+......E."], "");
    assert_eq!(
        go(&mut game, Plan::Run(Direction::East)),
        (Stop::InTheWay("Embers".into()), Pos::new(8, 0))
    );
}

#[test]
fn travel_goes_round_fire_and_never_into_it() {
    let mut game = game(&["@.E..", "..E..", "....."], "");
    assert_eq!(go(&mut game, Plan::Travel(Pos::new(4, 0))).0, Stop::Arrived);
    assert_eq!(go(&mut game, Plan::Travel(Pos::new(2, 0))).0, Stop::InTheWay("Embers".into()));
    assert_eq!(game.observe().player.unit.hp, 30);
}

#[test]
fn exploring_says_that_fire_is_in_the_way_unless_the_player_is_fireproof() {
    assert_eq!(
        go(&mut game(&["@.E.+.."], ""), Plan::Explore).0,
        Stop::ExploredUpTo("Embers".into())
    );
    let mut jogo = game(&["@.E.+.."], r#"player: (clan: "jogo")"#);
    assert_eq!(go(&mut jogo, Plan::Explore), (Stop::Explored, Pos::new(4, 0)));
}

#[test]
fn fire_that_is_only_remembered_does_not_bar_the_way_for_ever() {
    let mut game = game(&["......@.......^."], "");
    for command in ["move e", "move w", "move w", "wait", "wait", "wait"] {
        game.play(&Command::new(command)).expect("a legal command");
    }
    let remembered = game.observe().map.terrain(Pos::new(14, 0)).map(|it| it.danger > 0);
    assert_eq!(remembered, Some(true));
    assert_eq!(go(&mut game, Plan::Travel(Pos::new(15, 0))).0, Stop::Arrived);
}

#[test]
fn resting_stops_for_fire_that_spreads_near_and_is_refused_in_it() {
    let mut game = game(&["^TTTTTT@"], "player: (ce: 1)");
    let (commands, stop) = follow(&mut game, Plan::Rest, Upkeep::Keep);
    assert_eq!((commands.len(), stop), (3, Stop::PerilNear("Fire".into())));
    let mut game = self::game(&["@."], "player: (ce: 1, on: 'E')");
    assert_eq!(go(&mut game, Plan::Rest).0, Stop::Unsafe("Embers".into()));
    let mut game = self::game(&["@."], r#"player: (ce: 1, statuses: {"burning": 2})"#);
    assert_eq!(go(&mut game, Plan::Rest).0, Stop::Unsafe("Burning".into()));
}

#[test]
fn a_new_omen_stops_a_walk_and_its_tiles_are_then_gone_round() {
    let mut game = game(&["@.......a", "........."], r#"units: {'a': (kind: "test_sniper")}"#);
    let (stop, pos) = go(&mut game, Plan::Travel(Pos::new(5, 0)));
    assert_eq!((&*told(stop), pos), ("omen: You stop: Shot is coming.", Pos::new(3, 0)));
    assert_eq!(told(go(&mut game, Plan::Rest).0), "peril: Not now: Shot would hurt you.");
    game.play(&Command::step(Direction::East)).expect("a legal step");
    let way = cursedrl_assist::route(&game.observe(), Pos::new(2, 0));
    assert_eq!(way, Ok(vec![Pos::new(3, 1), Pos::new(2, 0)]));
}

#[test]
fn an_enemy_that_lurks_stops_a_walk_when_first_seen_and_when_near() {
    let mut game = game(&["@..........a"], r#"player: (ce: 95), units: {'a': (kind: "test_egg")}"#);
    assert_eq!(go(&mut game, Plan::Explore), (Stop::EnemyAppeared("Egg".into()), Pos::new(3, 0)));
    assert_eq!(go(&mut game, Plan::Rest).0, Stop::Rested);
    let near = Plan::Travel(Pos::new(10, 0));
    assert_eq!(go(&mut game, near), (Stop::Threatened("Egg".into()), Pos::new(9, 0)));
    assert_eq!(go(&mut game, near).0, Stop::EnemyInSight("Egg".into()));
}

#[test]
fn a_bystander_is_passed_where_there_is_room_and_swapped_with_where_there_is_none() {
    let clerk = r#"units: {'a': (kind: "test_clerk")}"#;
    let mut game = game(&["@.a..", "....."], clerk);
    assert_eq!(go(&mut game, Plan::Travel(Pos::new(4, 0))).0, Stop::Arrived);
    assert_eq!(game.reveal().units[0].pos, Pos::new(2, 0));
    let mut game = self::game(&["@.a.+.."], clerk);
    let east = Plan::Run(Direction::East);
    assert_eq!(go(&mut game, east), (Stop::Beside("Clerk".into()), Pos::new(1, 0)));
    assert_eq!(go(&mut game, Plan::Explore), (Stop::Explored, Pos::new(4, 0)));
}

#[test]
fn a_rest_ends_though_burnout_never_does() {
    for counts in ["Flag", "Stacks"] {
        let pack = format!(r#"(statuses: {{"burnout": (counts: {counts})}})"#);
        let rules = Ruleset::classic().load(vec![vec![Source::new("pack.ron", pack.into_bytes())]]);
        let text = r#"(map: ["@.."], player: (clan: "jogo", hp: 5, knows: ["domain_expansion"]))"#;
        let read = Scenario::read(&rules.unwrap(), &Source::new("case.ron", text.as_bytes()));
        let mut game = read.unwrap()[0].start(None, "").unwrap();
        (0..2).for_each(|_| _ = game.play(&Command::new("use domain_expansion")).unwrap());
        let (commands, stop) = follow(&mut game, Plan::Rest, Upkeep::Keep);
        assert!(commands.len() < 100 && stop == Stop::RestedButWounded, "{counts}: {stop}");
    }
}

#[test]
fn an_enemy_is_said_to_come_into_view_only_if_it_is_in_view() {
    let mut appeared = 0;
    for seed in 0..150 {
        let mut setup = Setup::default();
        (setup.seed, setup.clan, setup.floor) = (Seed(seed), "zenin".into(), 1 + seed as u32 % 2);
        let mut game = Game::new(&HAUNTED, &setup).unwrap();
        game.play(&Command::new("use gyokuken")).unwrap();
        for _ in 0..6 {
            let (_, stop) = follow(&mut game, Plan::Explore, Upkeep::Keep);
            let sees =
                |name: &rules::Text| game.observe().units.iter().any(|it| it.look.name == *name);
            if let Stop::EnemyAppeared(name) = &stop {
                assert!(sees(name), "seed {seed}: {name}");
                appeared += 1;
            }
        }
    }
    assert!(appeared > 20, "{appeared}");
}

#[test]
fn an_enemy_that_a_wolf_kills_as_it_comes_into_view_is_only_glimpsed() {
    let units = r#"'w': (kind: "gyokuken"), 'a': (kind: "ronin", hp: 1, inert: true)"#;
    let text =
        format!(r#"(map: ["@.......wa......"], player: (clan: "zenin"), units: {{{units}}})"#);
    let mut game = start(text);
    let (commands, stop) = follow(&mut game, Plan::Explore, Upkeep::Keep);
    assert!(matches!(stop, Stop::Glimpsed(_)), "{stop}");
    assert_eq!((commands.len(), game.observe().enemies().count()), (1, 0));
}
