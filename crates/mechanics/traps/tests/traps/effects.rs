//! Finding secrets, teleporting, and what the player is told of traps.

use cursedrl_traps::Tells;
use rules::Command;
use testing::play;
use testing::probes::{arena, at};

#[test]
fn the_keen_find_a_trap_in_passing() {
    let mut game = arena(
        r#"map: ["@...."], secrets: [(is: "bell_trap", at: (4, 0))], player: (statuses: {"test_nose": 1})"#,
    );
    let found = |report: rules::Report| report.events.iter().any(|it| it.kind == "trap_found");
    assert!(!found(play(&mut game, "move e")));
    assert!(found(play(&mut game, "move e")));
    assert_eq!(
        game.observe().map.terrain(at(4)).filter(|it| it.trap).unwrap().look.name,
        "Bell Trap"
    );
}

#[test]
fn a_chart_shows_the_floor_and_its_secrets_but_not_solid_rock_or_enemies() {
    let mut game = arena(
        r#"map: ["@+..a#####"], units: {'a': (kind: "ronin", inert: true)}, player: (knows: ["test_chart"]),
        secrets: [(is: "gate_trap", at: (2, 0)), (is: "hidden_door", at: (5, 0), behind: [(is: "floor", at: (6, 0))])]"#,
    );
    play(&mut game, "use test_chart");
    let seen = game.observe();
    assert_eq!(seen.map.rows(), [".+^..+.#  "]);
    assert!(seen.units.is_empty() && seen.map.list::<Tells>().is_empty());
}

#[test]
fn a_teleport_lands_far_off_on_safe_ground_this_side_of_the_stairs() {
    for seed in 0..8 {
        let mut game = arena(&format!(
            r#"seed: {seed}, map: ["@....................N^.$.>...."], legend: {{'N': "needle_trap"}},
            secrets: [(is: "snare_trap", at: (23, 0))], player: (knows: ["test_blink"])"#
        ));
        play(&mut game, "use test_blink");
        assert!([at(20), at(25)].contains(&game.observe().player.unit.pos), "seed {seed}");
    }
}

#[test]
fn a_teleport_moves_no_boss_named_curse_or_held_unit() {
    let cases = [
        (r#"kind: "ronin""#, true),
        (r#"kind: "boss_nanami""#, false),
        (r#"kind: "ronin", statuses: {"restrained": 5}"#, false),
    ];
    for (unit, moves) in cases {
        let mut game = arena(&format!(
            r#"map: ["@.a........."], units: {{'a': ({unit}, inert: true)}}, player: (knows: ["test_banish"])"#
        ));
        play(&mut game, "use test_banish 2,0");
        assert_eq!(game.reveal().units[0].pos, at(if moves { 11 } else { 2 }), "{unit}");
    }
    let mut game =
        arena(r#"map: ["@.a........."], units: {'a': (kind: "kurotsume", inert: true)}"#);
    let world = rules::inside::world_mut(&mut game);
    let horror = engine::Units::units(world).nth(1).expect("a unit");
    assert!(!cursedrl_traps::teleport(world, horror));
    let held =
        arena(r#"map: ["@..."], player: (knows: ["test_blink"], statuses: {"restrained": 2})"#);
    assert!(held.check(&Command::new("use test_blink")).is_err());
}

#[test]
fn a_found_trap_asks_first_and_deals_what_it_says() {
    let mut game =
        arena(r#"floor: 9, map: ["@N"], legend: {'N': "ember_trap"}, player: (max_hp: 120)"#);
    let trap = game.observe().map.terrain(at(1)).cloned().expect("a tile in sight");
    assert!(
        trap.trap && trap.danger > 0 && trap.summary.contains(&format!("{} damage", trap.danger))
    );
    let step = Command::new("move e");
    let caution = game.check(&step).expect("a legal step").caution;
    assert!(caution.is_some_and(|it| it.contains("Ember Trap")));
    let foreseen = game.health_after(&step);
    let report = play(&mut game, "move e");
    let hit = report.events.iter().find(|it| it.kind == "hit").expect("a hit");
    assert_eq!(hit.value("damage"), i64::from(trap.danger));
    assert_eq!(foreseen, Ok(game.observe().player.unit.hp));
}

#[test]
fn no_trap_takes_two_thirds_of_a_newborns_health_even_on_the_last_floor() {
    for trap in ["needle", "snare", "bell", "incense", "ember", "gate", "rust"] {
        let mut game =
            arena(&format!(r#"floor: 15, map: ["@N.."], legend: {{'N': "{trap}_trap"}}"#));
        play(&mut game, "move e");
        (0..10).for_each(|_| _ = play(&mut game, "wait"));
        let me = game.observe().player.unit;
        assert!(me.hp * 3 > me.max_hp, "{trap}: {}", me.hp);
    }
}
