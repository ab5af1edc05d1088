//! What the player knows of the pack, and of throwing what is in it.

use combat::Sheets;
use engine::prelude::*;
use items::{Carries, Item};
use views::{
    AddViews, ItemDetail, ItemInspection, ItemVerb, ItemView, Json, Observation, Owner, View,
    Whereabouts,
};

use crate::{PackRules, slots_used, thrown_summary};

/// Pick an item up from underfoot.
pub const TAKE: ItemVerb = ItemVerb("take");
/// Throw an item at a tile, or in a direction.
pub const THROW: ItemVerb = ItemVerb("throw");
/// Put a whole stack down.
pub const DROP: ItemVerb = ItemVerb("drop");

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<PackView>()
        .add_answer(ItemInspection::HANDLE, offer_to_take_or_throw)
        .add_answer(ItemInspection::DISCARD, offer_to_drop);
}

pub(crate) fn show_throws(app: &mut App) {
    app.add_item_detail::<ThrowSummary>().add_item_detail::<ThrowDamage>();
}

/// The limits of the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PackView {
    /// How many kinds it holds.
    pub slots: u32,
    /// How many it has. Keys and keepsakes do not count.
    pub used: u32,
    /// How far the player can throw at a tile; 0 where things are thrown along a line.
    pub range: i32,
}

impl View for PackView {
    const NAME: &'static str = "pack";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let (rules, used) = (world.settings::<PackRules>(), slots_used(world) as u32);
        let view = Self { slots: rules.slots.unsigned(), used, range: rules.range.get() };
        world.sheet(world.player()).has::<Carries>().then_some(view)
    }

    fn json(seen: &Observation, state: &mut Json) {
        state
            .player()
            .set("free_slots", seen.get::<Self>().map(|it| it.slots.saturating_sub(it.used)));
    }
}

/// What throwing an item does. One that cannot be parted with has none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThrowSummary(pub Text);

/// The cursed damage of that throw, if it does any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThrowDamage(pub i32);

fn throw(world: &World, item: &Item) -> Option<(Text, i32)> {
    (!world.table()[item.kind].is_bound()).then(|| thrown_summary(world, item))
}

impl ItemDetail for ThrowSummary {
    const NAME: &'static str = "thrown";

    fn observe(world: &World, item: &Item, _: bool) -> Option<Self> {
        throw(world, item).map(|(summary, _)| Self(summary))
    }
}

impl ThrowDamage {
    /// That of an item, or 0.
    pub fn of(item: &ItemView) -> i32 {
        item.get::<Self>().map_or(0, |it| it.0)
    }
}

impl ItemDetail for ThrowDamage {
    const NAME: &'static str = "thrown_damage";

    fn observe(world: &World, item: &Item, _: bool) -> Option<Self> {
        throw(world, item).map(|(_, damage)| Self(damage)).filter(|damage| damage.0 != 0)
    }
}

fn is_loose(world: &World, inspection: &ItemInspection) -> bool {
    inspection.whereabouts == Whereabouts::Carried
        && !world.table()[inspection.item.kind].is_bound()
}

fn offer_to_take_or_throw(world: &World, inspection: &mut ItemInspection) {
    let is_unclaimed = inspection.whereabouts == Whereabouts::Lying && !inspection.usable;
    if is_loose(world, inspection) {
        inspection.view.verbs.push(THROW);
    } else if is_unclaimed && items::can_carry(world, world.player(), inspection.item.kind) {
        inspection.view.verbs.push(TAKE);
        inspection.usable = true;
    }
}

fn offer_to_drop(world: &World, inspection: &mut ItemInspection) {
    inspection.view.verbs.extend(is_loose(world, inspection).then_some(DROP));
}
