use rules::ProgressView;
use testing::{first_entered, of_kind, play, seeds};

use crate::nests::*;

const FLOORS: [u32; 4] = [10, 11, 13, 14];

const MOTHER: &str = "akaoni_broodmother";

const FIGHTER: &str = r#"clan: "nanami", max_hp: 9000, attack: 40, items: ["cursed_tanto"]"#;

#[test]
fn the_ward_is_sound_and_late() {
    let wards: Vec<_> =
        (0..seeds().end.max(60)).flat_map(|seed| floors_of("ward", seed, FLOORS)).collect();
    assert!(wards.len() >= 20);
    for ward in &wards {
        assert_is_sound(ward, MOTHER);
        let all = ward.reveal();
        assert!(of_kind(&all, "brood_egg").len() >= 3 && of_kind(&all, "bedridden").len() >= 2);
    }
    for ward in &wards[..6] {
        let (_, told) = portents_before(ward, MOTHER);
        assert_eq!(told, ["ward_charts", "ward_shells", "ward_hands", "ward_tread"]);
    }
    for (seed, floor) in (0..6).flat_map(|seed| (1..10).map(move |floor| (seed, floor))) {
        assert!(of_kind(&first_entered(seed, floor).reveal(), MOTHER).is_empty());
    }
}

#[test]
fn her_brood_runs_out_and_has_given_nothing() {
    let player = r#"clan: "nanami", hp: 5000, max_hp: 9000, attack: 900, ce: 10, generation: 0,
        items: ["cursed_tanto", "oni_horn"]"#;
    let units =
        r#"'a': (kind: "akaoni_broodmother", statuses: {"recovering": 999, "heaving": 999})"#;
    let mut game = staged(11, &["######..", "@.....a.", "######.."], player, units);
    let (before, mut slain) = (game.observe().player, 0);
    for _ in 0..400 {
        let at_hand = game.observe().unit_at((1, 1).into()).is_some();
        let events = play(&mut game, if at_hand { "move e" } else { "wait" }).events;
        assert!(events.iter().all(|it| !["rewarded", "dropped", "healed"].contains(&it.kind)));
        slain += events.iter().filter(|it| it.kind == "died").count();
        assert!(game.reveal().units.len() <= 5);
    }
    let after = game.reveal();
    assert_eq!((slain, after.units.len(), after.things.len()), (16, 1, 0));
    assert_eq!(
        (ProgressView::of(&after.player), after.player.unit.ce),
        (ProgressView::of(&before), before.unit.ce)
    );
}

#[test]
fn she_never_strays_from_her_nest() {
    let row = format!("{}@.a", ".".repeat(20));
    let units =
        r#"'a': (kind: "akaoni_broodmother", statuses: {"recovering": 99, "labouring": 99})"#;
    let mut game = staged(11, &[&row], FIGHTER, units);
    let mut nearest = i32::MAX;
    for command in ["move w", "wait", "wait"].repeat(15) {
        play(&mut game, command);
        nearest = nearest.min(game.reveal().units[0].pos.x);
    }
    assert_eq!((nearest, game.reveal().units[0].pos.x), (16, 22));
}

#[test]
fn forecasts_hold_for_her_and_her_brood() {
    let units = r#"'a': (kind: "akaoni_broodmother"), 'b': (kind: "bedridden")"#;
    let nest = ["#....b", "#@a...", "#....."];
    assert_forecasts_hold(staged(11, &nest, FIGHTER, units), "move e", 14);
    for kind in ["brood_egg", "broodling", "brood_servant", "bedridden"] {
        let units = format!("'a': (kind: {kind:?}, hp: 300)");
        assert_forecasts_hold(staged(11, &["@a"], FIGHTER, &units), "move e", 7);
    }
}
