//! The commands that use a find up.

use engine::prelude::*;
use loot::Usage;
use views::{AddViews, ItemInspection, ItemVerb, Whereabouts};

use crate::check_use;

/// Read a talisman.
pub const READ: ItemVerb = ItemVerb("read");
/// Drink an elixir.
pub const DRINK: ItemVerb = ItemVerb("drink");
/// Point a staff in a direction.
pub const ZAP: ItemVerb = ItemVerb("zap");

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(ItemInspection::USE, offer_to_use).add_item_check(check_use);
}

fn offer_to_use(
    world: &World,
    ItemInspection { item, whereabouts, view, .. }: &mut ItemInspection,
) {
    if *whereabouts == Whereabouts::Carried {
        let usage = loot::sort_of(world, item.kind).and_then(|sort| sort.usage);
        view.verbs.extend(usage.map(|usage| match usage {
            Usage::Read => READ,
            Usage::Drink => DRINK,
            Usage::Zap => ZAP,
        }));
    }
}
