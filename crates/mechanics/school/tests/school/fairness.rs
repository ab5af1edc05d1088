//! What no profile may change.

use rules::career::{Calendar, Career};
use rules::{Game, Rules, Seed};
use testing::HAUNTED;

use crate::{act, begin, carried, newcomer, setup, veteran};

fn full() -> rules::career::School {
    let mut school = veteran(&[("victories", 1), ("cleared/gojo", 5)]);
    school.fill(Seed(3));
    school
}

#[test]
fn the_daily_run_is_the_same_for_every_profile() {
    let plain = Game::new(&HAUNTED, &setup(77)).unwrap().checksum();
    let mut strong = full();
    act(&mut strong, "take modifiers/fat_purse");
    act(&mut strong, "harder gojo");
    for mut school in [newcomer(), strong] {
        assert_ne!(begin(&school, setup(77)).checksum(), plain);
        school.calendar = Calendar { daily: Some(Seed(77)), week: String::new() };
        assert_eq!(begin(&school, setup(77)).checksum(), plain);
    }
}

#[test]
fn one_switch_takes_every_bonus_away() {
    let mut school = full();
    let sections = Vec::from_iter(carried(&school).into_keys());
    for section in ["tree", "ladder", "gems", "augments", "heirlooms", "rites"] {
        assert!(sections.iter().any(|it| it.starts_with(section)), "{section}");
    }
    act(&mut school, "on no_bonuses");
    assert_eq!(
        begin(&school, setup(5)).checksum(),
        Game::new(&HAUNTED, &setup(5)).unwrap().checksum()
    );
}

#[test]
fn the_other_opens_everything_but_achievements_and_marks_the_profile_for_good() {
    let mut school = newcomer();
    assert!(school.action("on all_open").unwrap().caution.is_some());
    act(&mut school, "on all_open");
    let visit = school.visit();
    let all = school.map().into_iter().flat_map(|it| it.1);
    all.for_each(|it| {
        assert_eq!(it.is_open(&visit), !rules::career::is_achievement(&it), "{}", it.id)
    });
    act(&mut school, "off all_open");
    assert!(school.career.is_marked() && school.page("tree").is_none());
}

#[test]
fn a_setup_holds_all_that_its_run_began_with() {
    let setup = full().outfit(setup(9)).unwrap();
    let stored = serde_json::from_str(&serde_json::to_string(&setup).unwrap()).unwrap();
    let [first, again] = [setup, stored].map(|it| Game::new(&HAUNTED, &it).unwrap());
    assert_eq!(first.checksum(), again.checksum());
    assert_eq!(Game::restore(&HAUNTED, &first.snapshot()).unwrap().checksum(), first.checksum());
}

#[test]
fn a_setup_that_is_fitted_out_again_keeps_no_bonus_of_the_first_profile() {
    let twice = newcomer().outfit(full().outfit(setup(9)).unwrap()).unwrap();
    assert_eq!(
        Game::new(&HAUNTED, &twice).unwrap().checksum(),
        begin(&newcomer(), setup(9)).checksum()
    );
}

#[test]
fn classic_has_no_school() {
    assert!(Rules::classic().unwrap().school(Career::default(), Calendar::default()).is_none());
}

#[test]
fn no_number_in_a_profile_breaks_the_school() {
    let mut school = full();
    let names = Vec::from_iter(school.career.choices.iter().map(|it| it.0.to_owned()));
    let mut wild = crate::counts(&[]);
    let counted = "runs victories floor depth cleared/gojo plain/floors plain/victories experience/a \
        experience/b materials/cursed_iron gems/garnet paid/x/cursed_iron tallies/kills steps/gojo";
    counted.split_whitespace().for_each(|name| wild.set(name, u64::MAX));
    names.iter().filter(|it| !it.starts_with("switches")).for_each(|name| wild.set(name, u64::MAX));
    school.career.add_run(&wild);
    school.career.add_run(&wild);
    school.career.choices = wild;
    assert!(school.overview().places.iter().all(|it| school.page(it.id).is_some()));
    assert_eq!((school.standing().level, school.homecoming().before.level), (50, 50));
    assert!(!carried(&school).is_empty());
}
