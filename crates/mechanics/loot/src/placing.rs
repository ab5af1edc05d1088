//! What lies about on a new floor, and what its shop has besides the common stock.

use dungeon::{NewFloor, Tower};
use engine::Dice;
use engine::prelude::*;
use items::{Item, ItemKind};
use shop::{ShopStock, Ware};

use crate::{Find, Sort, sort_of};

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<LootRules>()
        .save_floor_resource::<Stocked>("stocked")
        .add_stage(NewFloor::LOOT, scatter)
        .add_answer(ShopStock::EXTRAS, shelve);
}

/// How many finds there are. Each pair is the fewest and the most.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LootRules {
    /// Lying in a floor's rooms.
    per_floor: engine::Bounds<50>,
    /// In each closet behind a hidden door.
    per_cache: engine::Bounds<50>,
    /// On sale in each shop, besides its `stock`.
    per_shop: engine::Bounds<50>,
}

impl Settings for LootRules {
    const SECTION: &'static str = "loot";
}

/// The finds that this floor's shop began with, in the order in which they were drawn.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Stocked(Vec<Id<ItemKind>>);

/// A random find for this floor: a sort by its weight, and then a kind by its own.
pub fn roll_find(world: &World, dice: &mut Dice) -> Option<Item> {
    let floor = world.resource::<Tower>().floor;
    let finds = world.table::<ItemKind>().iter().filter_map(|(id, it)| Some((id, it.parts.get()?)));
    let deep_enough = |find: &Find| find.weight.get() > 0 && find.from_floor.unsigned() <= floor;
    let mut finds: Vec<(_, &Find)> = finds.filter(|(_, find)| deep_enough(find)).collect();
    // Without the plugin that reads sorts there are no finds, and no table of them.
    finds.first()?;
    let mut sorts: Vec<_> = world.table::<Sort>().iter().collect();
    sorts.retain(|&(id, sort)| sort.weight.get() > 0 && finds.iter().any(|it| it.1.sort == id));
    let &(sort, _) = dice.weighted(&sorts, |(_, sort)| sort.weight.get())?;
    finds.retain(|(_, find)| find.sort == sort);
    dice.weighted(&finds, |(_, find)| find.weight.get()).map(|&(kind, _)| Item::new(kind))
}

/// What a shop asks for a find. It is the same for a whole sort, so it tells nothing.
pub fn price(world: &World, kind: Id<ItemKind>) -> u32 {
    sort_of(world, kind).map_or(0, |sort| sort.price.unsigned())
}

fn scatter(world: &mut World, new: &mut NewFloor) {
    let (rules, mut dice) = (world.settings::<LootRules>(), new.dice("finds"));
    let hidden = new.caches().into_iter().map(|tiles| (tiles, rules.per_cache));
    for (mut tiles, span) in [(new.open_tiles(world), rules.per_floor)].into_iter().chain(hidden) {
        dice.shuffle(&mut tiles);
        for &tile in tiles.iter().cycle().take(dice.roll_within(span) as usize) {
            roll_find(world, &mut dice).map(|item| items::lay(world, tile, item));
        }
    }
    let mut dice = new.dice("shelves");
    let count = dice.roll_within(rules.per_shop);
    let drawn = (0..count).filter_map(|_| roll_find(world, &mut dice)).map(|item| item.kind);
    world.insert_resource(Stocked(drawn.collect()));
}

/// They come first, as what is news to the player.
fn shelve(world: &World, ShopStock(wares): &mut ShopStock) {
    let common = wares.len();
    for &kind in &world.resource::<Stocked>().0 {
        match wares.iter_mut().find(|ware| ware.item.kind == kind) {
            Some(ware) => ware.left += 1,
            None => wares.push(Ware { item: Item::new(kind), price: price(world, kind), left: 1 }),
        }
    }
    wares.rotate_left(common);
}
