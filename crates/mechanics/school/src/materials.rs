//! What the School's prices are paid in.

use std::collections::BTreeMap;

use combat::Creature;
use engine::prelude::*;

/// The id of the place whose opening makes materials drop.
pub const FORGE: &str = "forge";

/// What bosses and elites drop once the forge is open.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Material {
    /// Its name, icon and description.
    pub look: Look,
    /// How many each elite or guardian drops.
    #[serde(default)]
    pub elites: Amount,
    /// How many each boss drops.
    #[serde(default)]
    pub bosses: Amount,
    /// How many each named curse drops.
    #[serde(default)]
    pub named_curses: Amount,
    /// The bosses and named curses that each drop one more.
    #[serde(default)]
    pub from: Lenient<Id<Creature>>,
}

impl Definition for Material {
    const SECTION: &'static str = "materials";
    const NOUN: &'static str = "material";
}

/// So many of each material.
pub type Price = BTreeMap<Id<Material>, Count>;

/// Such as "3 Cursed Iron, 1 Keeper's Ember".
pub fn price_words(world: &World, price: &Price) -> Text {
    Text::list(price.iter().map(|(&id, count)| {
        text!("so-many", count = count.get(), name = &world.table()[id].look.name)
    }))
}
