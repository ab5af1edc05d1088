//! Placing things on the map from the debug menu.

use bevy::prelude::*;
use orders::{Looking, aiming, look};
use rules::Command;
use rules::plugin::Register;
use session::{Input, Inspection, Intent, Modals, Scope, commands};

pub(crate) fn plugin(app: &mut App) {
    app.add_stage(Input::TOOLS, |world, input: &mut Input| input.filter(|it| intercept(world, it)));
}

/// What a click on the map spawns. Absent otherwise.
#[derive(Resource, Clone, Debug)]
pub struct Placing {
    /// The id of a [`Spawnable`](rules::Spawnable).
    pub id: String,
    /// What it is called.
    pub name: String,
    /// A boss's Power.
    pub power: Option<u32>,
}

impl From<Placing> for Intent {
    fn from(placing: Placing) -> Self {
        Self::request("place", Scope::InRun, move |world| begin_placing(world, placing.clone()))
    }
}

/// Closes the menu, and lets the player choose tiles.
fn begin_placing(world: &mut World, placing: Placing) {
    world.resource_mut::<Modals>().0.clear();
    world.resource_mut::<Inspection>().0 = None;
    aiming::stop(world);
    world.insert_resource(placing);
}

/// Acts on an intent that is meant for placing. Gives what is left for the game to do.
fn intercept(world: &mut World, intent: Intent) -> Option<Intent> {
    let Some(Placing { id, power, .. }) = world.get_resource().cloned() else {
        return Some(intent);
    };
    let tile = match intent {
        Intent::Click(tile) | Intent::Select(tile) | Intent::Travel(tile) => Some(tile),
        Intent::Confirm | Intent::Wait => world.resource::<Inspection>().0,
        // The directions move a cursor.
        Intent::Step(_) | Intent::Run(_) => {
            if !world.resource::<Looking>().is_on() || world.resource::<Inspection>().0.is_none() {
                look::begin(world);
            }
            return Some(intent);
        }
        Intent::Interrupt => return None,
        _ => {
            world.remove_resource::<Placing>();
            world.resource_mut::<Inspection>().0 = None;
            return Some(intent).filter(|it| {
                !matches!(it, Intent::Back | Intent::Deselect | Intent::RightClick(_))
            });
        }
    };
    commands::play(world, &Command::debug_spawn(&id, tile, power));
    None
}
