//! Giving a game one line of input, which may stand for many commands.

use assist::{Activity, Drain, Plan, Stop, Upkeep};
use rules::{Command, Game, Refusal, Report, Rules, Text};

use crate::persistence::Persistence;

/// A game that is played by lines of text.
pub struct Driver {
    game: Game,
    persistence: Persistence,
}

/// What came of one line.
pub struct Answer {
    /// All that the player witnessed, or why nothing was done.
    pub result: Result<Report, Refusal>,
    /// Why a command of many turns ended, or never began.
    pub stopped: Option<Stopped>,
}

/// A reason to stop, as a stable name and as a sentence.
pub struct Stopped {
    pub id: &'static str,
    pub text: Text,
}

impl From<Result<Report, Refusal>> for Answer {
    fn from(result: Result<Report, Refusal>) -> Self {
        Self { result, stopped: None }
    }
}

impl From<Stop> for Stopped {
    fn from(stop: Stop) -> Self {
        Self { id: stop.id(), text: stop.to_string().into() }
    }
}

impl Driver {
    pub fn new(game: Game, persistence: Persistence) -> Self {
        Self { game, persistence }
    }

    /// Stores and records what has been played. None if there is no data folder.
    pub fn save(&mut self) -> Option<Result<(), storage::Error>> {
        self.persistence.save(&self.game)
    }

    pub fn close(self) -> Result<(), launch::LaunchError> {
        self.persistence.close(&self.game)
    }

    pub fn persistence(&mut self) -> &mut Persistence {
        &mut self.persistence
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What happened before the first line.
    pub fn opening(&self) -> Answer {
        Ok(self.game.opening().clone()).into()
    }

    pub fn answer(&mut self, line: &str) -> Answer {
        let command = Command::new(line);
        match Plan::parse(&command) {
            None => self.play(&command).into(),
            Some(Ok(plan)) => self.follow(plan),
            Some(Err(misuse)) => Err(misuse).into(),
        }
    }

    /// Goes on under other content. The same content again changes nothing.
    pub fn reload(&mut self, rules: &Rules) -> Result<Report, Refusal> {
        match rules.edition() == self.game.rules().edition() {
            true => Ok(Report::default()),
            false => self.persistence.reload(&mut self.game, rules),
        }
    }

    /// Every ordinary command reaches the game here.
    fn play(&mut self, command: &Command) -> Result<Report, Refusal> {
        self.persistence.play(&mut self.game, command)
    }

    fn follow(&mut self, plan: Plan) -> Answer {
        let seen = self.game.observe();
        // Nobody can be asked, so upkeep is dismissed only where keeping it defeats the command.
        let hopeless = plan == Plan::Rest && Drain::of(plan, &seen).is_some();
        let upkeep = if hopeless { Upkeep::Dismiss } else { Upkeep::Keep };
        let mut activity = match Activity::begin(plan, upkeep, &seen) {
            Ok(activity) => activity,
            Err(stop) => {
                return Answer { result: Err(stop.to_string().into()), stopped: Some(stop.into()) };
            }
        };
        let mut witnessed: Option<Report> = None;
        loop {
            let report = match self.play(activity.command()) {
                Ok(report) => report,
                Err(refusal) => {
                    let stopped = Some(Stopped { id: "refused", text: refusal.clone().into() });
                    return Answer { result: witnessed.ok_or(refusal), stopped };
                }
            };
            let onward = activity.advance(&self.game.observe(), &report);
            let all = witnessed.get_or_insert_default();
            all.events.extend(report.events);
            all.messages.extend(report.messages);
            if let Err(stop) = onward {
                return Answer { result: Ok(std::mem::take(all)), stopped: Some(stop.into()) };
            }
        }
    }
}
