//! The question before a new run takes the saved one's place.

use bevy::prelude::*;
use storage::{Chronicle, Score};

use crate::{Modal, Modals, Run, Screen, Vault, modal, screen};

/// What [`Modal::Abandon`] asks about.
#[derive(Resource)]
pub struct Abandoning {
    /// The run that would be given up.
    pub saved: Score,
    /// The run that has begun behind the question, as one from the command line does.
    begun: Option<Chronicle>,
}

impl Abandoning {
    /// Whether a run has begun, which can also be played without saving.
    pub fn has_begun(&self) -> bool {
        self.begun.is_some()
    }
}

/// The player has agreed to give up the saved run as it stood at this score.
#[derive(Resource)]
struct Consent(Score);

/// The saved run, if it has come anywhere and the player has not yet given it up.
fn at_stake(world: &World) -> Option<Score> {
    let vault = world.get_resource::<Vault>().filter(|vault| !vault.barred)?;
    let saved = vault.continuable(world.get_resource()).filter(|saved| saved.turns > 0)?;
    world.get_resource::<Consent>().is_none_or(|consent| consent.0 != saved).then_some(saved)
}

fn ask(world: &mut World, saved: Score, begun: Option<Chronicle>) {
    world.insert_resource(Abandoning { saved, begun });
    modal::open(world, Modal::Abandon);
}

/// Opens character creation, or asks first. The save lasts until the new run begins.
pub(crate) fn new_game(world: &mut World) {
    match at_stake(world) {
        Some(saved) => ask(world, saved, None),
        None => screen::show(world, Screen::Creation),
    }
}

/// Puts a new run in play, and saves it unless the old save must be asked about.
pub(crate) fn replace_run(world: &mut World, run: Run, chronicle: Chronicle) {
    let at_stake = at_stake(world);
    if let Some(mut vault) = world.get_resource_mut::<Vault>() {
        match &at_stake {
            Some(saved) => (vault.following, vault.saved) = (false, Some(saved.clone())),
            None => vault.follow_run(&run, chronicle.clone()),
        }
    }
    world.remove_resource::<Consent>();
    crate::run::enter(world, run);
    if let Some(saved) = at_stake {
        ask(world, saved, Some(chronicle));
    }
}

/// Says yes.
pub(crate) fn agree(world: &mut World) {
    let Some(Abandoning { saved, begun }) = world.remove_resource() else { return };
    world.resource_mut::<Modals>().0.retain(|&modal| modal != Modal::Abandon);
    match begun {
        Some(chronicle) => world.resource_scope(|world, mut vault: Mut<Vault>| {
            vault.follow_run(world.resource(), chronicle)
        }),
        None => {
            world.insert_resource(Consent(saved));
            screen::show(world, Screen::Creation);
        }
    }
}
