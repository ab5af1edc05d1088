//! Taking up a run in progress, and giving one up.

use bevy::prelude::*;
use rules::{Rules, Text, text};
use session::{
    Intent, Lobby, Modal, Modals, Packs, Run, SaveState, Scope, Screen, commands, packs, question,
    screen,
};
use storage::{RunId, Saved, Start};

/// The run with this id, or else the one that was played last.
fn find(world: &mut World, run: Option<RunId>) -> Option<Saved> {
    let mut save_state = world.get_resource_mut::<SaveState>()?;
    save_state.list_saves();
    save_state.saves.iter().find(|saved| run.is_none_or(|run| run == saved.run)).cloned()
}

fn describe(Saved { score, .. }: &Saved) -> Text {
    let storage::Score { name, clan_name, floor, turns, .. } = score.clone();
    text!("continuing-floor-turn", name = name, clan_name = clan_name, floor = floor, turns = turns)
}

/// Where the save's own ruleset is not loaded, the store says so.
fn rules_for(world: &World, saved: &Saved) -> Rules {
    let lobby = world.resource::<Lobby>();
    lobby.named(&saved.score.ruleset).unwrap_or(&lobby.rules).clone()
}

/// The intent to take up the run with this id, or else the one that was played last.
pub fn resume(run: Option<RunId>) -> Intent {
    Intent::request("resume", Scope::Anywhere, move |world| continue_run(world, run))
}

/// The intent to give a run up, after a question.
pub fn abandon(run: RunId) -> Intent {
    Intent::request("abandon", Scope::Anywhere, move |world| propose_abandoning(world, run))
}

/// Takes a run up with its own packs. It asks first if the run would lose its rank.
fn continue_run(world: &mut World, run: Option<RunId>) {
    let Some(saved) = find(world, run) else { return };
    if world.resource::<SaveState>().followed() == Some(saved.run)
        && world.contains_resource::<Run>()
    {
        screen::show(world, Screen::Playing);
        return commands::present_prompt(world);
    }
    let Some((folders, missing)) = packs::wanted_by(world, &saved.score.packs) else {
        return weigh_rank(world, saved);
    };
    let text = text!(
        "continuing-packs-missing",
        run = describe(&saved),
        count = missing.len(),
        names = Text::list(&missing)
    );
    let go_on = move |world: &mut World| match packs::put_in_force(world, folders) {
        Ok(()) => weigh_rank(world, saved),
        Err(problems) => give_notice(world, &problems),
    };
    if missing.is_empty() {
        return go_on(world);
    }
    // Only a designer, who may have renamed the pack, is offered the run without it.
    if !world.resource::<Packs>().list.rows.iter().any(|it| it.is_on && !it.is_installed) {
        return world.resource_mut::<SaveState>().notices.push(text.into());
    }
    let text = text!("continuing-other-packs", missing = text);
    let answers = [text!("continuing-try-without"), text!("continuing-not-now")];
    question::ask(world, text!("continuing-pack-missing"), text, answers, go_on);
}

fn give_notice(world: &mut World, error: &dyn std::fmt::Display) {
    let notice = text!("continuing-run-cannot-continued", error = error.to_string());
    world.resource_mut::<SaveState>().notices.push(notice.into());
}

fn weigh_rank(world: &mut World, saved: Saved) {
    if !saved.score.ranked || !rules_for(world, &saved).is_modified() {
        return take_up(world, &saved);
    }
    let text = text!("continuing-ranked-run-content", run = describe(&saved));
    let answers = [text!("continuing-go-unranked"), text!("continuing-keep-its-rank")];
    question::ask(world, text!("continuing-give-up-its"), text, answers, move |world| {
        take_up(world, &saved)
    });
}

fn take_up(world: &mut World, saved: &Saved) {
    let rules = rules_for(world, saved);
    match world.resource::<SaveState>().worker.load(saved.run, rules) {
        Ok(Some((game, run_log))) => {
            if let Start::Setup(setup) = run_log.start() {
                let profile = world.get_resource::<session::Profile>();
                let setup = profile.map_or_else(|| setup.clone(), |it| it.bare(setup.clone()));
                let mut lobby = world.resource_mut::<Lobby>();
                lobby.choose(game.rules().name());
                lobby.setup = setup;
                lobby.setup.seed = launch::fresh_seed();
            }
            session::resume_run(world, game, run_log);
        }
        Ok(None) => world.resource_mut::<SaveState>().list_saves(),
        Err(error) => give_notice(world, &error),
    }
}

/// Asks whether to give a run up.
fn propose_abandoning(world: &mut World, run: RunId) {
    let Some(saved) = find(world, Some(run)) else { return };
    let text = text!("continuing-goes-score-table", run = describe(&saved));
    let answers = [text!("continuing-abandon"), text!("continuing-keep")];
    question::ask(world, text!("continuing-abandon-run"), text, answers, move |world| {
        give_up(world, run)
    });
}

fn give_up(world: &mut World, run: RunId) {
    if world.resource_mut::<SaveState>().abandon(run) {
        world.remove_resource::<Run>();
    }
    if world.resource::<SaveState>().saves.is_empty() {
        world.resource_mut::<Modals>().0.retain(|&modal| modal != Modal::SAVES);
    }
    session::profile::welcome_back(world);
}
