//! What scenarios cannot say of doors, water, fire and set pieces.

use std::collections::BTreeMap;

use cursedrl_rules::{Command, Game, Pos, Rules, Ruleset, Scenario, Seed, Setup, Source};
use territories::TerritoryView;

use crate::{HAUNTED, first_entered};

fn start(rules: &Rules, text: &str) -> Game {
    let read = Scenario::read(rules, &Source::new("case.ron", text.as_bytes().to_vec()));
    read.and_then(|all| all[0].start(None, "")).unwrap_or_else(|why| panic!("{why}"))
}

fn with_pack(text: &str) -> Result<Rules, String> {
    let pack = vec![Source::new("pack.ron", text.as_bytes().to_vec())];
    Ruleset::haunted().load(vec![pack]).map_err(|problems| problems.to_string())
}

fn play(game: &mut Game, text: &str) -> String {
    let report = game.play(&Command::new(text)).expect("a legal command");
    report.messages.iter().map(ToString::to_string).collect()
}

#[test]
fn a_forecast_counts_what_the_place_adds() {
    let cases = [
        (r#"["@.a."], player: (clan: "jogo")"#, '"', "use disaster_flames e"),
        (r#"["@..a^"]"#, '.', "use limitless 3,0"),
        (r#"["@~a"], player: (items: ["kamutoke"], on: '~')"#, '~', "tool 2,0"),
        (r#"["@a"], player: (clan: "nanami", on: '^')"#, '^', "move e"),
    ];
    for (map, ground, command) in cases {
        let units = format!(r#"{{'a': (kind: "samurai", on: '{ground}')}}"#);
        let mut game = start(&HAUNTED, &format!("(map: {map}, units: {units})"));
        let enemy = game.observe().units[0].id;
        let forecast = game.forecast(enemy, Some(&Command::new(command))).expect("a forecast");
        play(&mut game, command);
        let all = game.reveal();
        let health = (all.units[0].hp, all.player.unit.hp);
        assert_eq!((forecast.health_left, forecast.own_health_left), health, "{command}");
        let beyond_the_blow = 50 - health.0 > forecast.dealt.damage() || health.1 < 30;
        assert!(beyond_the_blow, "{command}");
    }
}

#[test]
fn a_preview_shows_the_water_and_asks_before_lightning_comes_back() {
    let text = r#"(map: ["@~a.~"], player: (items: ["kamutoke"], on: '~'), units: {'a': (kind: "ronin", on: '~')})"#;
    let quote = start(&HAUNTED, text).check(&Command::new("tool 2,0")).expect("a legal use");
    assert_eq!((quote.tiles.len(), quote.units.len()), (3, 2));
    assert!(quote.caution.is_some_and(|it| it.contains("for 20")));
}

#[test]
fn the_danger_of_fire_is_what_it_deals() {
    let mut game = start(&HAUNTED, r#"(floor: 9, map: ["@^"], player: (max_hp: 120))"#);
    let fire = game.observe().map.terrain(Pos::new(1, 0)).cloned().expect("a tile in sight");
    assert!(fire.danger > 0 && fire.summary.contains(&format!("{} damage", fire.danger)));
    play(&mut game, "move e");
    assert_eq!(game.observe().player.unit.hp, 120 - fire.danger);
}

#[test]
fn a_fire_goes_on_alike_after_a_save_and_furniture_survives_a_written_scenario() {
    let text = r#"(map: ["^TTT.B@"], legend: {'T': "furniture", 'B': "brazier"})"#;
    let mut game = start(&HAUNTED, text);
    play(&mut game, "wait");
    let mut restored = Game::restore(&HAUNTED, &game.snapshot()).expect("a sound save");
    let written = start(&HAUNTED, &game.to_scenario().expect("a scenario")).reveal();
    assert_eq!(written.map.terrain(Pos::new(5, 0)).map(|it| it.id.as_str()), Some("brazier"));
    for _ in 0..9 {
        assert_eq!(play(&mut game, "wait"), play(&mut restored, "wait"));
        assert_eq!(game.checksum(), restored.checksum());
    }
    assert_eq!(game.reveal().map.rows(), [",,,,.#."]);
}

#[test]
fn an_ability_floods_and_ignites_bare_ground_for_its_turns() {
    let pack = r#"(abilities: {
        "torch": (look: (name: "Torch"), aim: Direction, area: Line(), effects: [Ignite(turns: 2)]),
        "pail": (look: (name: "Pail"), aim: Direction, area: Line(), effects: [Flood(turns: 3)]),
    })"#;
    let rules = with_pack(pack).expect("a sound pack");
    let mut game = start(&rules, r#"(map: ["@.\"$"], player: (knows: ["torch", "pail"]))"#);
    let steps =
        [("use torch e", ".^^$"), ("use pail e", ".~~$"), ("wait", ".~~$"), ("wait", "..,$")];
    for (command, map) in steps {
        play(&mut game, command);
        assert_eq!(game.reveal().map.rows(), [map], "{command}");
    }
}

#[test]
fn check_says_what_is_wrong_with_a_set_piece() {
    let wide = format!("{:?}, {:?}", "#".repeat(16), "#".repeat(16));
    let cases = [
        (r####""###", "+T", "###""####, "", "row 2, `+T`, has 2 tiles"),
        (r####""###", "+?#", "###""####, "", "'?' in row 2"),
        (
            r######""#####", "+.S.#", "#####""######,
            "",
            "column 4 of row 2, `+.S.#`, cannot be reached",
        ),
        (r####""###", "#.#", "###""####, "", "no way in"),
        (r####""+.#", "#.#", "###""####, "", "not a corner"),
        (&wide, "", "too large at 16 by 2"),
        (r####""###", "+1#", "###""####, r#"creature: "kurotsume""#, "is a named curse"),
        (r####""###", "+1#", "###""####, r#"item: "black_claw""#, "is a keepsake"),
        (r####""###", "+1#", "###""####, r#"terrain: "stairs_down""#, "leads to another floor"),
        (
            r####""###", "+1#", "###""####,
            r#"terrain: "wall", creature: "ronin""#,
            "nothing can stand",
        ),
    ];
    for (rows, tile, expected) in cases {
        let piece = format!(r#"(line: "", map: [{rows}], legend: {{'1': ({tile})}})"#);
        let said =
            with_pack(&format!(r#"(set_pieces: {{"mine": {piece}}})"#)).err().unwrap_or_default();
        assert!(said.contains(expected) && said.contains("pack.ron:1"), "{expected}: {said}");
    }
}

#[test]
fn check_refuses_terrain_that_could_trap_or_burn_for_ever() {
    let cases = [
        (r#""straw": (parts: (burns: (to: "wall")))"#, "could block a way"),
        (r#""straw": (parts: (burns: (to: "straw")))"#, "never be done"),
        (r#""stairs_down": (parts: (breaks: "ash"))"#, "is a landmark"),
        (r#""fire": (parts: (passes: None))"#, "for ever"),
    ];
    for (entry, expected) in cases {
        let said = with_pack(&format!("(terrain: {{{entry}}})")).err().unwrap_or_default();
        assert!(said.contains(expected) && said.contains("pack.ron:1"), "{expected}: {said}");
    }
}

/// The ids of the set pieces on a floor as it is first entered.
fn pieces(game: &Game) -> Vec<String> {
    let save: serde_json::Value = serde_json::from_str(game.snapshot().as_json()).expect("JSON");
    let rooms = save["resources"]["unvisited_set_pieces"].as_array().cloned().unwrap_or_default();
    rooms.iter().filter_map(|room| room["piece"].as_str().map(String::from)).collect()
}

#[test]
fn ordinary_floors_have_one_or_two_set_pieces_and_every_piece_turns_up() {
    let mut counts = BTreeMap::<String, u32>::new();
    for (seed, floor) in (0..20).flat_map(|seed| (1..=15).map(move |floor| (seed, floor))) {
        let game = first_entered(seed, floor);
        let (here, ordinary) = (pieces(&game), game.observe().get::<TerritoryView>().is_none());
        assert!((if ordinary { 1..=2 } else { 0..=0 }).contains(&here.len()), "{seed}, {floor}");
        here.into_iter().for_each(|id| *counts.entry(id).or_default() += 1);
    }
    assert_eq!(counts.len(), 25, "{counts:?}");
}

#[test]
fn a_set_pieces_creature_waits_and_its_line_is_told_once() {
    let pack = r#######"(
        staging: (per_floor: (1, 1)),
        crowds: (first_floor: 0),
        spawns: {"insects": None, "ronin": None},
        set_pieces: {"cell": (line: "Mind the step.", weight: 1000, map: ["#####", "+..1#", "#####"],
            legend: {'1': (creature: "samurai", item: "cursed_pin", sign: "tally_marks")})},
    )"#######;
    let rules = with_pack(pack).unwrap_or_else(|why| panic!("{why}"));
    let mut setup = Setup::default();
    setup.seed = Seed(3);
    let mut game = Game::new(&rules, &setup).expect("a legal setup");
    assert_eq!(pieces(&game), ["cell"]);
    let guard = |game: &Game| game.reveal().units.into_iter().find(|it| it.kind == "samurai");
    let post = guard(&game).expect("the piece's creature").pos;
    let mut told = 0;
    for _ in 0..200 {
        let (world, samurai) = (cursedrl_rules::inside::world(&game), guard(&game).expect("alive"));
        assert_eq!((samurai.lurks, samurai.aware), (told == 0, told > 0));
        let here = game.observe().player.unit.pos;
        if told > 0 && here.within(1, samurai.pos) {
            break;
        }
        assert!(told > 0 || samurai.pos == post);
        let (next, _) = dungeon::distances(world, post).best_step(world, here).expect("a way");
        let way = cursedrl_rules::Direction::towards(here, next).expect("a step");
        told += play(&mut game, &format!("move {way}")).matches("Mind the step.").count();
    }
    assert_eq!(told, 1);
    let things = game.observe().things;
    assert_eq!(things.iter().filter(|thing| thing.pos == post).count(), 2);
}
