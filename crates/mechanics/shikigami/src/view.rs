//! What the player knows of summons.

use creatures::MasterOf;
use engine::Command;
use engine::prelude::*;
use views::{AddViews, Json, Observation, Owner, View};

use crate::{master_of, totality};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<TotalityView>().add_answer(MasterOf::SUMMONS, name_master);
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

fn name_master(world: &World, MasterOf(unit, master): &mut MasterOf) {
    *master = master.or(master_of(world, *unit));
}
