//! The run: starting it, giving it commands and keeping its log.

use std::collections::VecDeque;

use bevy::prelude::*;
use identification::Discovery;
use rules::{
    AbilityView, Command, Direction, Game, ItemView, Observation, Outcome, Quote, Refusal, Report,
    Rules, Setup, Tone,
};
use storage::{CrashReporter, RunLog, Start};

use crate::{
    ChosenAmount, Cue, Inspection, Lobby, SaveState, Screen, aiming, choosing, modal, screen,
};

/// The most messages that the log keeps.
pub(crate) const LOG_LIMIT: usize = 2000;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Played>().add_message::<Arrived>().init_resource::<OpeningReinforcement>();
    app.init_resource::<GivenSeed>();
    app.add_systems(OnEnter(Screen::Playing), |mut arrivals: MessageWriter<Arrived>| {
        arrivals.write(Arrived);
    });
}

/// The command line's seed, which New Game offers until a run has begun.
#[derive(Resource, Default)]
pub struct GivenSeed(pub String);

/// The attack and defence reinforcement that a new run is given, by an ordinary command.
#[derive(Resource, Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct OpeningReinforcement(pub i32, pub i32);

/// The run in progress, the one that just ended, or the one being watched. Absent before the first.
#[derive(Resource)]
pub struct Run {
    /// None while a recording is watched.
    game: Option<Game>,
    /// What the player knows now.
    pub seen: Observation,
    /// The message log, oldest first.
    pub log: VecDeque<rules::Message>,
    /// The last turns.
    pub recap: crate::Recap,
    /// The way that the player last stepped or aimed.
    pub(crate) heading: Direction,
    /// Whether it is unranked for a reason that the rules know nothing of.
    forfeited: bool,
}

/// The game accepted a command.
#[derive(Message, Clone, Debug)]
pub struct Played(pub Report);

/// The player is on another floor or in another run, so nothing drawn before still holds.
#[derive(Message, Clone, Copy, Debug)]
pub struct Arrived;

impl Run {
    /// Why nothing can be done while a recording is watched.
    pub const RECORDED: &str = "You are only watching.";

    /// A run that begins with this game's opening messages.
    pub fn new(game: Game) -> Self {
        let seen = game.observe();
        let log = game.opening().messages.iter().cloned().collect();
        Self { game: Some(game), log, ..Self::recorded(seen) }
    }

    /// A run that takes no commands, and shows what it is given.
    pub(crate) fn recorded(seen: Observation) -> Self {
        let heading = Direction::East;
        Self { game: None, seen, log: default(), recap: default(), heading, forfeited: false }
    }

    /// Marks it as unranked from now on.
    pub(crate) fn forfeit_rank(&mut self) {
        (self.forfeited, self.seen.unranked) = (true, true);
    }

    /// Takes in what the player sees now, and gives what they saw before.
    fn see(&mut self, mut seen: Observation) -> Observation {
        seen.unranked |= self.forfeited;
        std::mem::replace(&mut self.seen, seen)
    }

    /// Whether this is a recording that is being watched.
    pub fn is_recorded(&self) -> bool {
        self.game.is_none()
    }

    /// The game, or why there is none to ask.
    pub(crate) fn game(&self) -> Result<&Game, String> {
        self.game.as_ref().ok_or_else(|| Self::RECORDED.into())
    }

    /// The rules that it is played by, which lag behind the lobby's if it cannot take those on.
    pub fn rules(&self) -> Option<&Rules> {
        self.game.as_ref().map(Game::rules)
    }

    /// Whether the run has ended.
    pub fn is_over(&self) -> bool {
        self.seen.outcome != Outcome::Playing
    }

    /// The player's ability or equipped tool with this id.
    pub fn ability(&self, id: &str) -> Option<&AbilityView> {
        let player = &self.seen.player;
        player.abilities.iter().chain(&player.tool).find(|ability| ability.id == id)
    }

    /// The carried item with this id.
    pub fn item(&self, id: &str) -> Option<&ItemView> {
        self.seen.player.items.iter().find(|item| item.id == id)
    }

    /// The kinds that are disguised in this run. A recording does not hold them.
    pub fn discoveries(&self) -> Vec<Discovery> {
        self.game.as_ref().and_then(Game::view::<identification::Discoveries>).unwrap_or_default().0
    }

    /// What a command would do, or why it would be refused.
    pub fn quote(&self, command: &Command) -> Result<Quote, String> {
        self.game()?.check(command).map_err(|refusal| refusal.to_string())
    }

    /// Logs a warning, unless it is the last line already.
    pub(crate) fn warn(&mut self, text: String) {
        let warning = rules::Message::plain(self.seen.turn, Tone::Warning, text);
        if self.log.back().is_none_or(|last| last.to_string() != warning.to_string()) {
            self.record([warning]);
        }
    }

    pub(crate) fn record(&mut self, messages: impl IntoIterator<Item = rules::Message>) {
        self.log.extend(messages);
        self.log.drain(..self.log.len().saturating_sub(LOG_LIMIT));
    }
}

