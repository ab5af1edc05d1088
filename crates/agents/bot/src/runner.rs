//! Letting a bot play a run, one command at a time or to its end.

use rules::{Command, Game, MapView, Observation, Outcome, Refusal, Report};

use crate::stall_detector::StallDetector;
use crate::{Bot, Skill};

/// Why a run stopped.
#[derive(Debug)]
#[non_exhaustive]
pub enum Ending {
    /// The bot won.
    Won,
    /// The fight is over: no enemy is left.
    Cleared,
    /// It took the stairs out of a [fight](BotDriver::fight).
    Left,
    /// The bot died.
    Died,
    /// It reached the floor at which it was told to stop.
    Arrived,
    /// It went [`STALL_LIMIT`](crate::STALL_LIMIT) commands without progress.
    Stalled,
    /// It chose a command that the game refused, and would choose it again.
    Refused(Command, Refusal),
}

/// Has a bot play a game one command at a time, and tells when its run is over.
pub struct BotDriver {
    bot: Bot,
    stalls: StallDetector,
    /// Whether the run is over once no enemy is left.
    ends_when_cleared: bool,
    /// The floor of a fight, which is over once the bot is elsewhere.
    fight_floor: Option<u32>,
    last_floor: Option<u32>,
}

impl BotDriver {
    /// Drives a whole run. On a floor with no way down, that ends when no enemy is left.
    pub fn new(skill: Skill, game: &Game) -> Self {
        Self {
            bot: Bot::new(skill),
            stalls: StallDetector::default(),
            // Only the driver looks at the whole floor. The bot never does.
            ends_when_cleared: !has_a_way_on(&game.reveal().map),
            fight_floor: None,
            last_floor: None,
        }
    }

    /// Drives one fight, which ends when no enemy is left or the bot leaves the floor.
    pub fn fight(skill: Skill, game: &Game) -> Self {
        let fight_floor = Some(game.observe().floor);
        Self { ends_when_cleared: true, fight_floor, ..Self::new(skill, game) }
    }

    /// Has the expert keep to the style with this id.
    pub fn lean_to(&mut self, style: &str) {
        self.bot.lean_to(style);
    }

    /// Has the bot go on into the Descent, where it would have won.
    pub fn descend(&mut self) {
        self.bot.memory.descends = true;
    }

    /// Has the run stop as it comes to this floor.
    pub fn stop_at(&mut self, floor: u32) {
        self.last_floor = Some(floor);
    }

    /// Has the bot give this command before any of its own.
    pub fn open_with(&mut self, command: Command) {
        self.bot.memory.opening = Some(command);
    }

    /// Why the run is over, if it is. `seen` is the game's present observation.
    pub fn ending(&self, game: &Game, seen: &Observation) -> Option<Ending> {
        let at_peace = |seen: &Observation| seen.enemies().next().is_none();
        Some(match seen.outcome {
            Outcome::Won => Ending::Won,
            Outcome::Dead => Ending::Died,
            _ if self.fight_floor.is_some_and(|floor| floor != seen.floor) => Ending::Left,
            _ if self.ends_when_cleared && at_peace(seen) && at_peace(&game.reveal()) => {
                Ending::Cleared
            }
            _ if self.last_floor == Some(seen.floor) => Ending::Arrived,
            _ => return None,
        })
    }

    /// Plays the bot's next command, or says why there is none.
    pub fn step(
        &mut self,
        game: &mut Game,
        seen: &Observation,
    ) -> Result<(Command, Report), Ending> {
        self.ending(game, seen).map_or(Ok(()), Err)?;
        if self.stalls.stalls_at(seen) {
            return Err(Ending::Stalled);
        }
        let command = self.bot.decide(seen, game.foresight());
        match game.play(&command) {
            Ok(report) => Ok((command, report)),
            Err(refusal) => Err(Ending::Refused(command, refusal)),
        }
    }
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
    let mut driver = BotDriver { last_floor: until, ..BotDriver::new(skill, game) };
    let (mut commands, mut last) = (Vec::new(), game.observe());
    loop {
        let (command, report) = match driver.step(game, &last) {
            Ok(played) => played,
            Err(ending) => return Run { ending, commands, last },
        };
        last = game.observe();
        watch(&command, &report, &last);
        commands.push(command);
    }
}

fn has_a_way_on(map: &MapView) -> bool {
    map.positions().any(|pos| map.terrain(pos).is_some_and(|it| it.leads > 0))
}
