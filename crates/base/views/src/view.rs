//! What a mechanic implements to show itself.

use engine::Report;
use engine::prelude::*;
use items::Item;

use crate::bag::Data;
use crate::{Alert, Errand, Hazard, Json, Observation};

/// The part of an [`Observation`] that holds a view. `seen.get()` finds it in any of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    /// The observation itself.
    Run,
    /// Its `player`.
    Player,
    /// Its `map`.
    Map,
}

/// What the player knows of one mechanic, read as `seen.get::<HungerView>()`.
///
/// Everything but `observe` is given only the observation, so it cannot use what is hidden.
pub trait View: Data {
    /// Its field in recordings, which must never change.
    const NAME: &'static str;
    /// Which part of the observation holds it.
    const OWNER: Owner = Owner::Run;
    /// Whether it depends on nothing [fleeting](engine::Register::add_fleeting) and on no unit but
    /// the player. It is then made again only when something else has changed.
    const STEADY: bool = false;
    /// Whether it says what kind of floor this is, so that the lab's `floors` prints its JSON too.
    const NAMES_THE_FLOOR: bool = false;

    /// Whether the player must not know it, so that only an observation of everything has it.
    const SECRET: bool = false;

    /// The view now; none if there is nothing to show.
    fn observe(world: &World) -> Option<Self>;

    /// Whether a [steady](Self::STEADY) view must be made again after all. Every observation asks.
    fn is_stale(&self, _world: &World) -> bool {
        false
    }

    /// Adds its fields to the state that the lab prints. It is called even if there is no view.
    fn json(seen: &Observation, state: &mut Json) {
        state.of(Self::OWNER).set(Self::NAME, seen.get::<Self>());
    }

    /// Gives its reasons to stop exploring, travelling or resting after a command.
    fn alerts(_seen: &Observation, _report: &Report, _alerts: &mut Vec<Alert>) {}

    /// Gives the ground that it would have a walk keep off.
    fn hazards(_seen: &Observation, _hazards: &mut Vec<Hazard>) {}

    /// Gives the places that it would have exploring see to.
    fn errands(_seen: &Observation, _errands: &mut Vec<Errand>) {}

    /// Gives the places that it would have exploring try once nothing else is left.
    fn leads(_seen: &Observation, _leads: &mut Vec<Errand>) {}

    /// Gives the tiles that it shows. A recording in which any is off the map is refused.
    fn tiles(_seen: &Observation, _tiles: &mut Vec<Pos>) {}

    /// The points that it adds to the run's score.
    fn score(_seen: &Observation) -> u32 {
        0
    }
}

/// What the player knows of one mechanic on a unit, read as `unit.get::<BossPower>()`.
pub trait UnitDetail: Data {
    /// Its field in recordings, which must never change.
    const NAME: &'static str;

    /// The detail now; none if this unit has none.
    fn observe(world: &World, unit: Entity) -> Option<Self>;
}

/// What the player knows of one mechanic on an item, read as `item.get::<Nutrition>()`.
pub trait ItemDetail: Data {
    /// Its field in recordings, which must never change.
    const NAME: &'static str;

    /// The detail now; none if this item has none. Unless the item is `known`, it must be the same
    /// for every kind that could wear its disguise.
    fn observe(world: &World, item: &Item, known: bool) -> Option<Self>;
}

/// Declares a view that is a list, for [`Observation::list`].
#[macro_export]
macro_rules! list_view {
    ($(#[$doc:meta])* $name:ident($entry:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, ::serde::Serialize, ::serde::Deserialize)]
        pub struct $name(pub Vec<$entry>);

        impl ::std::ops::Deref for $name {
            type Target = [$entry];
            fn deref(&self) -> &[$entry] {
                &self.0
            }
        }

        impl $name {
            /// The view of some entries; none if there are none.
            pub fn of(entries: impl IntoIterator<Item = $entry>) -> Option<Self> {
                Some(Self(Vec::from_iter(entries))).filter(|list| !list.is_empty())
            }
        }
    };
}
