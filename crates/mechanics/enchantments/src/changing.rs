//! The effects that enchant, protect, uncurse and rust what is worn.

use abilities::{Casting, Effect, Target, Voice, add_effect};
use combat::{Explained, Sheets, add_explained};
use engine::prelude::*;
use items::{Inventory, Item, Slot};
use rolls::{ArmourClass, Wielded};

/// Far past any real figure, so that no sum of them overflows.
const MOST_ENCHANTMENT: i32 = 1000;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Rustproof>(app);
    add_effect::<Enchant>(app, "Enchant");
    add_effect::<Protect>(app, "Protect");
    add_effect::<Uncurse>(app, "Uncurse");
    add_effect::<Rust>(app, "Rust");
}

/// The first item that a unit has equipped and that `fits`, with its place.
fn worn(
    world: &World,
    unit: Entity,
    fits: impl Fn(&items::ItemKind) -> bool,
) -> Option<(usize, Item)> {
    let mut all = Inventory::of(world, unit).iter().enumerate();
    all.find(|(_, it)| it.equipped && fits(&world.table()[it.kind]))
        .map(|(index, it)| (index, it.clone()))
}

fn slot_name(voice: &Voice, slot: Id<Slot>) -> Text {
    voice.world.table()[slot].name.lowercased()
}

/// Adds 1 to the enchantment of what the user has in a slot, and lifts its curse. A weapon gains it
/// to hit or to damage, evenly.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Enchant {
    /// Which.
    slot: Id<Slot>,
}

impl Effect for Enchant {
    fn apply(&self, world: &mut World, &Casting { user, .. }: &Casting, _: &Target) {
        let Some((index, item)) = worn(world, user, |it| it.slot == Some(self.slot)) else {
            return;
        };
        let is_weapon = world.table()[item.kind].parts.get::<Wielded>().is_some();
        let to_damage = is_weapon && random(world, "enchanting").roll(0..=1) == 1;
        items::give_away(world);
        items::alter(world, user, index, |it| {
            let bonus = if to_damage { &mut it.damage } else { &mut it.plus };
            (*bonus, it.cursed) = ((*bonus + 1).min(MOST_ENCHANTMENT), false);
        });
        let event = Event::new("enchanted").on(world, user).about(item.subject(world));
        event.with("weapon", is_weapon).with("damage", to_damage).tell(world);
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        Some(text!("enchant", slot = slot_name(voice, self.slot)))
    }
}

/// Keeps what the user has in a slot from ever rusting.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Protect {
    /// Which.
    slot: Id<Slot>,
}

impl Effect for Protect {
    fn apply(&self, world: &mut World, &Casting { user, .. }: &Casting, _: &Target) {
        if let Some((index, item)) = worn(world, user, |it| it.slot == Some(self.slot)) {
            items::give_away(world);
            items::alter(world, user, index, |it| it.protected = true);
            Event::new("protected").on(world, user).about(item.subject(world)).tell(world);
        }
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        Some(text!("protect", slot = slot_name(voice, self.slot)))
    }
}

/// Lifts the curse from everything that the user has equipped.
#[content::documented]
#[derive(Deserialize)]
struct Uncurse;

impl Effect for Uncurse {
    fn apply(&self, world: &mut World, &Casting { user, .. }: &Casting, _: &Target) {
        while let Some(index) =
            Inventory::of(world, user).iter().position(|it| it.equipped && it.particulars.cursed)
        {
            items::give_away(world);
            items::alter(world, user, index, |it| it.cursed = false);
            let subject = Inventory::of(world, user)[index].subject(world);
            Event::new("uncursed").on(world, user).about(subject).tell(world);
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("uncurse"))
    }
}

/// On armour, or anything else that its wearer has: that armour does not rust.
#[content::documented]
#[derive(Deserialize)]
struct Rustproof;

impl Part for Rustproof {
    const NAME: &'static str = "rustproof";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Rustproof {
    fn explain(&self, _: &World) -> Text {
        text!("rustproof")
    }
}

/// Takes 1 from the enchantment of the armour of each victim, or else of the user, until it is hardly
/// better than none.
#[content::documented]
#[derive(Deserialize)]
struct Rust;

impl Effect for Rust {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for unit in rolls::affected(world, casting, target) {
            let Some((index, item)) =
                worn(world, unit, |it| it.parts.get::<ArmourClass>().is_some())
            else {
                continue;
            };
            let class =
                world.table()[item.kind].parts.get::<ArmourClass>().map_or(0, |it| it.0.get());
            let bare = world.sheet(unit).part::<rolls::Fighter>().map_or(0, |it| it.class.get());
            let is_proof = item.particulars.protected || world.sheet(unit).has::<Rustproof>();
            let rusts = !is_proof && class - item.particulars.plus < bare - 1;
            if rusts {
                items::alter(world, unit, index, |it| it.plus -= 1);
            }
            Event::new(if rusts { "rusted" } else { "rust_resisted" })
                .on(world, unit)
                .about(item.subject(world))
                .tell(world);
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("rust"))
    }
}
