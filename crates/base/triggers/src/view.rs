//! How near each of the player's limited triggers is to firing.

use std::ops::Deref;

use engine::prelude::*;
use views::{AddViews, Json, Observation, Owner, View};

use crate::listeners::{Heard, triggers_of};
use crate::memory::Memory;

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<Counters>();
}

/// The player's triggers that count events, rest, or fire only once in a while.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters(Vec<Counter>);

/// One of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counter {
    /// Its name in the content.
    pub id: String,
    /// Its name and what it does, with the picture of its source.
    pub look: Look,
    /// The events that it has counted.
    pub count: i32,
    /// It fires on this one.
    pub every: i32,
    /// The turns until it has rested.
    pub rests: u64,
    /// Whether it has had its one firing of this fight, floor or run.
    pub used: bool,
}

impl Deref for Counters {
    type Target = [Counter];

    fn deref(&self) -> &[Counter] {
        &self.0
    }
}

impl View for Counters {
    const NAME: &'static str = "triggers";
    const OWNER: Owner = Owner::Player;

    fn observe(world: &World) -> Option<Self> {
        let player = world.player();
        let counter = |heard: Heard| {
            let (rule, tally) = (&heard.trigger.rule, Memory::tally(world, player, &heard));
            let mut look = Look::clone(&heard.source);
            (look.name, look.description) =
                (heard.name(), heard.trigger.phrase(world).as_sentence());
            let (rests, used) = (tally.rest(world), tally.is_used(world, rule));
            Counter {
                id: heard.trigger.id.into(),
                look,
                count: tally.count,
                every: rule.every.get(),
                rests,
                used,
            }
        };
        let counted = triggers_of(world, player, |it| &it.counted).into_iter();
        Some(Self(counted.map(counter).collect())).filter(|it| !it.is_empty())
    }

    fn json(seen: &Observation, state: &mut Json) {
        let rows = views::rows(
            seen.player.list::<Self>(),
            |it| views::record!(count: it.count, every: it.every, id: &it.id, rests: it.rests, used: it.used),
        );
        state.player().set(Self::NAME, rows);
    }
}
