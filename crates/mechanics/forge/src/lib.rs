//! What a run can take along from the School, and the materials that it is bought with. Each system is
//! a mechanic of its own.

pub mod gems;

pub mod ladder;
mod refining;
pub mod rites;
pub mod smithy;
pub mod storehouse;

use engine::prelude::*;

static TEXT: TextFile =
    TextFile::new("forge", include_str!("../../../../assets/text/en/forge.ftl"));
static MESSAGES: TextFile =
    TextFile::new("messages/forge", include_str!("../../../../assets/text/en/messages/forge.ftl"));

/// How many gems and refined perks a run can take.
#[derive(Clone, Copy, Default)]
struct Room {
    gems: usize,
    refined_perks: usize,
}

/// Room for one of each, and what the rites have added.
fn room(visit: &school::Visit) -> Room {
    rites::passed(visit).fold(Room { gems: 1, refined_perks: 1 }, |room, rite| Room {
        gems: room.gems + rite.sockets.get() as usize,
        refined_perks: room.refined_perks + rite.refined_perks.get() as usize,
    })
}
