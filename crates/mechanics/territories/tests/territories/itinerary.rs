use std::collections::BTreeSet;

use cursedrl_territories::TerritoryView;
use testing::{HAUNTED, first_entered, seeds, stage};

#[test]
fn no_two_steps_of_a_turn_are_in_doubt_about_their_order() {
    assert_eq!(HAUNTED.ambiguities(), Vec::<String>::new());
    assert!(!HAUNTED.is_modified());
    assert!(first_entered(1, 1).observe().get::<TerritoryView>().is_none());
}

const NAMED: [(&str, &str); 5] = [
    ("transit", "weeping_passenger"),
    ("alleys", "kurotsume"),
    ("apartments", "mahito"),
    ("nest", "hanging_shrine"),
    ("ward", "akaoni_broodmother"),
];

#[test]
fn a_run_has_the_shrine_and_two_or_three_others_each_with_its_own_curse_alone() {
    let (mut met, mut counts) = (BTreeSet::new(), BTreeSet::new());
    for seed in seeds() {
        let mut run = BTreeSet::new();
        for floor in 1..=15 {
            let all = first_entered(seed, floor).reveal();
            let place = all.get::<TerritoryView>().map_or("tower".into(), |it| it.id.clone());
            for (territory, curse) in NAMED {
                let found = all.units.iter().filter(|unit| unit.kind == curse).count();
                assert_eq!(found, usize::from(place == territory), "{curse}: {seed}, {floor}");
            }
            if place != "tower" {
                assert!(floor % 3 != 0 && (place != "ward" || floor >= 10), "{place} on {floor}");
                assert!(run.insert(place), "twice on seed {seed}");
            }
        }
        assert!(run.contains("nest"), "seed {seed}");
        counts.insert(run.len());
        met.extend(run);
    }
    assert_eq!((met.len(), counts), (NAMED.len(), BTreeSet::from([3, 4])));
}

#[test]
fn a_saved_scenario_keeps_the_territory_and_its_curse() {
    let all = (0..4).flat_map(|seed| (2..=14).map(move |floor| first_entered(seed, floor)));
    let mut met = BTreeSet::new();
    for game in all {
        let Some(territory) = game.observe().get::<TerritoryView>().cloned() else { continue };
        let text = game.to_scenario().expect("a scenario");
        assert!(text.contains("--ruleset haunted"));
        let copy = stage(&HAUNTED, 1, &text).reveal();
        assert_eq!(copy.get::<TerritoryView>(), Some(&territory));
        assert_eq!(copy.units.iter().filter(|unit| unit.unique).count(), 1, "{text}");
        met.insert(territory.id);
    }
    assert_eq!(met.len(), NAMED.len());
}
