//! Coins, which count toward the score even once they are spent, and cashing the pack in at victory.

mod effect;
mod scenario;
mod view;

use dungeon::{Entered, Lying, NewFloor, Tower};
use engine::prelude::*;
use engine::turn::CommandEnds;
use engine::{Clock, Outcome};
use items::{CoinsDropped, CoinsTaken, Inventory, ItemKind};
pub use view::{Cashed, Coins, ItemValue, Traded};

use loot::Find;

/// After signs.
const COINS_NOTICED: i32 = 131;
/// After every stage that may end the run.
const CASH_IN: i32 = 932;

static TEXT: TextFile =
    TextFile::new("treasure", include_str!("../../../../assets/text/en/treasure.ftl"));

/// Adds coins, and cashing the pack in.
pub const MECHANIC: Mechanic = Mechanic::new("treasure", plugin);

static MESSAGES: TextFile = TextFile::new(
    "messages/treasure",
    include_str!("../../../../assets/text/en/messages/treasure.ftl"),
);

const GATHER_COINS: i32 = CommandEnds::PICK_UP + 1;

/// Coins, and cashing the pack in at victory.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    dungeon::add_lying::<Heap>(app, "heaps", COINS_NOTICED);
    app.add_settings::<TreasureRules>()
        .save_resource::<Purse>("purse")
        .add_stage(CoinsTaken::PURSE, take_coins)
        .add_stage(CoinsDropped::HEAP, |world, &mut CoinsDropped(pos, count)| {
            drop_coins(world, pos, count)
        })
        .add_stage(NewFloor::COINS, scatter)
        .add_stage(Entered::COINS, |world, _: &mut Entered| gather(world))
        .add_stage(GATHER_COINS, |world, _: &mut CommandEnds| gather(world))
        .add_stage(CASH_IN, cash_in);
    effect::plugin(app);
    scenario::plugin(app);
    view::plugin(app);
}

/// Coins, and what adds to the score.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TreasureRules {
    /// The look of a heap.
    pub look: Look,
    /// The fewest and the most heaps in a floor's rooms. Each closet has one too.
    heaps: engine::Bounds<50>,
    /// The fewest and the most in a heap.
    coins: engine::Bounds<50>,
    /// More in each heap, for each floor of depth.
    per_floor: Fraction,
    /// What a keepsake fetches at victory.
    keepsake: Amount,
}

impl Settings for TreasureRules {
    const SECTION: &'static str = "treasure";
}

#[derive(Clone, Serialize, Deserialize)]
struct Heap(u32);

/// What counts toward the score besides the points from enemies.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Purse {
    /// The coins in hand.
    pub coins: u32,
    /// What the pack fetched at victory.
    pub cashed: u32,
    /// The coins that have been spent, less those that came of selling. They were found all the same.
    #[serde(skip_serializing_if = "is_zero")]
    pub traded: i64,
}

impl Purse {
    /// The coins that count toward the score.
    pub fn found(&self) -> u32 {
        (i64::from(self.coins) + self.traded).clamp(0, u32::MAX.into()) as u32
    }
}

fn is_zero(figure: &i64) -> bool {
    *figure == 0
}

/// Gives the player coins that count toward the score.
pub fn find_coins(world: &mut World, count: u32) {
    if count > 0 {
        let mut purse = world.resource_mut::<Purse>();
        purse.coins = purse.coins.saturating_add(count);
        Event::new("coins_gained").by(world, world.player()).with("coins", count).tell(world);
    }
}

/// Gives the player coins that do not.
pub fn earn_coins(world: &mut World, count: u32) {
    let mut purse = world.resource_mut::<Purse>();
    (purse.coins, purse.traded) =
        (purse.coins.saturating_add(count), purse.traded - i64::from(count));
}

