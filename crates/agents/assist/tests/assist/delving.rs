//! Exploring dark rooms and floors with secrets.

use std::sync::LazyLock;

use cursedrl_assist::navigation::Ground;
use cursedrl_assist::{Click, Plan, Stop, Upkeep};
use rules::{Command, Game, Pos, Rules, Ruleset, Scenario, Seed, Setup, Source};

use crate::support::follow;

static HAUNTED: LazyLock<Rules> =
    LazyLock::new(|| Ruleset::haunted().load(Vec::new()).expect("sound content"));

pub fn start(text: String) -> Game {
    let read = Scenario::read(&HAUNTED, &Source::new("case.ron", text.into_bytes()));
    read.and_then(|all| all[0].start(None, "")).unwrap_or_else(|why| panic!("{why}"))
}

/// Explores through every stop that is only news.
fn explore(game: &mut Game) -> (Vec<Command>, Stop) {
    let mut all = Vec::new();
    for _ in 0..200 {
        let (commands, stop) = follow(game, Plan::Explore, Upkeep::Keep);
        all.extend(commands);
        if !matches!(stop, Stop::Found(_)) {
            return (all, stop);
        }
    }
    panic!("exploring never ends");
}

#[test]
fn a_dark_room_is_swept_in_long_straight_lines() {
    for (width, height) in [(13, 8), (8, 5), (20, 12), (6, 14)] {
        let wall = "#".repeat(width + 2);
        let mut rows = vec![format!("#{}#", ".".repeat(width)); height];
        rows[height / 2].replace_range(1..2, "@");
        let rows = [vec![wall.clone()], rows, vec![wall]].concat();
        let far = (width + 1, height + 1);
        let mut game = start(format!("(map: {rows:?}, dark: [(from: (0, 0), to: {far:?})])"));
        let (commands, stop) = explore(&mut game);
        let known = game.observe().map.rows().concat().matches('.').count();
        assert_eq!((stop, known), (Stop::Explored, width * height));
        let bends = commands.windows(2).filter(|pair| pair[0] != pair[1]).count();
        let walk: Vec<String> =
            commands.iter().map(|it| it.to_string().replace("move ", "")).collect();
        println!("{width} by {height}: {} steps, {bends} bends: {}", walk.len(), walk.join(" "));
        assert!(commands.len() * 2 <= width * height && bends * 2 <= commands.len(), "{walk:?}");
    }
}

/// A generated floor with its darkness and secrets, and nobody and nothing on it.
fn emptied(seed: u64) -> Game {
    let mut setup = Setup::default();
    (setup.seed, setup.floor) = (Seed(seed), 6 + 3 * (seed % 3) as u32);
    let game = Game::new(&HAUNTED, &setup).expect("a legal setup");
    let (all, written) = (game.reveal(), game.to_scenario().expect("a scenario"));
    let hidden = ["\n    dark: [", "\n    secrets: ["].iter().find_map(|it| written.find(it));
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
    let (legend, rest) =
        (legend.collect::<Vec<_>>().join(", "), &written[hidden.expect("secrets")..]);
    start(format!("(map: {rows:?}, legend: {{{legend}}}, {rest}"))
}

#[test]
fn exploring_finds_every_secret_of_forty_floors_and_sets_off_no_trap() {
    for seed in 0..40 {
        let mut game = emptied(seed);
        assert_eq!(explore(&mut game).1, Stop::Explored, "seed {seed}");
        let (seen, all) = (game.observe(), game.reveal());
        assert!(!game.to_scenario().expect("a scenario").contains("secrets:"), "seed {seed}");
        let reachable = Ground::new(&all.map).paths(all.player.unit.pos, |_| true);
        for (pos, _) in reachable.nearest_first() {
            assert!(
                seen.map.terrain(pos).is_some_and(|it| it.id != "spent_trap"),
                "{pos} of seed {seed}"
            );
        }
    }
}

const BOARD: &str = r#"(map: ["@................"], signs: [(sign: "loose_board", at: (13, 0))])"#;

#[test]
fn exploring_settles_a_tell_without_stopping_and_running_stops_for_it() {
    let (commands, stop) = follow(&mut start(BOARD.into()), Plan::Explore, Upkeep::Keep);
    assert!(commands.contains(&Command::new("search")), "{commands:?}");
    assert_eq!(stop, Stop::Explored);
    let east = Plan::Run(rules::Direction::East);
    assert_eq!(follow(&mut start(BOARD.into()), east, Upkeep::Keep).1.id(), "tell");
}

#[test]
fn exploring_leaves_a_second_katana_and_fetches_a_first() {
    for (carried, left) in [(r#""steel_katana""#, 1), ("", 0)] {
        let mut game = start(format!(
            r#"(map: [".......................", "@......................", "......................."],
                player: (clan: "nanami", items: [{carried}]), drops: [(item: "steel_katana", at: (11, 1))])"#
        ));
        let (_, first_stop) = follow(&mut game, Plan::Explore, Upkeep::Keep);
        assert_eq!(first_stop == Stop::Explored, left == 1);
        explore(&mut game);
        assert_eq!(game.observe().things.len(), left);
    }
}

#[test]
fn a_click_on_an_enemy_with_no_known_way_to_it_steps_closer() {
    let game = start(r#"(map: ["@.b.a"], units: {'a': (kind: "ronin", inert: true), 'b': (kind: "ronin", inert: true)})"#.into());
    let seen = game.observe();
    let far = seen.enemies().map(|it| it.pos).max_by_key(|it: &Pos| it.x).unwrap();
    assert_eq!(Click::on(&seen, far), Ok(Click::Step(rules::Direction::East)));
}
