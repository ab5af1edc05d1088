//! What the player knows of the run's feats.

use engine::prelude::*;
use views::{AddViews, Json, Observation, View, list_view, record, rows};

use crate::feat::Posted;

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<Feats>();
}

/// One of the run's feats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FeatView {
    /// Its id.
    pub id: String,
    /// Its title and icon.
    pub look: Look,
    /// What it counts.
    pub what: Text,
    /// What it pays.
    pub pay: Text,
    /// How much has been counted. It is `need` once the feat is done.
    pub have: u64,
    /// How much it takes.
    pub need: u64,
}

list_view! {
    /// The run's feats, the smallest first.
    Feats(FeatView)
}

fn progress(world: &World) -> impl Iterator<Item = u64> {
    world.resource::<Posted>().0.iter().map(|&(id, is_done)| {
        let feat = &world.table()[id];
        if is_done { feat.count.unsigned().into() } else { school::tally_of(world, feat.tally).0 }
    })
}

impl View for Feats {
    const NAME: &'static str = "feats";
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let has_forge = school::is_open(world, school::FORGE);
        let posted = world.resource::<Posted>().0.iter().map(|it| (it.0, &world.table()[it.0]));
        Self::of(posted.zip(progress(world)).map(|((id, feat), have)| FeatView {
            id: id.to_string(),
            look: feat.look(world),
            what: world.table()[feat.tally].look.name.clone(),
            pay: feat.pay(world, has_forge),
            have,
            need: feat.count.unsigned().into(),
        }))
    }

    fn is_stale(&self, world: &World) -> bool {
        !progress(world).eq(self.iter().map(|it| it.have))
    }

    fn json(seen: &Observation, state: &mut Json) {
        let row = |it: &FeatView| record!(have: it.have, id: it.id.clone(), need: it.need);
        state.set(Self::NAME, rows(seen.list::<Self>(), row));
    }
}
