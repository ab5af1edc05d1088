//! The keeper's workbench, at which a spare piece of gear is worked into its twin.
//!
//! A pack stacks items by kind, so the work is noted by kind too.

use std::collections::BTreeMap;

use combat::{SheetBuilder, Stats};
use engine::prelude::*;
use items::{Inventory, ItemKind};
use views::ItemInspection;

use crate::TradeRules;
use crate::deals::at_the_counter;

pub(crate) fn plugin(app: &mut App) {
    app.save_resource::<Merged>("merged_gear")
        .add_order::<Merge>()
        .add_answer(SheetBuilder::EQUIPMENT + 3, add_stats)
        .add_answer(ItemInspection::PHRASES + 3, describe);
}

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct Merged(BTreeMap<Id<ItemKind>, u32>);

fn times(world: &World, kind: Id<ItemKind>) -> u32 {
    world.resource::<Merged>().0.get(&kind).copied().unwrap_or(0)
}

/// What one merging adds to a kind; none if it cannot be merged.
pub(crate) fn step(world: &World, kind: Id<ItemKind>) -> Option<Stats> {
    world.settings::<TradeRules>().merged.get(&world.table()[kind].slot?).copied()
}

fn gained(world: &World, kind: Id<ItemKind>) -> Option<Stats> {
    let (step, mut sum) = (step(world, kind)?, Stats::default());
    (0..times(world, kind).min(1000)).for_each(|_| sum += step);
    (times(world, kind) > 0).then_some(sum)
}

/// Whether the player has two of a kind that can still be improved.
pub(crate) fn can_merge(world: &World, kind: Id<ItemKind>) -> bool {
    let own = Inventory::of(world, world.player())
        .iter()
        .filter(|it| it.kind == kind && it.is_known(world));
    step(world, kind).is_some()
        && own.count() >= 2
        && times(world, kind) < world.settings::<TradeRules>().most_merges.unsigned()
}

fn add_stats(world: &World, builder: &mut SheetBuilder) {
    if builder.unit == world.player() {
        for item in Inventory::of(world, builder.unit).iter().filter(|it| it.equipped) {
            gained(world, item.kind)
                .into_iter()
                .for_each(|it| builder.add_stats(&world.table()[item.kind].look, it));
        }
    }
}

fn describe(world: &World, ItemInspection { item, phrases, view, .. }: &mut ItemInspection) {
    if let Some(stats) = gained(world, item.kind).filter(|_| !view.unknown) {
        view.look.name =
            text!("merged-name", name = &view.look.name, times = times(world, item.kind));
        view.qualities.stats += stats;
        phrases.push(stats.summary());
    }
}

struct Merge(Id<ItemKind>, u32);

impl Order for Merge {
    const VERB: &'static str = "merge";
    const USAGE: &'static str = "merge ITEM";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let (word, price) = (words.word()?, world.settings::<TradeRules>().merging.unsigned());
        let name = items::name_of(world, word)?;
        at_the_counter(world)?;
        let kind =
            Inventory::of(world, player).iter().find(|it| it.id(world) == word).map(|it| it.kind);
        let kind = kind
            .filter(|&it| can_merge(world, it))
            .ok_or_else(|| text!("cannot-merge", name = name))?;
        treasure::afford_coins(world, price).map(|()| (Self(kind, price), Quote::free()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        treasure::spend_coins(world, self.1);
        items::take(world, player, self.0);
        *world.resource_mut::<Merged>().0.entry(self.0).or_default() += 1;
        combat::refresh(world, player);
        let subject = items::Item::new(self.0).subject(world);
        Event::new("merged")
            .by(world, player)
            .about(subject)
            .with("times", times(world, self.0))
            .tell(world);
    }
}