/// Begins a run, and remembers its choices for the next.
pub(crate) fn start(world: &mut World, mut setup: Setup) {
    let mut lobby = world.resource_mut::<Lobby>();
    match Game::new(&lobby.rules, &setup) {
        Ok(game) => {
            let start = Start::Setup(setup.clone());
            setup.seed = launch::fresh_seed();
            lobby.setup = setup;
            world.insert_resource(GivenSeed::default());
            begin_run(world, game, start);
            let opening @ OpeningReinforcement(attack, defence) = *world.resource();
            if opening != default() && world.resource::<crate::Modals>().0.is_empty() {
                play(world, &Command::reinforce(attack, defence));
            }
        }
        Err(refusal) => warn!("The run cannot begin: {refusal}"),
    }
}

/// Begins another run like the last, whatever New Game has been set to since.
pub(crate) fn restart(world: &mut World) {
    let ruleset = world.resource::<Run>().rules().map_or("", Rules::name);
    world.resource_mut::<Lobby>().choose(ruleset);
    start(world, world.resource::<Lobby>().setup.clone());
}

/// Puts a game that has had no command yet in play.
pub fn begin_run(world: &mut World, game: Game, start: Start) {
    let run_log = RunLog::begin(start, &game);
    enter(world, game, run_log, false);
}

/// Shows a run, and saves it from now on.
pub(crate) fn enter(world: &mut World, game: Game, run_log: RunLog, resumed: bool) {
    let (log, is_setup) = (run_log.messages().clone(), matches!(run_log.start(), Start::Setup(_)));
    // That a scenario is unranked goes without saying.
    let forfeited = run_log.has_forfeited_rank() || (is_setup && !run_log.score(&game).ranked);
    if let Some(mut save_state) = world.get_resource_mut::<SaveState>() {
        save_state.follow(&game, run_log, resumed);
    }
    let mut run = Run { log, ..Run::new(game) };
    if forfeited {
        run.forfeit_rank();
    }
    world.insert_resource(run);
    world.insert_resource(ChosenAmount::default());
    world.write_message(Arrived);
    screen::show(world, Screen::Playing);
    choosing::present(world);
}

/// Adds a line of the window's own to the log.
pub(crate) fn note(world: &mut World, tone: Tone, text: String) {
    let mut run = world.resource_mut::<Run>();
    let line = rules::Message::plain(run.seen.turn, tone, text);
    run.record([line]);
}

/// Tells the player why something cannot be done.
pub(crate) fn refuse(world: &mut World, reason: String) {
    world.resource_mut::<Run>().warn(reason);
    world.write_message(Cue::Refusal);
}

/// Has the run go on under other content.
pub(crate) fn reload(world: &mut World, rules: Rules) -> Result<(), Refusal> {
    let crashes = crash_reporter(world);
    let mut run = world.resource_mut::<Run>();
    let game = run.game.as_mut().ok_or(Run::RECORDED)?;
    let report = crashes.attempt(&Command::reload(), || game.reload(&rules))?;
    let seen = game.observe();
    run.see(seen);
    run.record(report.messages.iter().cloned());
    if let Some(save_state) =
        world.get_resource::<SaveState>().filter(|save_state| save_state.followed().is_some())
    {
        save_state.worker.reloaded(rules);
    }
    world.write_message(Played(report));
    // Its next step was chosen under the old rules.
    crate::walking::interrupt(world);
    aiming::refresh(world);
    Ok(())
}

fn crash_reporter(world: &World) -> CrashReporter {
    world
        .get_resource::<SaveState>()
        .map(|save_state| save_state.crashes.clone())
        .unwrap_or_default()
}

/// Gives the game a command, and says whether it was accepted. A refusal goes to the log.
pub(crate) fn play(world: &mut World, command: &Command) -> bool {
    if choosing::holds_up(world, command) {
        return false;
    }
    let crashes = crash_reporter(world);
    let mut run = world.resource_mut::<Run>();
    let Some(game) = &mut run.game else { return false };
    let report = match crashes.attempt(command, || game.play(command)) {
        Ok(report) => report,
        Err(refusal) => {
            refuse(world, refusal.to_string());
            return false;
        }
    };
    let seen = game.observe();
    let (took_turn, changed_floor) = (seen.turn != run.seen.turn, seen.floor != run.seen.floor);
    let before = run.see(seen);
    let Run { recap, seen, .. } = &mut *run;
    recap.note(&before, &report, seen);
    let fell_low = crate::is_low(&seen.player.unit) && !crate::is_low(&before.player.unit);
    run.record(report.messages.iter().cloned());
    let halts = took_turn && crate::caution::calls_for_a_pause(&before, &run);
    if fell_low && !run.is_over() {
        run.warn("Your health is low!".into());
    }
    if let Some(panel) = modal::entered(&report).filter(|_| !run.is_over()) {
        modal::prompt(world, panel);
    }
    if halts {
        crate::haste::halt(world);
    }
    crate::handling::offer_insight(world, &before, &report);
    choosing::follow(world, &report);
    world.try_resource_scope(|world, mut save_state: Mut<SaveState>| {
        save_state.played(command, world.resource())
    });
    world.write_message(Played(report));
    if changed_floor {
        world.resource_mut::<Inspection>().0 = None;
        world.write_message(Arrived);
    }
    if took_turn {
        aiming::stop(world);
    } else {
        aiming::refresh(world);
    }
    true
}
