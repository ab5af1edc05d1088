//! Thieves that vanish with what they take.

use abilities::{Casting, Effect, Target, Voice, add_effect};
use engine::prelude::*;
use items::{CoinsTaken, Inventory};

use crate::gold::{GoldRules, heaps, largest_heap};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<StealGold>(app, "StealGold");
    add_effect::<StealItem>(app, "StealItem");
}

fn robs_player(world: &World, casting: &Casting, target: &Target) -> bool {
    casting.user != world.player() && target.victims.contains(&world.player())
}

fn vanish(world: &mut World, thief: Entity, event: Event) {
    let event = event.on(world, world.player());
    match dungeon::is_seen(world, thief) {
        true => event.by(world, thief).tell(world),
        false => event.tell(world),
    }
    combat::withdraw(world, thief);
}

/// Takes a heap of the player's gold, or several unless they save against magic. The user then vanishes.
#[content::documented]
#[derive(Deserialize)]
struct StealGold;

impl Effect for StealGold {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        if robs_player(world, casting, target) {
            let most = heaps(world, false);
            let taken = run_stages(world, CoinsTaken { most, taken: 0 }).taken;
            vanish(world, casting.user, Event::new("gold_stolen").with("gold", taken));
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        let rules = voice.world.settings::<GoldRules>();
        Some(text!(
            "steal-gold",
            least = rules.least.get(),
            most = largest_heap(voice.world),
            heaps = rules.unsaved_heaps.get()
        ))
    }
}

/// Takes one magic item that the player has not equipped, and is no keepsake. The user then vanishes.
#[content::documented]
#[derive(Deserialize)]
struct StealItem;

impl Effect for StealItem {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let (player, items) = (world.player(), Inventory::of(world, world.player()));
        let is_loot = |&index: &usize| {
            let item = &items[index];
            let is_worn = items.iter().any(|it| it.equipped && it.is_with(item));
            let is_first = items[..index].iter().all(|it| !it.is_with(item));
            is_first
                && !is_worn
                && !world.table()[item.kind].is_bound()
                && enchantments::is_magic(world, item)
        };
        let loot = Vec::from_iter((0..items.len()).filter(is_loot));
        if !robs_player(world, casting, target) {
            return;
        }
        if let Some(&index) = random(world, "stealing").pick(&loot) {
            let subject = items::remove(world, player, index).subject(world);
            vanish(world, casting.user, Event::new("item_stolen").about(subject));
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("steal-item"))
    }
}
