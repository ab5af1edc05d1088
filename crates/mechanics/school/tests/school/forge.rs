//! The ladder, the forge, gems, augments, heirlooms and rites.

use rules::career::School;
use testing::play;

use crate::{act, begin, carried, counts, promoted, refusal, setup, veteran};

const IRON: &str = "materials/cursed_iron";
const EMBER: &str = "materials/keepers_ember";

fn stock(school: &School) -> [u64; 2] {
    ["cursed_iron", "keepers_ember"].map(|id| school.stock()[id])
}

#[test]
fn a_technique_takes_its_boss_at_its_difficulty_and_a_run_takes_one() {
    let mut school = veteran(&[("slain/oshio", 1), ("slain/okibi", 1)]);
    assert!(school.action("take ladder/divergent_fist").is_err());
    act(&mut school, "take ladder/curtain");
    school.career.add_run(&counts(&[("slain/okibi", 2)]));
    act(&mut school, "take ladder/divergent_fist");
    assert_eq!(Vec::from_iter(carried(&school)), [("ladder/divergent_fist".into(), 1)]);
}

#[test]
fn four_tiers_are_bought_in_turn_with_materials() {
    let mut school = veteran(&[("slain/oshio", 1), (IRON, 9), (EMBER, 2)]);
    act(&mut school, "take ladder/curtain");
    act(&mut school, "forge curtain");
    assert_eq!((stock(&school), carried(&school)["ladder/curtain"]), ([1, 0], 2));
    assert!(refusal(&school, "forge curtain").contains("floor 10"));
    school.career.add_run(&counts(&[("floor", 15), ("cleared/gojo", 6)]));
    assert!(refusal(&school, "forge curtain").contains("Cursed Iron"));

    let rare = [("materials/nameless_thread", 9), ("materials/heaven_glass", 9)];
    school.career.add_run(&counts(&[(IRON, 99), (EMBER, 99), rare[0], rare[1]]));
    (0..3).for_each(|_| act(&mut school, "forge curtain"));
    assert_eq!((stock(&school), carried(&school)["ladder/curtain"]), ([28, 74], 5));
    assert!(school.action("forge curtain").is_err());
}

#[test]
fn a_refined_perk_is_offered_more_often_and_a_rank_higher() {
    let mut school = veteran(&[(IRON, 99), (EMBER, 99), ("materials/nameless_thread", 9)]);
    let offers = |school: &School| {
        let is_offered = |seed: &u64| {
            let game = promoted(begin(school, setup(*seed)));
            let mut options = game.observe().prompt.into_iter().flat_map(|it| it.options);
            options.any(|it| it.id == "hot_iron")
        };
        Vec::from_iter((0..80).filter(is_offered))
    };
    let before = offers(&school);
    act(&mut school, "refine hot_iron");
    act(&mut school, "take perks/hot_iron");
    let after = offers(&school);
    assert!(after.len() > before.len() && stock(&school) < [99, 99], "{before:?} {after:?}");

    let mut game = promoted(begin(&school, setup(after[0])));
    play(&mut game, "choose hot_iron");
    assert!(
        game.to_scenario().unwrap().contains("\"hot_iron\": 2"),
        "{}",
        game.to_scenario().unwrap()
    );
}

#[test]
fn gems_rise_in_rank_as_they_are_found_and_rites_add_sockets() {
    let mut school = veteran(&[("gems/garnet", 3), ("gems/jade", 1)]);
    assert!(school.action("take gems/pearl").is_err());
    act(&mut school, "take gems/jade");
    act(&mut school, "take gems/garnet");
    assert_eq!(Vec::from_iter(carried(&school)), [("gems/garnet".into(), 1)]);
    school.career.add_run(&counts(&[("gems/garnet", 1), ("rites/rite_of_fasting", 1)]));
    act(&mut school, "take gems/jade");
    assert_eq!(
        Vec::from_iter(carried(&school)),
        [("gems/garnet".into(), 2), ("gems/jade".into(), 1)]
    );
}

#[test]
fn a_named_curse_leaves_its_augment_and_a_deep_clear_an_heirloom() {
    let mut school = veteran(&[("slain/mahito", 1), ("depth", 7)]);
    assert!(school.action("take heirlooms/chalk_stub").is_err());
    act(&mut school, "take heirlooms/well_rope");
    assert_eq!(
        Vec::from_iter(carried(&school).into_keys()),
        ["augments/loose_stitch", "heirlooms/well_rope"]
    );
}

#[test]
fn a_rite_that_fails_or_is_withdrawn_gives_its_pledge_back() {
    let mut school = veteran(&[(IRON, 12), (EMBER, 3)]);
    act(&mut school, "pledge rite_of_fasting");
    assert_eq!(stock(&school), [2, 0]);
    act(&mut school, "withdraw pledge");
    assert_eq!(stock(&school), [12, 3]);

    let begun_before = begin(&school, setup(1));
    act(&mut school, "pledge rite_of_fasting");
    school.career.add_run(&begun_before.earnings());
    assert_eq!(stock(&school), [2, 0], "that run did not carry it");
    school.career.add_run(&begin(&school, setup(1)).earnings());
    assert!(stock(&school) == [12, 3] && carried(&school).is_empty());
}

#[test]
fn a_rite_that_is_passed_is_paid_once() {
    let trial = r#"(map: ["ab@"], player: (attack: 900, twists: {"rites/rite_of_fasting": 1}),
        units: {'a': (kind: "boss_zenin", inert: true, hp: 1, ce: 0), 'b': (kind: "boss_nanami", inert: true, hp: 1, ce: 0)})"#;
    let mut game = testing::scenario(&testing::HAUNTED, trial);
    for _ in 0..8 {
        let prompt = game.observe().prompt.map(|it| format!("choose {}", it.options[0].id));
        _ = game.play(&rules::Command::new(&prompt.unwrap_or("move w".into())));
    }
    let earned = game.earnings();
    let loot = [IRON, EMBER].map(|it| earned.get(it));
    assert_eq!((earned.get("rites/rite_of_fasting"), loot), (1, [2, 2]), "{earned:?}");

    let mut school = veteran(&[(IRON, 12), (EMBER, 3)]);
    act(&mut school, "pledge rite_of_fasting");
    school.career.add_run(&earned);
    assert_eq!(stock(&school), [4, 2]);
    // A second run can have carried the same pledge.
    school.career.add_run(&earned);
    assert!(stock(&school) == [6, 4] && school.action("pledge rite_of_fasting").is_err());
}
