//! A pack of limited slots, each of which holds any number of one kind.

use std::num::NonZeroUsize;

use dungeon::Entered;
use engine::prelude::*;
use items::{Inventory, Item, ItemKind, Room, choose_underfoot, underfoot};
use rustc_hash::FxHashSet;

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<PackRules>()
        .add_order::<Drop>()
        .add_order::<Take>()
        .add_answer(Room::LIMIT, limit)
        // After whatever fits has been picked up.
        .add_stage(Entered::LEFT_LYING, say_why);
}

/// What can be carried and thrown.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PackRules {
    /// How many kinds the pack holds. Keys and keepsakes take no slot.
    pub slots: Count,
    /// How far the player can throw.
    #[serde(default)]
    pub range: Reach,
    /// The share of Attack that a thrown item deals, as mundane damage.
    #[serde(default)]
    pub(crate) thrown: Fraction,
    /// Whether `drop` takes a turn.
    #[serde(default)]
    dropping_takes_turn: bool,
}

impl Settings for PackRules {
    const SECTION: &'static str = "pack";
}

fn stacks(world: &World, unit: Entity) -> FxHashSet<(Id<ItemKind>, u8)> {
    let stacks = Inventory::of(world, unit).iter().map(|item| (item.kind, item.lot));
    stacks.filter(|&(kind, _)| !world.table()[kind].is_bound()).collect()
}

/// How many of the player's slots are in use. Keys and keepsakes take none.
pub fn slots_used(world: &World) -> usize {
    stacks(world, world.player()).len()
}

fn limit(world: &World, room: &mut Room) {
    let (slots, carried) =
        (world.settings::<PackRules>().slots.get(), Inventory::of(world, room.unit));
    let fits = carried.len() < slots as usize
        || world.table()[room.item.kind].is_bound()
        || carried.iter().any(|item| room.item.stacks_with(item))
        || stacks(world, room.unit).len() < slots as usize;
    if !fits {
        room.refusal = Some(text!("full").into());
    }
}

fn say_why(world: &mut World, _: &mut Entered) {
    let player = world.player();
    let refused = |item: &&Item| !item.left && items::can_carry(world, player, item.kind);
    let subject = underfoot(world).find(refused).map(|item| item.subject(world));
    if let Some(subject) = subject.filter(|_| engine::allows(world, player, Tag::GROUND).is_ok()) {
        Event::new("pack_full").about(subject).tell(world);
    }
}

/// Refuses unless the item at this place of the inventory can be dropped or thrown.
pub fn check_parting(world: &World, unit: Entity, index: usize) -> Result<(), Refusal> {
    let item = &Inventory::of(world, unit)[index];
    match world.table()[item.kind].is_bound() {
        true => Err(text!("bound", item = &item.observed(world).name).into()),
        false => items::check_release(world, unit, index),
    }
}

struct Drop(Item, usize);

impl Order for Drop {
    const VERB: &'static str = "drop";
    const USAGE: &'static str = "drop ITEM [COUNT]";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let first = items::carried(world, player, words)?;
        let items = Inventory::of(world, player);
        let kind = items[first].kind;
        let mut stack: Vec<usize> =
            (0..items.len()).filter(|&it| items[it].is_with(&items[first])).collect();
        if let Ok(word) = words.word() {
            let count = word.parse::<NonZeroUsize>().map_err(|_| words.misuse())?.get();
            if count > stack.len() {
                return Err(text!("too-few", count = stack.len()).into());
            }
            stack.sort_by_key(|&index| items[index].equipped);
            stack.truncate(count);
        }
        stack.iter().try_for_each(|&index| check_parting(world, player, index))?;
        permit(world, player, [])?;
        // Or dropping a ring would be a quicker way to take it off.
        let slow = world.table()[kind].slot.is_some_and(|slot| world.table()[slot].takes_turn);
        let worn = stack.iter().any(|&index| items[index].equipped);
        let takes_turn = slow && worn || world.settings::<PackRules>().dropping_takes_turn;
        Ok((
            Self(items[first].clone(), stack.len()),
            if takes_turn { Quote::turn() } else { Quote::free() },
        ))
    }

    fn execute(self, world: &mut World, player: Entity) {
        let (Self(like, count), here) = (self, world.pos_of(player));
        for _ in 0..count {
            if let Some(index) = items::spare_of(world, player, &like) {
                let item = items::remove(world, player, index);
                items::lay(world, here, Item { left: true, ..item });
            }
        }
        let event = Event::new("put_down").by(world, player).about(like.subject(world));
        event.with("count", count as u32).with("several", count > 1).tell(world);
    }
}

struct Take(Item);

impl Order for Take {
    const VERB: &'static str = "take";
    const USAGE: &'static str = "take [ITEM]";

    fn plan(world: &World, player: Entity, words: &mut Words) -> Result<(Self, Quote), Refusal> {
        let room = |item: &Item| items::check_room_for(world, player, item);
        let item = choose_underfoot(world, words, |item| room(item).is_ok())?;
        room(&item)?;
        permit(world, player, [Tag::GROUND])?;
        Ok((Self(item), Quote::free()))
    }

    fn execute(self, world: &mut World, player: Entity) {
        while let Some(item) =
            items::lift(world, world.pos_of(player), |_, it| it.stacks_with(&self.0))
        {
            items::pick_up(world, item);
        }
    }
}
