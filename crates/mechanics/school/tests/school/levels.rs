//! Levels, and what they open.

use std::collections::BTreeSet;

use rules::career::{Need, School};
use rules::{Command, Game};
use testing::{HAUNTED, play};

use crate::{begin, counts, newcomer, setup, veteran};

fn open_places(school: &School) -> Vec<&'static str> {
    school.overview().places.iter().filter(|it| it.lacks.is_none()).map(|it| it.id).collect()
}

#[test]
fn each_of_the_fifty_levels_opens_something() {
    let mut school = newcomer();
    while let Some((have, need)) = school.standing().toward_next {
        school.career.add_run(&counts(&[("runs", 1), ("experience/floors", need - have)]));
        let opened = school.opened_by_last_run();
        let is_of_level = |it: &rules::career::Unlock| matches!(it.needs[..], [Need::Level(_), ..]);
        assert!(opened.iter().any(|it| is_of_level(it) && !it.is_deed), "{:?}", school.standing());
    }
    assert_eq!(school.standing().level, 50);
}

#[test]
fn each_of_the_first_ten_runs_opens_something_and_at_most_one_place() {
    // A good first run must not leave the later ones with a level that they cannot pay for.
    for first_floor in [3, 6, 12] {
        let mut school = newcomer();
        for run in 0..10 {
            let (mut game, places) = (begin(&school, setup(run)), open_places(&school).len());
            play(&mut game, &format!("debug floor {}", if run == 0 { first_floor } else { 3 }));
            school.career.add_run(&game.earnings());
            assert!(!school.homecoming().opened.is_empty(), "run {run}");
            assert!(open_places(&school).len() <= places + 1, "run {run}");
            assert_eq!(school.goals().len(), 3);
        }
    }
}

#[test]
fn a_run_that_is_given_up_at_once_earns_no_experience() {
    let mut school = newcomer();
    school.career.add_run(&begin(&school, setup(1)).earnings());
    assert_eq!(school.standing().experience, 0);
}

#[test]
fn a_first_run_has_four_clans_one_place_and_no_feats() {
    let school = newcomer();
    let clans = Vec::from_iter(rules::career::steps(&school).into_keys());
    assert_eq!(
        (clans, open_places(&school)),
        (vec!["gojo", "jogo", "nanami", "zenin"], vec!["hall"])
    );
    assert!(begin(&school, setup(1)).observe().list::<rules::Feats>().is_empty());
    assert_eq!(begin(&veteran(&[]), setup(1)).observe().list::<rules::Feats>().len(), 3);

    let mut kamo = setup(1);
    kamo.clan = " Kamo".into();
    assert!(school.outfit(kamo.clone()).unwrap_err().to_string().contains("level 10"));
    assert!(veteran(&[]).outfit(kamo).is_ok());
}

/// The lands, perks and relics that some runs are offered.
fn offered(school: &School) -> BTreeSet<String> {
    let mut all = BTreeSet::new();
    let mut note = |game: &mut Game| {
        while let Some(prompt) = game.observe().prompt {
            all.extend(prompt.options.iter().map(|it| it.id.clone()));
            if game.play(&Command::new(&format!("choose {}", prompt.options[0].id))).is_err() {
                break;
            }
        }
    };
    for seed in 0..12 {
        let mut game = begin(school, setup(seed));
        for floor in [3, 6, 9] {
            note(&mut game);
            play(&mut game, &format!("debug floor {floor}"));
            play(&mut game, "debug points 150");
            _ = game.play(&Command::new("finish_advancement"));
            note(&mut game);
            _ = game.play(&Command::new("route"));
        }
        note(&mut game);
    }
    all
}

#[test]
fn a_run_is_offered_only_what_its_profile_has_opened() {
    let school = newcomer();
    let locked = school.map().into_iter().flat_map(|it| it.1);
    let locked = locked.filter(|it| ["perks", "relics", "lands"].contains(&it.section));
    let locked = BTreeSet::from_iter(locked.map(|it| it.id));
    assert_eq!(offered(&school).intersection(&locked).next(), None);
    let later = offered(&veteran(&[]));
    let is_land = |id: &&String| HAUNTED.content().ids("lands").any(|it| it == *id);
    assert!(later.intersection(&locked).any(|it| is_land(&it)), "{later:?}");
    assert!(later.intersection(&locked).any(|it| !is_land(&it)), "{later:?}");
}
