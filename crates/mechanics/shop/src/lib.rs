//! The Cursed Tool Shop, of which every floor has one with a stock of its own.

mod prices;
mod records;
mod view;

use std::collections::BTreeMap;

use dungeon::{Entered, Map, NewFloor, Terrain};
use engine::prelude::*;
use items::{Item, ItemKind};
pub use prices::asking_price;
pub use view::ShopView;

static TEXT: TextFile = TextFile::new("shop", include_str!("../../../../assets/text/en/shop.ftl"));

/// Adds shops.
pub const MECHANIC: Mechanic = Mechanic::new("shop", plugin).needing(&["advancement"]);

static MESSAGES: TextFile =
    TextFile::new("messages/shop", include_str!("../../../../assets/text/en/messages/shop.ftl"));

/// A shop on every floor.
#[content::documented]
fn plugin(app: &mut App) {
    prices::plugin(app);
    views::add_records(app, &records::ShopRecords);
    app.add_messages(&MESSAGES);
    app.init_resource::<Currency>()
        .add_settings::<ShopRules>()
        .save_floor_resource::<Sold>("shop")
        .add_order::<Buy>()
        .add_stage(NewFloor::LANDMARKS, build)
        .add_stage(Entered::LANDMARK, greet);
    view::plugin(app);
}

/// The shop on every floor.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ShopRules {
    /// Its tile, which must be walkable.
    terrain: Id<Terrain>,
    /// What each shop begins with.
    stock: Vec<Stock>,
}

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stock {
    /// What is sold.
    item: Id<ItemKind>,
    /// Its price, in points or in coins as the ruleset has it.
    price: Amount,
    /// How many one shop has.
    count: Count,
}

impl Settings for ShopRules {
    const SECTION: &'static str = "shop";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let walkable = content.table()[self.terrain].walkable;
        walkable.then_some(()).ok_or(text!("not-walkable"))
    }
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Sold(BTreeMap<Id<ItemKind>, u32>);

/// What shops take. Another mechanic may put its own in the place of points.
#[derive(Resource, Clone, Copy)]
pub struct Currency {
    /// Refuses unless the player has this much.
    pub afford: fn(&World, u32) -> Result<(), Refusal>,
    /// Takes it.
    pub spend: fn(&mut World, u32),
    /// Whether messages call it coins.
    pub is_coins: bool,
}

impl Default for Currency {
    fn default() -> Self {
        Self {
            afford: advancement::afford_points,
            spend: advancement::spend_points,
            is_coins: false,
        }
    }
}

/// Whether the player stands on a shop.
pub fn is_in_shop(world: &World) -> bool {
    world.resource::<Map>().0.get(world.pos_of(world.player()))
        == Some(&world.settings::<ShopRules>().terrain)
}

/// One line of a shop's list.
pub struct Ware {
    /// What is sold.
    pub item: Item,
    /// Its price, in points or in coins as the ruleset has it.
    pub price: u32,
    /// How many remain.
    pub left: u32,
}

/// What each shop begins with.
pub fn stock(world: &World) -> Vec<Ware> {
    let ware = |stock: &Stock| Ware {
        item: Item::new(stock.item),
        price: stock.price.unsigned(),
        left: stock.count.unsigned(),
    };
    world.settings::<ShopRules>().stock.iter().map(ware).collect()
}

/// What does this floor's shop begin with? Answers add to the common [`stock`], each kind once.
pub struct ShopStock(pub Vec<Ware>);

impl ShopStock {
    /// This floor's own wares are added.
    pub const EXTRAS: i32 = 0;
}

/// What the shop under the player sells; none anywhere else.
pub fn wares(world: &World) -> Option<Vec<Ware>> {
    let sold = &world.resource::<Sold>().0;
    let less_sold = |ware: Ware| Ware {
        left: ware.left.saturating_sub(sold.get(&ware.item.kind).copied().unwrap_or(0)),
        price: asking_price(world, ware.price),
        ..ware
    };
    is_in_shop(world)
        .then(|| ask(world, ShopStock(stock(world))).0.into_iter().map(less_sold).collect())
}

fn build(world: &mut World, new: &mut NewFloor) {
    new.add_landmark(world, world.settings::<ShopRules>().terrain, &mut new.dice("shop"));
}

fn greet(world: &mut World, entered: &mut Entered) {
    if wares(world).is_some() {
        Event::new("shop_entered").at(entered.0).tell(world);
    }
}

struct Buy(Ware);

impl Order for Buy {
    const VERB: &'static str = "buy";
    const USAGE: &'static str = "buy ITEM";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let word = words.word()?;
        items::name_of(world, word)?;
        let wares = wares(world).ok_or(text!("no-shop"))?;
        let ware =
            wares.into_iter().find(|it| it.item.id(world) == word).ok_or(text!("not-sold"))?;
        items::check_room(world, player, ware.item.kind)?;
        if ware.left == 0 {
            return Err(text!("sold-out").into());
        }
        (world.resource::<Currency>().afford)(world, ware.price)?;
        Ok((Self(ware), Quote::free()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let Ware { item, price, .. } = self.0;
        let currency = *world.resource::<Currency>();
        (currency.spend)(world, price);
        *world.resource_mut::<Sold>().0.entry(item.kind).or_default() += 1;
        items::give(world, player, item.kind, false);
        Event::new("bought")
            .by(world, player)
            .about(item.subject(world))
            .with("price", price)
            .with("coins", currency.is_coins)
            .tell(world);
    }
}
