//! What a choice asks the player to have. Having it is enough: only outcomes take anything.

use advancement::Progress;
use combat::{Sheets, energy, health};
use engine::prelude::*;
use items::{Inventory, Item, ItemKind};

#[content::documented]
#[derive(Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Needs {
    /// At least this many points.
    points: Amount,
    /// At least this much health.
    health: Amount,
    /// At least this much energy.
    energy: Amount,
    /// An item of this kind.
    item: Option<Id<ItemKind>>,
    /// A tag, such as a clan's.
    tag: Option<Id<Tag>>,
}

impl Needs {
    pub fn is_nothing(&self) -> bool {
        *self == Self::default()
    }

    /// Whether it is for one with any of these tags.
    pub fn asks_for(&self, tags: &[Id<Tag>]) -> bool {
        self.tag.is_some_and(|tag| tags.contains(&tag))
    }

    pub fn check(&self, world: &World) -> Result<(), Refusal> {
        let player = world.player();
        if let Some(tag) = self.tag.filter(|&tag| !world.sheet(player).is(tag)) {
            return Err(text!("needs-tag", tag = &world.table()[tag].0).into());
        }
        self.item.map_or(Ok(()), |item| carried(world, item))?;
        enough(self.points.get(), points(world), Pool::Points)?;
        enough(self.health.get(), health(world, player), Pool::Health)?;
        enough(self.energy.get(), energy(world, player), Pool::Energy)
    }
}

pub(crate) fn points(world: &World) -> i32 {
    i32::try_from(world.resource::<Progress>().points).unwrap_or(i32::MAX)
}

/// A number of the player's that a choice may ask for.
#[derive(Clone, Copy)]
pub(crate) enum Pool {
    Points,
    Health,
    Energy,
}

pub(crate) fn enough(need: i32, have: i32, of: Pool) -> Result<(), Refusal> {
    let refusal = match of {
        _ if have >= need => return Ok(()),
        Pool::Points => text!("needs-points", need = need, have = have),
        Pool::Health => text!("needs-health", need = need, have = have),
        Pool::Energy => text!("needs-energy", need = need, have = have),
    };
    Err(refusal.into())
}

pub(crate) fn carried(world: &World, kind: Id<ItemKind>) -> Result<(), Refusal> {
    match Inventory::of(world, world.player()).iter().any(|item| item.kind == kind) {
        true => Ok(()),
        false => Err(text!("needs-item", item = &Item::new(kind).observed(world).name).into()),
    }
}
