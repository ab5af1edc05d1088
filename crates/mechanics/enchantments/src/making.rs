//! Rolling what sets a new item apart.

use content::Number;
use engine::prelude::*;
use engine::{Bounds, Dice};
use items::{Item, ItemKind, Particulars};

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Enchantments>().add_part::<Varies>();
}

/// Tables of the enchantments that a new item may have, each with its weight. One below 0 comes with
/// a curse.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Enchantments(Vec<(Number<-100, 100>, Count)>);

impl Definition for Enchantments {
    const SECTION: &'static str = "enchantments";
    const NOUN: &'static str = "enchantment";
}

/// On an item: each that is found is one of its own, and the player must learn its numbers.
#[content::documented]
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Varies {
    /// The table of its enchantment.
    pub(crate) plus: Option<Id<Enchantments>>,
    /// Whether it is always cursed.
    cursed: bool,
    /// The fewest and the most that are found together; one if left out.
    count: Option<Bounds<100>>,
    /// Its fewest and its most charges.
    pub(crate) charges: Option<Bounds<1000>>,
}

impl Part for Varies {
    const NAME: &'static str = "varies";
    const WORKS_ON: &'static [Holder] = Holder::ITEM;
}

/// A new item of a kind, or as many as are found together.
pub fn make(world: &World, kind: Id<ItemKind>, dice: &mut Dice) -> Vec<Item> {
    let Some(varies) = world.table()[kind].parts.get::<Varies>() else {
        return vec![Item::new(kind)];
    };
    let drawn = varies.plus.and_then(|id| dice.weighted(&world.table()[id].0, |it| it.1.get()));
    let plus = drawn.map_or(0, |it| it.0.get());
    let particulars = Particulars {
        batch: dice.roll(2..=i32::MAX).unsigned_abs(),
        plus,
        uses: varies.charges.map(|it| dice.roll_within(it).unsigned_abs()),
        cursed: varies.cursed || plus < 0,
        unstudied: true,
        ..Particulars::default()
    };
    let count = varies.count.map_or(1, |it| dice.roll_within(it).max(1));
    vec![Item { particulars, ..Item::new(kind) }; count as usize]
}

/// The same for a random find.
pub fn roll_item(world: &World, dice: &mut Dice) -> Vec<Item> {
    loot::roll_find(world, dice).map_or(Vec::new(), |item| make(world, item.kind, dice))
}
