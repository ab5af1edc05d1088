//! The commands that are given at a shop's counter.

use drafts::{Boon, Held, Relic};
use dungeon::NewFloor;
use engine::prelude::*;
use items::{Inventory, Item};

use crate::TradeRules;

const SHELVE: i32 = NewFloor::COINS + 1;

pub(crate) fn plugin(app: &mut App) {
    app.save_floor_resource::<Shelf>("relic_shelf").add_stage(SHELVE, shelve);
    app.add_order::<Acquire>().add_order::<Lift>().add_order::<Sell>();
}

/// The relics that this floor's shop began with.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Shelf(Vec<Id<Relic>>);

/// They follow from the seed alone, so one that the player has already leaves a gap.
fn shelve(world: &mut World, new: &mut NewFloor) {
    let (rules, mut dice) = (world.settings::<TradeRules>(), new.dice("relics"));
    let sold =
        world.table::<Relic>().iter().filter(|(_, it)| rules.prices.contains_key(&it.rarity));
    let mut all = Vec::from_iter(sold.map(|(id, it)| (id, it.weight(world))));
    all.retain(|it| !engine::is_withheld(world, it.0));
    let mut shelf = Vec::new();
    for _ in 0..rules.relics.get() {
        shelf.extend(dice.weighted(&all, |it| it.1).map(|it| it.0));
        all.retain(|it| !shelf.contains(&it.0));
    }
    world.insert_resource(Shelf(shelf));
}

/// The relics that the player could buy here, with their prices.
pub(crate) fn on_sale(world: &World) -> Vec<(Id<Relic>, u32)> {
    let rules = world.settings::<TradeRules>();
    let open = world.resource::<Shelf>().0.iter().filter(|&&id| Boon::Relic(id).is_open(world));
    let listed = |id: Id<Relic>| rules.prices.get(&world.table()[id].rarity);
    open.filter_map(|&id| Some((id, shop::asking_price(world, listed(id)?.unsigned())))).collect()
}

/// What the shop pays for an item; none for one that it does not take.
pub(crate) fn offer_for(world: &World, item: &Item) -> Option<u32> {
    let worth =
        world.settings::<TradeRules>().pays.floor(treasure::value(world, item.kind) as i32).max(1);
    let asked =
        shop::wares(world)?.into_iter().find(|it| it.item.kind == item.kind).map(|it| it.price);
    let price = if views::item(world, item).unknown {
        1
    } else {
        worth.unsigned_abs().min(asked.map_or(u32::MAX, |it| it.saturating_sub(1)))
    };
    (price > 0 && !item.equipped && !world.table()[item.kind].is_bound()).then_some(price)
}

pub(crate) fn at_the_counter(world: &World) -> Result<(), Refusal> {
    shop::is_in_shop(world).then_some(()).ok_or_else(|| text!("no-shop").into())
}

struct Acquire(Id<Relic>, u32);

impl Order for Acquire {
    const VERB: &'static str = "buy_relic";
    const USAGE: &'static str = "buy_relic RELIC";

    fn plan(world: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let id = words.id::<Relic>(world)?;
        at_the_counter(world)?;
        let (_, price) =
            on_sale(world).into_iter().find(|it| it.0 == id).ok_or(text!("relic-not-sold"))?;
        treasure::afford_coins(world, price).map(|()| (Self(id, price), Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        treasure::spend_coins(world, self.1);
        drafts::gain(world, Boon::Relic(self.0));
    }
}

struct Lift(Id<Relic>, u32);

impl Order for Lift {
    const VERB: &'static str = "lift_curse";
    const USAGE: &'static str = "lift_curse RELIC";

    fn plan(world: &World, _: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let (id, price) =
            (words.id::<Relic>(world)?, world.settings::<TradeRules>().lifting.unsigned());
        at_the_counter(world)?;
        Held::cursed(world).find(|&it| it == id).ok_or(text!("no-such-curse"))?;
        treasure::afford_coins(world, price).map(|()| (Self(id, price), Quote::free()))
    }

    fn execute(self, world: &mut World, _: Entity) {
        treasure::spend_coins(world, self.1);
        drafts::lift_curse(world, self.0);
    }
}

/// The item's place in the pack, and its price.
struct Sell(usize, u32);

impl Order for Sell {
    const VERB: &'static str = "sell";
    const USAGE: &'static str = "sell ITEM";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let word = words.word()?;
        let name = items::name_of(world, word)?;
        at_the_counter(world)?;
        let named =
            Inventory::of(world, player).iter().enumerate().filter(|(_, it)| it.id(world) == word);
        // The most worn of its kind goes first.
        let spare = named.max_by_key(|(_, it)| (!it.equipped, it.used));
        let (index, item) = spare.ok_or_else(|| text!("none-to-sell", name = &name))?;
        let price = offer_for(world, item)
            .ok_or_else(|| text!("not-taken", name = &name, equipped = item.equipped))?;
        Ok((Self(index, price), Quote::free()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let item = items::remove(world, player, self.0);
        treasure::earn_coins(world, self.1);
        Event::new("sold")
            .by(world, player)
            .about(item.subject(world))
            .with("coins", self.1)
            .tell(world);
    }
}
