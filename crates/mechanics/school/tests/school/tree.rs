//! The tree.

use rules::Seed;

use crate::{act, begin, carried, counts, newcomer, refusal, setup, veteran};

#[test]
fn a_level_gives_one_point_and_all_can_be_taken_back() {
    let mut school = newcomer();
    assert!(school.page("tree").is_none());
    school.career.add_run(&counts(&[("experience/floors", 60)]));
    let health = |school: &_| begin(school, setup(1)).observe().player.unit.hp;
    let before = health(&school);
    assert!(refusal(&school, "grow morning_dew").contains("Deep Roots"));
    act(&mut school, "grow deep_roots");
    act(&mut school, "GROW  deep_roots");
    assert!(refusal(&school, "grow slow_sap").contains("point"));
    assert_eq!(health(&school), before + 2);

    act(&mut school, "reset tree");
    assert_eq!(health(&school), before);
    act(&mut school, "grow slow_sap");
    act(&mut school, "grow slow_sap");
    assert_eq!(carried(&school)["tree/slow_sap"], 2);
}

#[test]
fn ranks_that_the_points_do_not_reach_count_for_nothing() {
    let mut school = newcomer();
    school.career.add_run(&counts(&[("experience/floors", 60)]));
    act(&mut school, "on all_open");
    (0..5).for_each(|_| act(&mut school, "grow deep_roots"));
    act(&mut school, "off all_open");
    school.career.choices.set("tree/slow_sap", u64::MAX);
    assert_eq!(Vec::from_iter(carried(&school)), [("tree/deep_roots".into(), 2)]);
}

#[test]
fn fifty_points_do_not_buy_the_whole_tree() {
    for seed in 0..4 {
        let mut school = veteran(&[]);
        school.follow_advice(Seed(seed));
        let grows = school.actions().into_iter().filter(|it| it.command.starts_with("grow"));
        let refusals = Vec::from_iter(grows.map(|it| it.refusal.expect("no point is left")));
        assert!(refusals.iter().any(|it| it.contains("point")), "{refusals:?}");
    }
}
