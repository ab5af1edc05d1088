//! How often each item is found.

use engine::prelude::*;
use items::ItemKind;
use loot::Find;

use super::Additions;
use crate::markdown::counted;

pub struct Finds;

impl Additions for Finds {
    fn found(&self, world: &World, item: Id<ItemKind>) -> Option<String> {
        let find = world.table()[item].parts.get::<Find>()?;
        let sort = &world.table()[find.sort];
        if find.weight.get() == 0 || sort.weight.get() == 0 {
            return None;
        }
        let finds =
            world.table::<ItemKind>().iter().filter_map(|(_, kind)| kind.parts.get::<Find>());
        let all: i32 = finds.filter(|it| it.sort == find.sort).map(|it| it.weight.get()).sum();
        if sort.price.get() == 0 {
            return Some(format!("{} in {all} of its sort", find.weight.get()));
        }
        Some(format!(
            "{} in {all} of its sort, from floor {}; {} in a shop",
            find.weight.get(),
            find.from_floor.get(),
            counted(sort.price.get(), "point")
        ))
    }
}
