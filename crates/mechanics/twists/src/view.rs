//! What the player knows of the twists in force.

use std::collections::BTreeMap;

use engine::prelude::*;
use views::{AddViews, Json, Observation, View, list_view};

use crate::in_force::{Active, active, every};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<TwistsInForce>();
}

/// A step of difficulty, a starting rule, a mutation or a bonus that the run has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TwistView {
    /// The section of its entry.
    pub section: String,
    /// What those of that section are called.
    pub heading: Text,
    /// Its id.
    pub id: String,
    /// Its rank, from 1.
    pub rank: u32,
    /// Its name, icon and description.
    pub look: Look,
    /// What it does, computed from its numbers.
    pub summary: Text,
}

impl TwistView {
    fn of(world: &World, it: &Active) -> Self {
        Self {
            section: it.section.name.into(),
            heading: (it.section.heading)(),
            id: it.id.into(),
            rank: it.rank,
            look: Look::clone(it.look),
            summary: it.twist.summary(world),
        }
    }

    /// Every entry of the content, at each of its ranks.
    pub fn all(world: &World) -> Vec<Self> {
        every(world).map(|it| Self::of(world, &it)).collect()
    }
}

list_view! {
    /// The twists in force, by section.
    TwistsInForce(TwistView)
}

impl View for TwistsInForce {
    const NAME: &'static str = "twists";
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        Self::of(active(world).map(|it| TwistView::of(world, &it)))
    }

    fn json(seen: &Observation, state: &mut Json) {
        let ranks =
            seen.list::<Self>().iter().map(|it| (format!("{}/{}", it.section, it.id), it.rank));
        state.set(Self::NAME, BTreeMap::from_iter(ranks));
    }
}
