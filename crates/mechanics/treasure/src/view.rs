//! What the player knows of coins and of what things are worth.

use engine::prelude::*;
use items::Item;
use views::{AddViews, ItemDetail, ItemView, Json, Observation, Owner, ThingView, Things, View};

use crate::{Purse, TreasureRules, heaps, value};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<Coins>()
        .add_view::<Cashed>()
        .add_view::<Traded>()
        .add_item_detail::<ItemValue>()
        .add_answer(Things::PICKUPS, add_heaps);
}

/// The coins in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Coins(pub u32);

impl View for Coins {
    const NAME: &'static str = "coins";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        Some(Self(world.resource::<Purse>().coins))
    }

    fn score(seen: &Observation) -> u32 {
        seen.get::<Traded>().map(|it| it.found).or(seen.get::<Self>().map(|it| it.0)).unwrap_or(0)
    }
}

/// Says that coins have been spent or earned, so that those in hand are not those that count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Traded {
    /// The coins that count toward the score.
    pub found: u32,
}

impl View for Traded {
    const NAME: &'static str = "traded";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        Some(world.resource::<Purse>())
            .filter(|it| it.traded != 0)
            .map(|it| Self { found: it.found() })
    }

    fn json(_: &Observation, _: &mut Json) {}
}

/// What the carried items fetched at victory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cashed(pub u32);

impl View for Cashed {
    const NAME: &'static str = "cashed";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        Some(Self(world.resource::<Purse>().cashed)).filter(|cashed| cashed.0 > 0)
    }

    fn json(_: &Observation, _: &mut Json) {}

    fn score(seen: &Observation) -> u32 {
        seen.get::<Self>().map_or(0, |cashed| cashed.0)
    }
}

/// What one of an item adds to the score at victory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemValue(pub u32);

impl ItemValue {
    /// That of an item, or 0.
    pub fn of(item: &ItemView) -> u32 {
        item.get::<Self>().map_or(0, |it| it.0)
    }
}

impl ItemDetail for ItemValue {
    const NAME: &'static str = "value";

    fn observe(world: &World, item: &Item, known: bool) -> Option<Self> {
        Some(Self(value(world, item.kind))).filter(|value| known && value.0 > 0)
    }
}

fn add_heaps(world: &World, things: &mut Things) {
    things.0.extend(heaps(world).map(|(pos, count)| {
        let mut heap = ThingView::new(pos, world.settings::<TreasureRules>().look.clone());
        heap.look.name = text!("heap-name", name = &heap.look.name, count = count);
        heap.portable = true;
        heap
    }));
}
