//! What the player knows of summons.

use engine::Command;
use engine::prelude::*;
use views::{AddViews, Awareness, Json, Observation, Owner, View};

use crate::{master_of, totality};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<TotalityView>().add_answer(Awareness::SERVING, serve);
}

/// Whether Totality is on. A character who has nothing to fuse has no such view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TotalityView(pub bool);

impl TotalityView {
    /// The command that switches it.
    pub fn set(on: bool) -> Command {
        Command::switch("totality", on)
    }
}

impl View for TotalityView {
    const NAME: &'static str = "totality";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        totality(world, world.player()).map(Self)
    }

    fn json(seen: &Observation, state: &mut Json) {
        state.player().set("totality_on", seen.get::<Self>());
    }
}

/// A summon hunts for its master, whatever it has noticed itself.
fn serve(world: &World, awareness: &mut Awareness) {
    awareness.aware |= master_of(world, awareness.unit).is_some();
}
