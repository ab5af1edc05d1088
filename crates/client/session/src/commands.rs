//! Giving the run its commands. Nothing else changes it.

use bevy::prelude::*;
use rules::plugin::run_stages;
use rules::{Command, Observation, Refusal, Report, Rules, Tone, label};
use storage::CrashReporter;

use crate::{
    Arrived, Cue, Inspection, Modal, Modals, Played, Run, SaveState, additions, is_low, modal,
};

/// The stages that follow a command which the game has accepted.
pub struct AfterCommand {
    /// What the player knew before it.
    pub before: Observation,
    /// What came of it.
    pub report: Report,
    /// Whether a turn passed.
    pub took_turn: bool,
}

impl AfterCommand {
    /// The aim ends, or is quoted again.
    pub const AIM: i32 = 0;
    /// The inspection follows its unit.
    pub const INSPECTION: i32 = 10;
    /// A feature opens its panel.
    pub const FEATURES: i32 = 20;
    /// Keys that were pressed ahead of a danger are held back.
    pub const HASTE: i32 = 30;

    /// Whether an event of this kind came of it.
    pub fn has(&self, kind: &str) -> bool {
        self.report.events.iter().any(|event| event.kind == kind)
    }
}

/// Opens the panel of the rules' prompt, if one waits.
pub fn present_prompt(world: &mut World) {
    if world.resource::<Run>().seen.prompt.is_some() {
        modal::prompt(world, Modal::PROMPT);
    }
}

/// Opens and closes that panel as a command has left things.
fn follow_prompt(world: &mut World, before: &Observation) {
    let now = world.resource::<Run>().seen.prompt.as_ref().map(|it| (&it.id, &it.look));
    if now.is_some() && now != before.prompt.as_ref().map(|it| (&it.id, &it.look)) {
        present_prompt(world);
    } else if now.is_none() && world.resource::<Modals>().0.contains(&Modal::PROMPT) {
        world.resource_mut::<Modals>().0.retain(|&modal| modal != Modal::PROMPT);
    }
}

/// Adds a line of the window's own to the log.
pub fn note(world: &mut World, tone: Tone, text: impl Into<String>) {
    let mut run = world.resource_mut::<Run>();
    let line = rules::Message::plain(run.seen.turn, tone, text);
    run.record([line]);
}

/// Tells the player why something cannot be done.
pub fn refuse(world: &mut World, reason: impl Into<String>) {
    world.resource_mut::<Run>().warn(reason);
    world.write_message(Cue::Refusal);
}

/// Has the run go on under other content.
pub fn reload(world: &mut World, rules: Rules) -> Result<(), Refusal> {
    let crashes = crash_reporter(world);
    let mut run = world.resource_mut::<Run>();
    let game = run.game.as_mut().ok_or(Run::only_watching())?;
    let report = crashes.attempt(&Command::reload(), || game.reload(&rules))?;
    let seen = game.observe();
    let before = run.see(seen);
    run.record(report.messages.iter().cloned());
    if let Some(save_state) =
        world.get_resource::<SaveState>().filter(|save_state| save_state.followed().is_some())
    {
        save_state.worker.reloaded(rules);
    }
    tell_the_window(world, before, report);
    Ok(())
}

fn crash_reporter(world: &World) -> CrashReporter {
    world
        .get_resource::<SaveState>()
        .map(|save_state| save_state.crashes.clone())
        .unwrap_or_default()
}

/// Gives the game a command, and says whether it was accepted. A refusal goes to the log.
pub fn play(world: &mut World, command: &Command) -> bool {
    // The rules would take a turn for the prompt's last option, by a key meant for something else.
    let run = world.resource::<Run>();
    if run.seen.prompt.is_some() && run.quote(command).is_ok_and(|quote| quote.takes_turn) {
        present_prompt(world);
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
    let before = run.see(seen);
    let Run { recap, seen, .. } = &mut *run;
    recap.note(&before, &report, seen);
    let fell_low = is_low(&seen.player.unit) && !is_low(&before.player.unit);
    run.record(report.messages.iter().cloned());
    if fell_low && !run.is_over() {
        run.warn(label!("commands-health-low"));
    }
    world.try_resource_scope(|world, mut save_state: Mut<SaveState>| {
        save_state.played(command, world.resource())
    });
    tell_the_window(world, before, report);
    true
}

/// Whether a command led to a floor, which may be a new one under the same number.
pub fn has_arrived(report: &Report) -> bool {
    report.events.iter().any(|event| event.kind == "arrived")
}

fn tell_the_window(world: &mut World, before: Observation, report: Report) {
    additions::refresh(world);
    let seen = &world.resource::<Run>().seen;
    let changed_floor = seen.floor != before.floor || has_arrived(&report);
    let took_turn = seen.turn != before.turn;
    let AfterCommand { before, report, .. } =
        run_stages(world, AfterCommand { before, report, took_turn });
    follow_prompt(world, &before);
    world.write_message(Played(report));
    if changed_floor {
        world.resource_mut::<Inspection>().0 = None;
        world.write_message(Arrived);
    }
}
