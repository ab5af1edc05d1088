//! Where the player suspects an ambush.

use engine::prelude::*;
use views::{AddViews, Hazard, HazardKind, Json, Observation, Owner, View, list_view};

use crate::ambushes;

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<Ambushes>();
}

list_view! {
    /// The tiles within reach of an item that, by a sign beside it, may be an enemy.
    Ambushes(Pos)
}

impl View for Ambushes {
    const NAME: &'static str = "ambushes";
    const OWNER: Owner = Owner::Map;

    fn observe(world: &World) -> Option<Self> {
        Self::of(ambushes(world))
    }

    fn json(_: &Observation, _: &mut Json) {}

    fn hazards(seen: &Observation, hazards: &mut Vec<Hazard>) {
        hazards.extend(seen.get::<Self>().map(|tiles| Hazard {
            tiles: tiles.to_vec(),
            name: text!("suspicious-ground"),
            kind: HazardKind::Zone,
        }));
    }
}
