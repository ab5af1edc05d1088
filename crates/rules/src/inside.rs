//! What the reference pages need of the insides. It is no part of the API, and may change.

use abilities::Ability;
use content::outline::Shape;
use engine::prelude::*;
use items::{Item, ItemKind};

use crate::{Game, ItemView, Rules};

/// A run's world.
pub fn world(game: &Game) -> &World {
    &game.world
}

/// A run's world, to put specimens in.
pub fn world_mut(game: &mut Game) -> &mut World {
    &mut game.world
}

/// The plugins that every ruleset has, and the optional ones of these rules.
pub fn plugins(rules: &Rules) -> [&[Mechanic]; 2] {
    crate::ruleset::plugins(rules)
}

/// What a unit other than the player can use.
pub fn abilities_of(world: &World, unit: Entity) -> Vec<Id<Ability>> {
    views::abilities_of(world, unit)
}

/// A new item, as the player would see it once it is known.
pub fn item(world: &World, kind: Id<ItemKind>) -> ItemView {
    views::revealed_item(world, &Item::new(kind))
}

/// How a scenario is written.
pub fn scenario_outline() -> Shape {
    crate::scenario::outline()
}
