//! Small fights for a bot to play.

use cursedrl_bot::{Ending, Run, Skill, play};
use rules::{Rules, Scenario, Source};

pub const HALLWAY: &str = "@.....a";
pub const BESIDE: &str = "@a";
pub const ROOM: &str = "......., @.....a, .......";

pub fn classic() -> Rules {
    Rules::classic().expect("the shipped content is sound")
}

/// Plays a scenario out. `rows` are the map's, without the wall around them.
pub fn fight(rules: &Rules, skill: Skill, rows: &str, player: &str, units: &str) -> Run {
    let rows: Vec<&str> = rows.split(',').map(str::trim).collect();
    let wall = format!("\"{}\",", "#".repeat(rows[0].len() + 2));
    let inner: String = rows.iter().map(|row| format!("\"#{row}#\",")).collect();
    let text = format!("(map: [{wall}{inner}{wall}], player: ({player}), units: {{ {units} }})");
    let scenarios = Scenario::read(rules, &Source::new("fight.ron", text.into_bytes()));
    let game = scenarios.and_then(|all| all[0].start(None, ""));
    play(&mut game.expect("the scenario is sound"), skill, Some(2), |_, _, _| {})
}

/// Asserts that the expert comes through, and gives commands that begin with each of `uses`.
#[track_caller]
pub fn assert_uses(run: &Run, uses: &[&str]) {
    let commands: Vec<String> = run.commands.iter().map(ToString::to_string).collect();
    let survived = matches!(run.ending, Ending::Cleared | Ending::Arrived);
    assert!(survived, "{:?} after {commands:?}", run.ending);
    for wanted in uses {
        assert!(commands.iter().any(|it| it.starts_with(wanted)), "no {wanted} in {commands:?}");
    }
}
