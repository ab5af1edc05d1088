//! What is said of the last run.

use std::collections::BTreeSet;

use testing::{HAUNTED, play, scenario};

use crate::{Earned, counts, veteran};

fn said_after(earned: Earned) -> BTreeSet<String> {
    let mut school = veteran(&[]);
    school.career.add_run(&counts(&[earned, &[("runs", 1), ("floor", 5)]].concat()));
    school.overview().lines.iter().map(|it| it.1.to_string()).collect()
}

#[test]
fn each_boss_and_named_curse_that_kills_gets_an_answer_of_its_own() {
    let (story, mut heard) =
        (include_str!("../../../../../assets/content/haunted/school_story.ron"), said_after(&[]));
    let killers = story.split("KilledBy(\"").skip(1).filter_map(|it| it.split('"').next());
    for killer in BTreeSet::from_iter(killers) {
        let said = said_after(&[(&format!("killers/{killer}"), 1)]);
        assert!(!said.is_subset(&heard), "{killer}");
        heard.extend(said);
    }
    assert!(heard.len() > 15);
}

#[test]
fn a_death_names_the_creature_or_else_the_cause() {
    let deaths = [
        (r#"(map: ["@a"], player: (hp: 1), units: {'a': (kind: "ronin")})"#, "ronin"),
        (r#"(map: ["@."], player: (hp: 1, statuses: {"poison": 9}))"#, "poison"),
        (r#"(map: ["@."], player: (hp: 1, statuses: {"burning": 9}))"#, "burning"),
        (r#"(map: ["@."], player: (hp: 1, food: 1))"#, "starvation"),
    ];
    for (text, killer) in deaths {
        let mut game = scenario(&HAUNTED, text);
        while game.observe().outcome == rules::Outcome::Playing {
            play(&mut game, "wait");
        }
        assert_eq!(Vec::from_iter(game.earnings().under("killers")), [(killer, 1)]);
    }
}

#[test]
fn the_school_answers_who_was_spared_and_what_was_chosen() {
    let plain = said_after(&[]);
    for deed in ["tallies/laid_to_rest", "tallies/vows", "clans/kamo"] {
        assert_ne!(said_after(&[(deed, 9)]), plain, "{deed}");
    }
}
