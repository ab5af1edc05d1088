//! Letting a bot play a run to its end.

use rules::{Command, Game, MapView, Observation, Outcome, Refusal, Report};

use crate::{Bot, Skill, StallDetector};

/// Why a run stopped.
#[derive(Debug)]
#[non_exhaustive]
pub enum Ending {
    /// The bot won.
    Won,
    /// The fight of a scenario with no way down is over: no enemy is left.
    Cleared,
    /// The bot died.
    Died,
    /// It reached the floor at which it was told to stop.
    Arrived,
    /// It went [`STALL_LIMIT`](crate::STALL_LIMIT) commands without progress.
    Stalled,
    /// It chose a command that the game refused, and would choose it again.
    Refused(Command, Refusal),
}

/// A run that a bot played.
#[derive(Debug)]
#[non_exhaustive]
pub struct Run {
    /// Why it stopped.
    pub ending: Ending,
    /// The commands that were accepted, in order.
    pub commands: Vec<Command>,
    /// What the bot saw last.
    pub last: Observation,
}

/// Plays with a new bot until the run ends or stalls, or comes to the floor `until`.
///
/// `watch` is shown each accepted command, its report and the observation after it.
pub fn play(
    game: &mut Game,
    skill: Skill,
    until: Option<u32>,
    mut watch: impl FnMut(&Command, &Report, &Observation),
) -> Run {
    let (mut bot, mut commands) = (Bot::new(skill), Vec::new());
    let mut headway = StallDetector::default();
    let mut last = game.observe();
    // Only the referee looks at the whole floor. The bot never does.
    let arena = !has_a_way_on(&game.reveal().map);
    let is_cleared = |game: &Game| game.reveal().enemies().next().is_none();
    let ending = loop {
        match last.outcome {
            Outcome::Won => break Ending::Won,
            Outcome::Dead => break Ending::Died,
            _ if arena && last.enemies().next().is_none() && is_cleared(game) => {
                break Ending::Cleared;
            }
            _ if until == Some(last.floor) => break Ending::Arrived,
            _ if headway.stalls_at(&last) => break Ending::Stalled,
            _ => {}
        }
        let command = bot.decide(&last);
        let report = match game.play(&command) {
            Ok(report) => report,
            Err(refusal) => break Ending::Refused(command, refusal),
        };
        last = game.observe();
        watch(&command, &report, &last);
        commands.push(command);
    };
    Run { ending, commands, last }
}

fn has_a_way_on(map: &MapView) -> bool {
    map.positions().any(|pos| map.terrain(pos).is_some_and(|it| it.leads > 0))
}
