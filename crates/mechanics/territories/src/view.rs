//! What the player knows of territories and their curses.

use combat::Sheets;
use engine::Command;
use engine::prelude::*;
use views::{AddViews, Awareness, Json, Observation, UnitInspection, View};

use crate::{NamedCurse, Territory, here};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<TerritoryView>().add_answer(NAMING, name).add_answer(BIDING, bide);
}

const NAMING: i32 = UnitInspection::STATE - 20;
const BIDING: i32 = Awareness::LURKING + 10;

/// The place that a floor is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TerritoryView {
    /// Its id.
    pub id: String,
    /// Its name and lore.
    pub look: Look,
}

impl TerritoryView {
    /// Every territory of some content, of which a run has only some.
    pub fn all(content: &Content) -> Vec<Self> {
        let all = content.has::<Territory>().then(|| content.table::<Territory>().iter());
        let view =
            |(id, it): (Id<_>, &Territory)| Self { id: id.to_string(), look: it.look.clone() };
        all.into_iter().flatten().map(view).collect()
    }

    /// The command that goes to the floor of the territory with this id, and makes the run unranked.
    pub fn debug_visit(id: &str) -> Command {
        Command::new(&format!("debug territory {id}"))
    }
}

impl View for TerritoryView {
    const NAME: &'static str = "territory";
    const STEADY: bool = true;
    const NAMES_THE_FLOOR: bool = true;

    fn observe(world: &World) -> Option<Self> {
        here(world).map(|id| Self { id: id.to_string(), look: world.table()[id].look.clone() })
    }

    /// A floor that is no territory is the tower itself.
    fn json(seen: &Observation, state: &mut Json) {
        state.set(Self::NAME, seen.get::<Self>().map_or("tower", |territory| &territory.id));
    }
}

fn name(world: &World, inspection: &mut UnitInspection) {
    inspection.unique |= world.sheet(inspection.unit).has::<NamedCurse>();
}

fn bide(world: &World, awareness: &mut Awareness) {
    awareness.lurks |= !awareness.aware && world.sheet(awareness.unit).has::<NamedCurse>();
}
