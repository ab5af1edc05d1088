//! The items on the player's tile.

use engine::prelude::*;

use crate::Item;

/// The items that the player stands on, oldest first.
pub fn underfoot(world: &World) -> impl Iterator<Item = &Item> {
    let here = world.pos_of(world.player());
    let all = world.resource::<dungeon::Lying<Item>>().all();
    all.filter(move |&(tile, _)| tile == here).map(|(_, item)| item)
}

/// The kind of item underfoot that the next word names, or else the oldest there that `suits`.
pub fn choose_underfoot(
    world: &World,
    words: &mut Words,
    suits: impl Fn(&Item) -> bool,
) -> Result<Item, Refusal> {
    let found = match words.word() {
        Ok(word) => {
            let name = crate::name_of(world, word)?;
            let found = underfoot(world).find(|item| item.id(world) == word);
            found.ok_or_else(|| text!("not-underfoot", item = name))?
        }
        Err(_) => {
            let best = underfoot(world).find(|item| suits(item));
            best.or_else(|| underfoot(world).next()).ok_or(text!("nothing-underfoot"))?
        }
    };
    Ok(found.clone())
}
