//! What the player can tell of a find.

use abilities::Casting;
use engine::prelude::*;
use views::ItemInspection;

use crate::{Find, sort_of};

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(ItemInspection::PHRASES, describe);
}

fn describe(world: &World, ItemInspection { item, phrases, view, .. }: &mut ItemInspection) {
    view.sort = sort_of(world, item.kind).map(|sort| Text::from(&sort.name)).unwrap_or_default();
    let kind = &world.table()[item.kind];
    let Some(find) = kind.parts.get::<Find>().filter(|_| !view.unknown) else { return };
    let usage = |id| Casting::new(world, world.player(), id);
    phrases.extend(find.spills.map(|id| usage(id).description(world)));
    let statuses = kind.ability.map(|id| usage(id).summary(world).statuses);
    phrases.extend(statuses.into_iter().flatten().filter_map(|id| gloss(world, id)));
    view.harmful = find.harmful;
}

/// What a status does. A find is used once, so its user cannot be left to learn that afterwards.
fn gloss(world: &World, id: Id<combat::Status>) -> Option<Text> {
    let status = &world.table()[id];
    let computed = Text::phrases(combat::explain(world, &status.parts, &[]));
    let effect = if computed.is_empty() { status.look.description.as_phrase() } else { computed };
    (!effect.is_empty()).then(|| text!("status-gloss", status = &status.look.name, effect = effect))
}