/// Refuses unless the player has this many coins.
pub fn afford_coins(world: &World, price: u32) -> Result<(), Refusal> {
    match world.resource::<Purse>().coins {
        have if have >= price => Ok(()),
        have => Err(text!("needs-coins", cost = price, have = have).into()),
    }
}

/// Takes coins that the player is known to have.
pub fn spend_coins(world: &mut World, price: u32) {
    let mut purse = world.resource_mut::<Purse>();
    (purse.coins, purse.traded) =
        (purse.coins.saturating_sub(price), purse.traded + i64::from(price));
}

/// What one item of a kind fetches at victory.
pub fn value(world: &World, kind: Id<ItemKind>) -> u32 {
    let kind = &world.table()[kind];
    match kind.parts.get::<Find>() {
        _ if !world.contains_resource::<Purse>() => 0,
        Some(find) => find.value.unsigned(),
        None if kind.keepsake => world.settings::<TreasureRules>().keepsake.unsigned(),
        None => 0,
    }
}

/// The heaps that the player has seen on this floor, each with its number of coins.
pub fn heaps(world: &World) -> impl Iterator<Item = (Pos, u32)> {
    let heaps = world.get_resource::<Lying<Heap>>().into_iter().flat_map(Lying::noticed);
    heaps.map(|(pos, heap)| (pos, heap.0))
}

/// Every heap of this floor, seen or not.
pub fn all_heaps(world: &World) -> impl Iterator<Item = Pos> {
    world.resource::<Lying<Heap>>().all().map(|(pos, _)| pos)
}

/// Takes the heaps off a tile, and says how many coins they had.
pub fn lift_coins(world: &mut World, pos: Pos) -> u32 {
    let heaps = world.resource_mut::<Lying<Heap>>().take(pos, |_| true);
    heaps.iter().fold(0, |sum, heap| sum.saturating_add(heap.0))
}

fn take_coins(world: &mut World, coins: &mut CoinsTaken) {
    let mut purse = world.resource_mut::<Purse>();
    coins.taken = purse.coins.min(coins.most);
    purse.coins -= coins.taken;
}

/// Leaves coins on a tile, or on the nearest that is no landmark.
pub fn drop_coins(world: &mut World, pos: Pos, count: u32) {
    let tile = items::resting_place(world, pos);
    if let Some(mut heaps) = world.get_resource_mut::<Lying<Heap>>().filter(|_| count > 0) {
        heaps.put(tile, Heap(count));
    }
}

fn scatter(world: &mut World, new: &mut NewFloor) {
    let (rules, mut dice) = (world.settings::<TreasureRules>(), new.dice("coins"));
    let depth = rules.per_floor.round(world.resource::<Tower>().floor as i32);
    let open = new.open_tiles(world);
    let sites = vec![open; dice.roll_within(rules.heaps) as usize].into_iter().chain(new.caches());
    for tiles in sites {
        if let Some(&tile) = dice.pick(&tiles) {
            drop_coins(world, tile, (dice.roll_within(rules.coins) + depth) as u32);
        }
    }
}

fn gather(world: &mut World) {
    let player = world.player();
    if !combat::is_alive(world, player) {
        return;
    }
    let here = world.pos_of(player);
    if world.resource::<Lying<Heap>>().all().all(|(tile, _)| tile != here)
        || engine::allows(world, player, Tag::GROUND).is_err()
    {
        return;
    }
    for Heap(count) in world.resource_mut::<Lying<Heap>>().take(here, |_| true) {
        find_coins(world, count);
    }
}

fn cash_in(world: &mut World, _: &mut CommandEnds) {
    if world.resource::<Clock>().outcome() == Outcome::Won {
        let values = Inventory::of(world, world.player()).iter().map(|it| value(world, it.kind));
        let cashed = values.fold(0, u32::saturating_add);
        world.resource_mut::<Purse>().cashed = cashed;
        let coins = world.resource::<Purse>().found();
        Event::new("cashed_in").with("value", cashed).with("coins", coins).tell(world);
    }
}
