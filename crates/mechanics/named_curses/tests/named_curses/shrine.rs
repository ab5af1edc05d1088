use rules::{Kill, Ruleset, Source};
use testing::{of_kind, play, seeds};

use crate::nests::*;

const FLOORS: [u32; 4] = [7, 8, 10, 11];

const SHRINE: &str = r#"'a': (kind: "hanging_shrine")"#;

const FIGHTER: &str = r#"clan: "nanami", max_hp: 2000, attack: 40, items: ["cursed_tanto"]"#;

#[test]
fn every_run_has_one_sound_nest() {
    for seed in 0..seeds().end.max(60) {
        let [nest] = &floors_of("nest", seed, FLOORS)[..] else { panic!("seed {seed}") };
        assert_is_sound(nest, "hanging_shrine");
        let all = nest.reveal();
        assert_eq!(of_kind(&all, "hanging_shrine")[0].covers.len(), 9);
        let sealed =
            all.map.positions().filter_map(|it| all.map.terrain(it)).filter(|it| it.sealed);
        assert_eq!(sealed.map(|it| it.leads).collect::<Vec<_>>(), [1]);
    }
}

#[test]
fn the_signs_come_in_order_before_the_shrine_is_seen() {
    for seed in 0..8 {
        let (game, told) = portents_before(&floors_of("nest", seed, FLOORS)[0], "hanging_shrine");
        assert_eq!(told, ["nest_sandals", "nest_plaques", "nest_stools", "nest_shadows"]);
        assert!(game.observe().things.iter().filter(|it| it.sign).count() >= 4);
        assert_eq!(of_kind(&game.reveal(), "bound_spirit").len(), 3);
    }
}

#[test]
fn its_phases_change_the_hall_and_its_fall_clears_it() {
    let pack = r#"(creatures: {
        "gojo": (parts: (stats: (health: 9000, energy: 9000, technique: 900), knows: ["sweep"])),
    }, abilities: {"sweep": (look: (name: "Sweep"), area: Sphere(radius: 30), effects: [Damage])})"#;
    let rules = Ruleset::haunted().load(vec![vec![Source::new("pack", pack.as_bytes())]]).unwrap();
    let (mut game, _) = portents_before(&floors_of("nest", 1, FLOORS)[0], "hanging_shrine");
    game.reload(&rules).unwrap();
    let mut stages = Vec::new();
    for _ in 0..30 {
        let all = game.reveal();
        let terrain = || all.map.positions().filter_map(|tile| all.map.terrain(tile));
        let has_pillars = terrain().any(|it| it.id == "shrine_pillar");
        stages.push((
            has_pillars,
            terrain().any(|it| it.danger > 0),
            terrain().any(|it| it.sealed),
        ));
        play(&mut game, "use sweep");
    }
    assert!(stages.iter().filter(|stage| stage.2).count() >= 7, "it fell too soon");
    stages.dedup();
    let expected =
        [(true, false, true), (false, false, true), (false, true, true), (false, false, false)];
    assert_eq!(stages, expected);
}

#[test]
fn forecasts_hold_through_a_change_of_phase() {
    let hall = ["M.....K", ".......", "..@.a..", ".......", "M.M...K"];
    let units = r#"'a': (kind: "hanging_shrine", statuses: {"shrine_vigil": 1})"#;
    assert_forecasts_hold(staged(8, &hall, FIGHTER, units), "move e", 8);
    assert_forecasts_hold(staged(8, &hall, FIGHTER, SHRINE), "wait", 8);
    for kind in ["bound_spirit", "shrine_rope"] {
        let units = format!("'a': (kind: {kind:?}, hp: 100)");
        assert_forecasts_hold(staged(8, &["@a"], FIGHTER, &units), "move e", 3);
        assert_forecasts_hold(staged(8, &["@....a"], FIGHTER, &units), "wait", 4);
    }
}

#[test]
fn a_forecast_knows_of_a_spirit_that_is_out_of_sight() {
    let units = r#"'a': (kind: "hanging_shrine", statuses: {"shrine_vigil": 1}),
        'b': (kind: "bound_spirit"), 'c': (kind: "bound_spirit")"#;
    let game = staged(8, &["c...#.", "@.a.#b", "....#."], FIGHTER, units);
    let seen = game.observe();
    assert_eq!(seen.units.len(), 2);
    assert!(
        seen.units[0].qualities.has(&cursedrl_named_curses::UNTOUCHABLE)
            && seen.units[1].qualities.has(&cursedrl_named_curses::VEILS)
    );
    assert_eq!(game.forecast(seen.units[0].id, None).unwrap().kill, Kill::Never);
    assert_forecasts_hold(game, "move n", 1);
}

#[test]
fn a_hall_that_would_cut_the_floor_in_two_is_not_loaded() {
    for (hall, why) in
        [(r#"["=#.", "=#.", "=#."]"#, "within reach"), (r#"["=?"]"#, "lacks `?`"), ("[]", "rows")]
    {
        let pack = format!(r#"(territories: {{"nest": (layout: Procession(hall: {hall}))}})"#);
        let loaded = Ruleset::haunted().load(vec![vec![Source::new("pack", pack.into_bytes())]]);
        assert!(loaded.err().expect("it is refused").to_string().contains(why), "{hall}");
    }
}

#[test]
fn either_curse_can_be_left_out() {
    for mechanic in ["shrine", "broodmother"] {
        let loaded = Ruleset::haunted().without(mechanic).unwrap().load(Vec::new());
        loaded.unwrap_or_else(|why| panic!("{why}"));
    }
}
