//! The items that the player carries.

use abilities::Foes;
use engine::prelude::*;
use items::{Inventory, Item};

use crate::item::inspect;
use crate::registry::Registry;
use crate::{ItemView, List, Whereabouts};

/// Says why a carried item cannot be used now, however it is aimed. Every observation asks.
pub type ItemCheck = fn(&World, &Item, &Foes) -> Result<(), Refusal>;

/// The carried items, in the order in which they were got, which tells nothing of what they are.
pub(crate) struct Stacks {
    /// The place in the inventory of the first of each.
    places: Vec<usize>,
    views: List<ItemView>,
}

impl Stacks {
    /// All but the reasons that [`Self::now`] gives.
    pub fn of(world: &World, player: Entity) -> Self {
        let carried = Inventory::of(world, player);
        let is_first =
            |&place: &usize| carried[..place].iter().all(|it| !it.is_with(&carried[place]));
        let stack = |&place: &usize| {
            let first = &carried[place];
            let alike = || carried.iter().filter(|it| it.is_with(first));
            let item = Item { equipped: alike().any(|it| it.equipped), ..first.clone() };
            ItemView {
                count: alike().count() as u32,
                refusal: equip_refusal(world, player, place),
                ..inspect(world, item, Whereabouts::Carried, first.is_known(world)).view
            }
        };
        let places: Vec<usize> = (0..carried.len()).filter(is_first).collect();
        Self { views: places.iter().map(stack).collect(), places }
    }

    /// The views, with the reasons why each cannot be used, equipped or taken off at this moment.
    pub fn now(&mut self, world: &World, player: Entity, foes: &Foes) -> List<ItemView> {
        let (carried, checks) =
            (Inventory::of(world, player), &world.resource::<Registry>().item_checks);
        for (index, &place) in self.places.iter().enumerate() {
            let (view, item) = (&self.views[index], &carried[place]);
            let unusable = checks.iter().find_map(|check| check(world, item, foes).err());
            let unusable = unusable.map(Text::from);
            let refusal = match view.slot {
                Some(_) => equip_refusal(world, player, place),
                None => view.refusal.clone(),
            };
            let stuck = items::check_release(world, player, place).err().map(Text::from);
            if (&unusable, &refusal, &stuck) != (&view.unusable, &view.refusal, &view.stuck) {
                let view = &mut self.views.make_mut()[index];
                (view.unusable, view.refusal, view.stuck) = (unusable, refusal, stuck);
            }
        }
        self.views.clone()
    }
}

fn equip_refusal(world: &World, player: Entity, place: usize) -> Option<Text> {
    let checked = engine::turn::check_running(world);
    checked.and_then(|()| items::check_equip(world, player, place)).err().map(Text::from)
}
