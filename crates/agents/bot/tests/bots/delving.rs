//! Both bots in the dark, and among tells and traps.

use cursedrl_bot::{Ending, Skill, play};
use rules::{Ruleset, Scenario, Source};

/// The kinds of event on the way to the stairs, which must be reached.
fn events(skill: Skill, fields: &str) -> Vec<&'static str> {
    let rules = Ruleset::haunted().load(Vec::new()).expect("sound content");
    let read = Scenario::read(&rules, &Source::new("case.ron", format!("({fields})").into_bytes()));
    let mut game =
        read.and_then(|all| all[0].start(None, "")).unwrap_or_else(|why| panic!("{why}"));
    let mut kinds = Vec::new();
    let run = play(&mut game, skill, Some(2), |_, report, _| {
        kinds.extend(report.events.iter().map(|it| it.kind))
    });
    assert!(matches!(run.ending, Ending::Arrived), "{:?} after {:?}", run.ending, run.commands);
    kinds
}

#[test]
fn they_cross_a_dark_room_and_set_off_no_trap() {
    let room = r#"map: ["............", "@..N.......>", "............"], legend: {'N': "bell_trap"},
        dark: [(from: (0, 0), to: (11, 2))],
        secrets: [(is: "needle_trap", at: (6, 1)), (is: "gate_trap", at: (6, 0))]"#;
    for skill in [Skill::Naive, Skill::Expert] {
        let kinds = events(skill, room);
        assert!(kinds.contains(&"trap_found") && !kinds.contains(&"trap_sprung"), "{kinds:?}");
    }
}

#[test]
fn they_step_on_a_trap_in_the_end_if_there_is_no_other_way() {
    for skill in [Skill::Naive, Skill::Expert] {
        let kinds = events(skill, r#"map: ["@...>"], secrets: [(is: "bell_trap", at: (2, 0))]"#);
        assert!(kinds.contains(&"trap_sprung"));
    }
}

#[test]
fn only_the_expert_goes_out_of_its_way_for_a_hidden_door() {
    let room = r#"map: [">.@......###"], secrets: [(is: "hidden_door", at: (9, 0), behind: [(is: "floor", at: (10, 0))])]"#;
    assert!(events(Skill::Expert, room).contains(&"door_opened"));
    assert!(!events(Skill::Naive, room).contains(&"searched"));
}
