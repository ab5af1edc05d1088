use cursedrl_rules::{Command, Direction, Observation, Pos};
use proptest::prelude::*;

use crate::support::{CLASSIC, find, first_entered, flood, scenario, seeded, walkable};

fn count(seen: &Observation, kind: &str) -> u32 {
    seen.units.iter().filter(|unit| unit.kind.starts_with(kind)).count() as u32
}

/// What can be seen from a tile of a map given as glyphs.
fn view_from(rows: &[String], pos: Pos) -> Observation {
    let mut rows = rows.to_vec();
    rows[pos.y as usize].replace_range(pos.x as usize..=pos.x as usize, "@");
    scenario(&CLASSIC, format!("(map: {rows:?})")).expect("a sound scenario").observe()
}

/// The sizes of the bodies of wall that touch neither each other nor the edge.
fn islands(seen: &Observation) -> Vec<usize> {
    let mut walls: std::collections::BTreeSet<Pos> =
        seen.map.positions().filter(|&pos| !walkable(&seen.map, pos)).collect();
    let mut sizes = Vec::new();
    while let Some(first) = walls.pop_first() {
        let (mut open, mut size) = (vec![first], 0);
        while let Some(tile) = open.pop() {
            size += 1;
            open.extend(tile.neighbours().filter(|next| walls.remove(next)));
        }
        sizes.push(size);
    }
    sizes.split_off(1)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_floor_is_large_and_connected_with_loops(seed: u64, floor in 1..=15u32) {
        let seen = first_entered(seed, floor).reveal();
        let map = &seen.map;
        prop_assert_eq!((map.width(), map.height()), (45, 29));
        let tiles = map.positions().filter(|&pos| walkable(map, pos)).count();
        prop_assert!(tiles >= 500);
        prop_assert_eq!(flood(map, seen.player.unit.pos).len(), tiles);
        prop_assert!(islands(&seen).iter().any(|&size| size > 1), "pillars are no loops");
        prop_assert_eq!(find(map, '<'), (floor > 1).then_some(seen.player.unit.pos));
        prop_assert!(find(map, '>').is_some() && find(map, '$').is_some());
    }

    #[test]
    fn a_floor_has_the_tables_spawns(seed: u64, floor in 1..=15u32) {
        let game = first_entered(seed, floor);
        let seen = game.reveal();
        let samurai = if floor >= 4 { floor / 2..=floor / 2 + 1 } else { 0..=0 };
        let grade_3 = if floor >= 2 { floor.div_ceil(3) } else { 0 };
        prop_assert!((2 * floor + 2..=2 * floor + 4).contains(&count(&seen, "insect_")));
        prop_assert!((floor..=floor + 1).contains(&count(&seen, "ronin")));
        prop_assert!(samurai.contains(&count(&seen, "samurai")));
        prop_assert_eq!((count(&seen, "centipede"), count(&seen, "spider")), (grade_3, grade_3));
        prop_assert!(seen.units.iter().all(|unit| !unit.aware));
        prop_assert!(game.observe().units.is_empty());
    }

    #[test]
    fn early_humans_start_out_of_sight_of_spirits(seed: u64, floor in 1..=2u32) {
        let seen = first_entered(seed, floor).reveal();
        for ronin in seen.units.iter().filter(|unit| unit.kind == "ronin") {
            let view = view_from(&seen.map.rows(), ronin.pos).map;
            prop_assert!(seen.units.iter().all(|it| it.kind == "ronin" || !view.is_visible(it.pos)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn sight_is_symmetric(walls in prop::collection::vec(prop::bool::weighted(0.2), 13 * 11)) {
        let glyph = |&wall: &bool| if wall { '#' } else { '.' };
        let rows: Vec<String> = walls.chunks(13).map(|row| row.iter().map(glyph).collect()).collect();
        let open = (0..13 * 11).filter(|&n| !walls[n as usize]).map(|n| Pos::new(n % 13, n / 13));
        let views: Vec<_> = open.map(|pos| (pos, view_from(&rows, pos).map)).collect();
        for (a, from_a) in &views {
            for (b, from_b) in &views {
                prop_assert_eq!(from_a.is_visible(*b), from_b.is_visible(*a), "{} and {}", a, b);
            }
        }
    }

    #[test]
    fn a_floor_is_the_same_however_it_is_reached(seed: u64, floor in 2..=15u32) {
        let text = format!(r#"(seed: {seed}, floor: {}, map: ["@>"], player: (clan: "zenin"))"#, floor - 1);
        let mut game = scenario(&CLASSIC, text).expect("a sound scenario");
        game.play(&Command::wait()).expect("waiting is legal");
        game.play(&Command::step(Direction::East)).expect("the stairs are open");
        let kinds = |seen: &Observation| seen.units.iter().map(|it| it.kind.clone()).collect::<Vec<_>>();
        let (walked, begun) = (game.reveal(), first_entered(seed, floor).reveal());
        prop_assert_eq!(walked.map.rows(), begun.map.rows());
        prop_assert_eq!(kinds(&walked), kinds(&begun));
    }
}

#[test]
fn sight_is_a_disc_of_radius_eight_and_is_remembered() {
    let seen = view_from(&vec![".".repeat(21); 21], Pos::new(10, 10));
    for pos in seen.map.positions() {
        assert_eq!(seen.map.is_visible(pos), pos.distance_squared(Pos::new(10, 10)) <= 72);
    }
    let mut game = scenario(&CLASSIC, r#"(map: ["........@........."])"#).unwrap();
    game.play(&Command::step(Direction::East)).unwrap();
    let map = game.observe().map;
    assert!(!map.is_visible(Pos::new(0, 0)) && map.terrain(Pos::new(0, 0)).is_some());
}

#[test]
fn a_preview_tells_nothing_of_what_is_unseen() {
    let text = r#"(map: ["@..........a"], player: (clan: "jogo"), units: {'a': (kind: "ronin")})"#;
    let mut game = scenario(&CLASSIC, text).unwrap();
    let flames = Command::new("use disaster_flames e");
    let quote = game.check(&flames).unwrap();
    assert_eq!((quote.tiles.len(), quote.units.len(), quote.energy), (8, 0, 10));
    let report = game.play(&flames).unwrap();
    assert!(report.events.iter().all(|event| event.target.is_none()));
    assert_eq!(game.reveal().units[0].hp, 10);
}

#[test]
fn those_left_behind_play_no_part_in_the_turn_of_arrival() {
    // A Ronin on every tenth tile, so that a spirit on the new floor would have one in sight.
    let letters: Vec<char> = ('a'..='o').collect();
    let mut rows = vec![".".repeat(45); 29];
    for (n, letter) in letters.iter().enumerate() {
        rows[5 + n / 5 * 9].replace_range(n % 5 * 9 + 4..=n % 5 * 9 + 4, &letter.to_string());
    }
    rows[0].replace_range(0..2, "@>");
    let units: Vec<String> =
        letters.iter().map(|it| format!("'{it}': (kind: \"ronin\")")).collect();
    let arrive = |text: String| {
        let mut game = scenario(&CLASSIC, text).unwrap();
        game.play(&Command::step(Direction::East)).unwrap();
        game.reveal().units.iter().map(|unit| unit.pos).collect::<Vec<_>>()
    };
    let crowded = arrive(format!("(map: {rows:?}, units: {{{}}})", units.join(", ")));
    assert_eq!(crowded, arrive(r#"(map: ["@>"])"#.into()));
}
