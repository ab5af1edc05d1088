//! Taking up a run in progress, and giving one up.

use bevy::prelude::*;
use rules::Rules;
use storage::{RunId, Saved, Start};

use crate::question::{self, Deed, Question};
use crate::{Lobby, Modal, Modals, Run, SaveState, Screen, run, screen};

/// The run with this id, or else the one that was played last.
fn find(world: &mut World, run: Option<RunId>) -> Option<Saved> {
    let mut save_state = world.get_resource_mut::<SaveState>()?;
    save_state.list_saves();
    save_state.saves.iter().find(|saved| run.is_none_or(|run| run == saved.run)).cloned()
}

fn describe(Saved { score, .. }: &Saved) -> String {
    let storage::Score { name, clan_name, floor, turns, .. } = score;
    format!("{name} {clan_name}, on floor {floor} at turn {turns},")
}

/// Where the save's own ruleset is not loaded, the store says so.
fn rules_for(world: &World, saved: &Saved) -> Rules {
    let lobby = world.resource::<Lobby>();
    lobby.named(&saved.score.ruleset).unwrap_or(&lobby.rules).clone()
}

/// Takes a run up, or asks first if that would cost it its rank.
pub(crate) fn continue_run(world: &mut World, run: Option<RunId>) {
    let Some(saved) = find(world, run) else { return };
    if world.resource::<SaveState>().followed() == Some(saved.run)
        && world.contains_resource::<Run>()
    {
        screen::show(world, Screen::Playing);
        return crate::choosing::present(world);
    }
    if !saved.score.ranked || !rules_for(world, &saved).is_modified() {
        return take_up(world, &saved);
    }
    let text = format!(
        "{} is a ranked run, and the content has been edited or has packs over it. If you go on, \
         the run is unranked for good. To keep its rank, start the game without those changes.",
        describe(&saved)
    );
    let answers = ["Go On Unranked", "Keep Its Rank"];
    question::ask(
        world,
        Question::new("Give up its rank?", text, answers, Deed::TakeUp(saved.into())),
    );
}

pub(crate) fn take_up(world: &mut World, saved: &Saved) {
    let rules = rules_for(world, saved);
    match world.resource::<SaveState>().worker.load(saved.run, rules) {
        Ok(Some((game, run_log))) => {
            if let Start::Setup(setup) = run_log.start() {
                let mut lobby = world.resource_mut::<Lobby>();
                lobby.choose(game.rules().name());
                lobby.setup = setup.clone();
                lobby.setup.seed = launch::fresh_seed();
            }
            run::enter(world, game, run_log, true);
        }
        Ok(None) => world.resource_mut::<SaveState>().list_saves(),
        Err(error) => {
            let notice = format!("The run cannot be continued: {error}. The save is kept.");
            world.resource_mut::<SaveState>().notices.push(notice);
        }
    }
}

/// Asks whether to give a run up.
pub(crate) fn propose_abandoning(world: &mut World, run: RunId) {
    let Some(saved) = find(world, Some(run)) else { return };
    let text = format!("{} goes to the score table, and cannot be continued.", describe(&saved));
    let answers = ["Abandon It", "Keep It"];
    question::ask(world, Question::new("Abandon this run?", text, answers, Deed::Abandon(run)));
}

pub(crate) fn abandon(world: &mut World, run: RunId) {
    if world.resource_mut::<SaveState>().abandon(run) {
        world.remove_resource::<Run>();
    }
    if world.resource::<SaveState>().saves.is_empty() {
        world.resource_mut::<Modals>().0.retain(|&modal| modal != Modal::Saves);
    }
}
