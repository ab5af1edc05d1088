//! Whether a run still counts for the score table.

use crate::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.save_resource::<Unranked>("unranked");
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Unranked(bool);

/// Whether a debug command was used in this run, or its content was reloaded.
pub fn is_unranked(world: &World) -> bool {
    world.resource::<Unranked>().0
}

/// Makes the run unranked for good, and says whether it counted until now.
pub fn unrank(world: &mut World) -> bool {
    !std::mem::replace(&mut world.resource_mut::<Unranked>().0, true)
}

/// Makes the run unranked, and begins the event that tells of a debug command.
pub fn cheat(world: &mut World) -> Event {
    Event::new("debugged").with("first", unrank(world))
}
