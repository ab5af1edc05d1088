//! What the shop and the machine share: a panel that belongs to a tile.

use bevy::prelude::*;
use rules::Observation;
use session::{AfterCommand, Call, Intent, Modal, Run, modal};

/// Opens a panel when an event tells of a step onto its tile.
pub fn open_on_arrival(world: &mut World, after: &AfterCommand, event: &str, panel: Modal) {
    if after.has(event) && !world.resource::<Run>().is_over() {
        modal::prompt(world, panel);
    }
}

/// The call to open a panel, while the player stands on the terrain with this id.
pub fn call(seen: &Observation, terrain: &str, label: rules::Text, panel: Modal) -> Option<Call> {
    let is_here = seen.map.terrain(seen.player.unit.pos).is_some_and(|it| it.id == terrain);
    is_here.then_some(Call {
        rank: Call::LANDMARK,
        label,
        action: "confirm",
        intent: Intent::Open(panel),
    })
}
