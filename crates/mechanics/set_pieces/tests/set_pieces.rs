//! Checking set pieces, and finding them on floors.

use std::collections::BTreeMap;

use rules::{Game, Seed, Setup};
use territories::TerritoryView;
use testing::{first_entered, told, with_pack};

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

/// The ids of the set pieces on a floor as it is first entered.
fn pieces(game: &Game) -> Vec<String> {
    let save: serde_json::Value = serde_json::from_str(game.snapshot().as_json()).expect("JSON");
    let rooms = save["resources"]["unvisited_set_pieces"].as_array().cloned().unwrap_or_default();
    rooms.iter().filter_map(|room| room["piece"].as_str().map(String::from)).collect()
}

#[test]
fn the_towers_own_floors_have_one_or_two_set_pieces_and_every_piece_turns_up() {
    let mut counts = BTreeMap::<String, u32>::new();
    for (seed, floor) in (0..20).flat_map(|seed| (1..=15).map(move |floor| (seed, floor))) {
        let game = testing::start(&testing::LANDLESS, seed, floor);
        let (here, ordinary) = (pieces(&game), game.observe().get::<TerritoryView>().is_none());
        assert!((if ordinary { 1..=2 } else { 0..=0 }).contains(&here.len()), "{seed}, {floor}");
        here.into_iter().for_each(|id| *counts.entry(id).or_default() += 1);
    }
    assert_eq!(counts.len(), 25, "{counts:?}");
}

#[test]
fn every_piece_turns_up_on_the_routes_and_no_floor_has_more_than_three() {
    let mut unmet = std::collections::BTreeSet::from_iter(
        testing::HAUNTED.content().ids("set_pieces").map(|it| it.to_string()),
    );
    for (seed, floor) in (0..200).flat_map(|seed| (1..=15).map(move |floor| (seed, floor))) {
        let here = pieces(&first_entered(seed, floor));
        assert!(here.len() <= 3, "seed {seed}, floor {floor}: {here:?}");
        unmet.retain(|id| !here.contains(id));
        if unmet.is_empty() {
            return;
        }
    }
    panic!("never met: {unmet:?}");
}

#[test]
fn a_set_pieces_creature_waits_and_its_line_is_told_once() {
    let pack = r#######"(
        route: (offered: 0),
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
    let mut times = 0;
    for _ in 0..200 {
        let (world, samurai) = (rules::inside::world(&game), guard(&game).expect("alive"));
        assert_eq!((samurai.lurks, samurai.aware), (times == 0, times > 0));
        let here = game.observe().player.unit.pos;
        if times > 0 && here.within(1, samurai.pos) {
            break;
        }
        assert!(times > 0 || samurai.pos == post);
        let (next, _) = dungeon::distances(world, post).best_step(world, here).expect("a way");
        let way = rules::Direction::towards(here, next).expect("a step");
        times += told(&mut game, &format!("move {way}")).matches("Mind the step.").count();
    }
    assert_eq!(times, 1);
    let things = game.observe().things;
    assert_eq!(things.iter().filter(|thing| thing.pos == post).count(), 2);
}
