//! What the player has seen lying on the floor.

use engine::prelude::*;
use items::Item;

use crate::item::inspect;
use crate::{ItemInspection, ItemView, List, Whereabouts, is_default};

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(Things::CORPSES, add_corpses).add_answer(Things::ITEMS, add_items);
}

/// Something that lies on a tile and blocks nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ThingView {
    /// Where it lies.
    pub pos: Pos,
    /// Its name and sprite.
    pub look: Look,
    /// What it is, if it is an item.
    pub item: Option<ItemView>,
    /// Whether the player would pick it up by stepping on it.
    pub portable: bool,
    /// Whether the player could do something with it by standing on it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub usable: bool,
    /// Whether that is worth a walk, as it is not once the player has passed it up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tempting: bool,
    /// Whether it is only a mark that tells of something near.
    #[serde(default)]
    pub sign: bool,
}

impl ThingView {
    /// An item that lies on a tile.
    pub fn of_item(world: &World, pos: Pos, item: &Item) -> Self {
        let ItemInspection { view, usable, tempting, .. } =
            inspect(world, item.clone(), Whereabouts::Lying, item.is_known(world));
        let (look, portable) = (view.look.clone(), items::is_portable(world, item));
        Self { pos, look, item: Some(view), portable, usable, tempting, sign: false }
    }

    /// Something that is only seen.
    pub fn new(pos: Pos, look: Look) -> Self {
        Self { pos, look, item: None, portable: false, usable: false, tempting: false, sign: false }
    }
}

/// What has the player seen lying on this floor? The lowest comes first. Answers must not depend on
/// what is [fleeting](Register::add_fleeting).
#[derive(Default)]
pub struct Things(pub Vec<ThingView>);

impl Things {
    /// Marks on the ground.
    pub const MARKS: i32 = 0;
    /// The dead.
    pub const CORPSES: i32 = 100;
    /// What is picked up and is no item.
    pub const PICKUPS: i32 = 200;
    /// Items.
    pub const ITEMS: i32 = 300;
}

pub(crate) fn observe(world: &World) -> List<ThingView> {
    ask(world, Things::default()).0.into()
}

fn add_corpses(world: &World, things: &mut Things) {
    things.0.extend(creatures::corpses(world).map(|(pos, look)| ThingView::new(pos, look.clone())));
}

fn add_items(world: &World, things: &mut Things) {
    let all = Vec::from_iter(items::dropped_items(world));
    let is_one_heap = |(here, item): &(Pos, &Item), (there, other): &(Pos, &Item)| {
        here == there && item.particulars.batch != 0 && item.stacks_with(other)
    };
    for heap in all.chunk_by(is_one_heap) {
        let mut thing = ThingView::of_item(world, heap[0].0, heap[0].1);
        thing.item.iter_mut().for_each(|item| item.count = heap.len() as u32);
        things.0.push(thing);
    }
}
