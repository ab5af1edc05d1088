//! The recorded victory still wins.

use clap::Parser;
use launch::GameFlags;
use rules::{Command, Outcome};

/// Tests run in their package's folder.
const FILE: &str = "../../../examples/victory.txt";

#[derive(Parser)]
struct Header {
    #[command(flatten)]
    game: GameFlags,
}

fn replay() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::fs::read_to_string(FILE)?;
    let mut lines = text.lines();
    let header = lines.next().filter(|line| line.starts_with("# ")).ok_or("it has no flags")?;
    // The `#` stands where a program's name would.
    let flags = Header::try_parse_from(header.split_whitespace())?.game;
    let (mut game, _) = flags.start(&flags.rules()?)?;
    for (number, line) in (2..).zip(lines) {
        let played = game.play(&Command::new(line));
        played.map_err(|refusal| format!("line {number}, `{line}`, is refused: {refusal}"))?;
    }
    let end = game.observe();
    match (end.outcome, end.unranked) {
        (Outcome::Won, false) => Ok(()),
        (Outcome::Won, true) => Err("it uses a debug command".into()),
        (outcome, _) => Err(format!("it ends on floor {} as {outcome:?}", end.floor).into()),
    }
}

#[test]
fn the_recorded_commands_win_a_ranked_run() {
    if let Err(problem) = replay() {
        panic!(
            "examples/victory.txt does not win: {problem}\n\
             If the rules have changed, make it again with\n    \
             cargo run --release -p cursedrl-lab -- victory > examples/victory.txt"
        );
    }
}
