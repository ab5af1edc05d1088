//! What a victory comes to, for each clan.

use combat::{Creature, Kind};
use engine::prelude::*;
use engine::{Clock, Outcome};
use views::{AddViews, Json, Observation, View, record};

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Ending>().add_view::<EndingView>();
}

/// What is told after a victory.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ending {
    /// Its title, its text as the `description`, and its portrait.
    pub look: Look,
    /// Whose it is. One without a clan is for those that have none of their own.
    #[serde(default)]
    pub clan: Option<Id<Creature>>,
}

impl Definition for Ending {
    const SECTION: &'static str = "endings";
    const NOUN: &'static str = "ending";
}

/// The ending of a run that is won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EndingView(pub Look);

impl View for EndingView {
    const NAME: &'static str = "ending";

    fn observe(world: &World) -> Option<Self> {
        if world.resource::<Clock>().outcome() != Outcome::Won {
            return None;
        }
        let of = |clan| world.table::<Ending>().iter().find(|it| it.1.clan == clan);
        of(Some(world.of::<Kind>(world.player()).0))
            .or_else(|| of(None))
            .map(|it| Self(it.1.look.clone()))
    }

    fn json(seen: &Observation, state: &mut Json) {
        let ending =
            seen.get::<Self>().map(|it| record!(text: &it.0.description, title: &it.0.name));
        state.set(Self::NAME, ending);
    }
}
