//! Steps of difficulty, starting rules and sorties.

use std::collections::BTreeSet;

use rules::career::{Calendar, steps};
use rules::{Difficulty, Game, Sortie, StartingRule};
use testing::{HAUNTED, play};

use crate::{act, begin, carried, counts, newcomer, refusal, setup, twists, veteran};

#[test]
fn a_victory_opens_the_next_step_for_its_own_clan() {
    let mut school = veteran(&[("victories", 1), ("cleared/gojo", 1)]);
    let highest = |school: &_| ["gojo", "jogo"].map(|clan| steps(school)[clan].highest);
    assert_eq!(highest(&school), [1, 0]);
    school.career.add_run(&counts(&[("victories", 1), ("cleared/gojo", 1)]));
    assert_eq!(highest(&school), [1, 0], "a second victory at the same step");

    act(&mut school, "harder gojo");
    assert!(refusal(&school, "harder gojo").contains("1"));
    let run = |clan: &str, step: Option<u32>| {
        let mut setup = step.into_iter().fold(setup(1), |it, step| it.with(Difficulty(step)));
        setup.clan = clan.into();
        school.outfit(setup).map(|it| it.option::<Difficulty>())
    };
    assert_eq!(run("gojo", None).unwrap(), Some(Difficulty(1)));
    assert_eq!(run("jogo", None).unwrap(), None);
    assert!(run("gojo", Some(2)).is_err() && run("jogo", Some(1)).is_err());
}

#[test]
fn the_twenty_steps_stack_and_each_pays_more() {
    let mut before = (BTreeSet::new(), 0);
    for step in 0..=20 {
        let mut game = Game::new(&HAUNTED, &setup(1).with(Difficulty(step))).unwrap();
        play(&mut game, "debug floor 5");
        let now =
            (BTreeSet::from_iter(twists(&game).into_keys()), game.earnings().sum("experience"));
        assert!(now.0.len() == step as usize && now.0.is_superset(&before.0) && now.1 > before.1);
        before = now;
    }
    assert!(Game::new(&HAUNTED, &setup(1).with(Difficulty(21))).is_err());
}

#[test]
fn each_starting_rule_changes_the_run_and_a_run_takes_one() {
    let rules = Vec::from_iter(HAUNTED.content().ids("modifiers"));
    let mut school = veteran(&[]);
    let mut starts = BTreeSet::from([begin(&school, setup(1)).checksum().to_string()]);
    for id in &rules {
        act(&mut school, &format!("take modifiers/{id}"));
        assert_eq!(Vec::from_iter(carried(&school).into_keys()), [format!("modifiers/{id}")]);
        starts.insert(begin(&school, setup(1)).checksum().to_string());
        assert!(newcomer().outfit(setup(1).with(StartingRule(id.to_string()))).is_err());
    }
    assert_eq!((rules.len(), starts.len()), (12, 13));
}

#[test]
fn starting_rules_and_steps_change_what_the_floors_hold() {
    let enemies = |setup: fn(u64) -> rules::Setup| {
        let floors = (0..6).map(|seed| {
            let mut game = Game::new(&HAUNTED, &setup(seed)).unwrap();
            play(&mut game, "debug floor 8");
            game.reveal().units.len()
        });
        floors.sum::<usize>()
    };
    let few = enemies(|seed| setup(seed).with(StartingRule("empty_halls".into())));
    assert!(few * 10 < enemies(setup) * 8, "{few}");

    let offers = |step| {
        let mut all = BTreeSet::new();
        for seed in 0..12 {
            let mut game = Game::new(&HAUNTED, &setup(seed).with(Difficulty(step))).unwrap();
            for floor in [1, 4, 7, 10] {
                _ = game.play(&rules::Command::new(&format!("debug floor {floor}")));
                _ = game.play(&rules::Command::new("route"));
                let options = game.observe().prompt.into_iter().flat_map(|it| it.options);
                all.extend(options.map(|it| it.id));
                _ = game.play(&rules::Command::new("choose later"));
            }
        }
        ["rest", "market"].map(|node| all.contains(node))
    };
    assert_eq!([offers(6), offers(7), offers(12)], [[true, true], [false, true], [false, false]]);
}

#[test]
fn a_weeks_quirks_come_from_its_date_alone() {
    let quirks = |week: &str, mut school: rules::career::School| {
        school.calendar = Calendar { daily: None, week: week.into() };
        let game = begin(&school, setup(Sortie(week.into()).seed().0));
        (Vec::from_iter(twists(&game).into_keys()), game.checksum())
    };
    let mut strong = veteran(&[]);
    strong.fill(rules::Seed(1));
    let first = quirks("2027-W01", veteran(&[]));
    assert_eq!(first, quirks("2027-W01", strong));
    assert!(first.0.len() == 3 && first.0.iter().all(|it| it.starts_with("quirks/")), "{first:?}");
    let year = (2..40).flat_map(|week| quirks(&format!("2027-W{week:02}"), veteran(&[])).0);
    assert_eq!(BTreeSet::from_iter(year).len(), HAUNTED.content().ids("quirks").count());
}
