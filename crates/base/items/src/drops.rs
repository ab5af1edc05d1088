//! What the dead drop, and picking it up.

use std::cell::Cell;

use combat::{Death, Sheets};
use dungeon::{Entered, Lying, Witnessed};
use engine::prelude::*;
use engine::turn::CommandEnds;

use crate::{Inventory, Item, ItemKind};

pub(crate) fn plugin(app: &mut App) {
    dungeon::add_lying::<Item>(app, "drops", 110);
    app.add_part::<Drops>()
        .add_stage(Death::DROPS, drop_items)
        .add_stage(Entered::ITEMS, |world, _: &mut Entered| gather(world))
        // A drop can also land under the player, and the player can be pushed onto one.
        .add_stage(CommandEnds::PICK_UP, |world, _: &mut CommandEnds| gather(world));
}

/// What it leaves when it dies: each item, with its own chance from 0 to 1, as in
/// `[("steel_katana", 0.5)]`.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Drops(#[serde(deserialize_with = "with_chances")] pub Vec<(Id<ItemKind>, Fraction)>);

fn with_chances<'de, D: serde::Deserializer<'de>>(
    from: D,
) -> Result<Vec<(Id<ItemKind>, Fraction)>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Chance(#[serde(deserialize_with = "engine::share")] Fraction);
    Ok(Vec::deserialize(from)?.into_iter().map(|(item, Chance(chance))| (item, chance)).collect())
}

impl Part for Drops {
    const NAME: &'static str = "drops";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature, Holder::Status, Holder::Other];
}

/// Work done when the player has picked an item up.
pub struct PickedUp(pub Id<ItemKind>);

impl PickedUp {
    /// Whatever the item opens is opened.
    pub const UNLOCK: i32 = 0;
}

/// The items on this floor that the player has seen.
pub fn dropped_items(world: &World) -> impl Iterator<Item = (Pos, &Item)> {
    world.resource::<Lying<Item>>().noticed()
}

/// Where something that falls on a tile comes to lie: on the nearest that is no landmark.
pub fn resting_place(world: &World, pos: Pos) -> Pos {
    let plain = |tile| dungeon::terrain_at(world, tile).is_some_and(|it| !it.feature);
    dungeon::nearest(world, pos, plain).unwrap_or(pos)
}

/// Lets an item fall on a tile, and returns its [`resting_place`].
pub fn lay(world: &mut World, pos: Pos, item: Item) -> Pos {
    let tile = resting_place(world, pos);
    world.resource_mut::<Lying<Item>>().put(tile, item);
    tile
}

/// Takes the oldest item off a tile that is `wanted`.
pub fn lift(world: &mut World, pos: Pos, wanted: impl Fn(&World, &Item) -> bool) -> Option<Item> {
    let here = |&(tile, _): &(Pos, &Item)| tile == pos;
    let index = (world.resource::<Lying<Item>>().all().filter(here))
        .position(|(_, item)| wanted(world, item))?;
    // `take` sees the items of the tile in the same order.
    let count = Cell::new(0);
    let is_it = |_: &Item| count.replace(count.get() + 1) == index;
    world.resource_mut::<Lying<Item>>().take(pos, is_it).pop()
}

/// Puts an item that was lying about in the player's inventory, with the rest of its batch that lies
/// underfoot, and reports it.
pub fn pick_up(world: &mut World, item: Item) {
    let (player, kind) = (world.player(), item.kind);
    let (here, subject, mut all) = (world.pos_of(player), item.subject(world), vec![item]);
    if all[0].particulars.batch != 0 {
        let rest = world.resource_mut::<Lying<Item>>().take(here, |it| it.stacks_with(&all[0]));
        all.extend(rest);
    }
    let more = if all.len() > 1 { all.len() as u32 } else { 0 };
    Event::new("picked_up").by(world, player).about(subject).with("count", more).tell(world);
    Inventory::change(world, player, |items| {
        all.into_iter()
            .for_each(|item| crate::particulars::stow(items, Item { left: false, ..item }));
    });
    run_stages(world, PickedUp(kind));
}

/// Whether the player would pick an item up by stepping on it.
pub fn is_portable(world: &World, item: &Item) -> bool {
    !item.left
        && crate::check_room_for(world, world.player(), item).is_ok()
        && engine::allows(world, world.player(), Tag::GROUND).is_ok()
}

fn drop_items(world: &mut World, death: &mut Death) {
    let lists = world.sheet(death.victim).parts::<Drops>().filter(|_| death.counts_as_kill);
    let chances: Vec<_> = lists.flat_map(|(_, drops)| drops.0.iter().copied()).collect();
    let fell = world.pos_of(death.victim);
    for (kind, chance) in chances {
        if random(world, "loot").chance(chance) {
            let (tile, subject) =
                (lay(world, fell, Item::new(kind)), Item::new(kind).subject(world));
            Event::new("dropped").by(world, death.victim).about(subject).at(tile).show(world);
        }
    }
}

fn gather(world: &mut World) {
    let player = world.player();
    if combat::is_alive(world, player) {
        while let Some(item) = lift(world, world.pos_of(player), is_portable) {
            pick_up(world, item);
        }
    }
}
