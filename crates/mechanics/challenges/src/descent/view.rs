//! What the player knows of the Descent.

use engine::Command;
use engine::prelude::*;
use views::{AddViews, Json, Observation, View, record};

use super::{DescentRules, is_open, strength, whereabouts};

pub(super) fn plugin(app: &mut App) {
    app.add_view::<DescentView>();
}

/// The Descent, while it stands open or the player is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DescentView {
    /// How many floors the player has gone down into it; 0 while it only stands open.
    pub depth: u32,
    /// The floors until the next mutation.
    pub next_mutation: u32,
    /// The percentage that the depth adds to every enemy's health.
    pub health: i32,
    /// The same for its damage.
    pub damage: i32,
}

impl DescentView {
    /// The command that goes down into it, if it stands open.
    pub fn way_in(seen: &Observation) -> Option<Command> {
        seen.get::<Self>().filter(|it| it.depth == 0).map(|_| Command::new("descend"))
    }
}

impl View for DescentView {
    const NAME: &'static str = "descent";

    fn observe(world: &World) -> Option<Self> {
        let depth = dungeon::depth_beyond(world);
        let is_offered = || is_open(world) && !world.resource::<engine::Clock>().is_over();
        (depth > 0 || is_offered()).then(|| {
            let (by, stretch) =
                (strength(world), world.settings::<DescentRules>().stretch.unsigned());
            let next_mutation = whereabouts(world).map_or(1, |(_, floor)| stretch + 1 - floor);
            Self { depth, next_mutation, health: by.health, damage: by.damage }
        })
    }

    fn json(seen: &Observation, state: &mut Json) {
        let view = seen.get::<Self>();
        state.set(
            Self::NAME,
            view.map(|it| record!(depth: it.depth, next_mutation: it.next_mutation)),
        );
    }
}
