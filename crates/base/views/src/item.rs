//! What the player knows of an item.

use std::fmt;

use abilities::{Casting, Profile};
use combat::Qualities;
use engine::prelude::*;
use engine::{Command, Name};
use items::Item;

use crate::bag::Bag;
use crate::registry::Registry;
use crate::{ItemDetail, is_default, qualities};

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(ItemInspection::SUMMARY, sum_up).add_answer(ItemInspection::WEAR, offer_to_wear);
}

/// A carried item, or a stack of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ItemView {
    /// The id by which commands name it.
    pub id: String,
    /// Its observed name, description and icon.
    pub look: Look,
    /// What sets it apart from others of its kind, such as "+1,+1". It may be empty.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub qualifier: Text,
    /// What it does, computed from its numbers.
    pub summary: Text,
    /// The name of the slot that it goes in.
    pub slot: Option<Text>,
    /// How many are carried.
    pub count: u32,
    /// Whether one of them is equipped.
    pub equipped: bool,
    /// Whether it works without being equipped, for any clan.
    #[serde(default)]
    pub keepsake: bool,
    /// For a tool, the uses left in the one that is used first.
    pub uses: Option<u32>,
    /// Why it cannot be equipped now.
    pub refusal: Option<Text>,
    /// What it gives while it is equipped.
    #[serde(default, skip_serializing_if = "Qualities::is_empty")]
    pub qualities: Qualities,
    /// For a tool, what a use does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub profile: Option<Profile>,
    /// The heading of its sort, such as "Elixirs"; empty if it has none.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub sort: Text,
    /// Whether the player has yet to learn what it is. Then its id and look are its disguise's,
    /// and every other field is the same for all of its sort.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unknown: bool,
    /// The commands that fit it, the most natural first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub verbs: Vec<ItemVerb>,
    /// Why it cannot be used now, however it is aimed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unusable: Option<Text>,
    /// Why it will not come off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stuck: Option<Text>,
    /// Whether it is known to do its user no good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub harmful: bool,
    #[serde(flatten)]
    pub(crate) details: Bag,
}

impl ItemView {
    /// Its name, with what sets it apart.
    pub fn title(&self) -> Text {
        match self.qualifier.is_empty() {
            true => self.look.name.clone(),
            false => text!("item-title", name = &self.look.name, qualifier = &self.qualifier),
        }
    }

    /// What a mechanic shows on it.
    pub fn get<D: ItemDetail>(&self) -> Option<&D> {
        self.details.get(D::NAME)
    }
}

/// The first word of a command that names an item. Each mechanic has constants for its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ItemVerb(#[serde(deserialize_with = "engine::read_name")] pub Name);

impl ItemVerb {
    /// Put it in its slot.
    pub const EQUIP: Self = Self("equip");
    /// Take it out of its slot.
    pub const UNEQUIP: Self = Self("unequip");

    /// The command that does it to the item with this [id](ItemView::id).
    pub fn command(self, id: &str, aim: Aim) -> Command {
        Command::new(&format!("{self} {id} {aim}"))
    }
}

impl fmt::Display for ItemVerb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// Where an inspected item is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Whereabouts {
    /// The player has it.
    Carried,
    /// It lies on the floor. Its verbs are those of a player who stands on it.
    Lying,
    /// In a shop or a list, so that it has no verbs.
    Elsewhere,
}

/// What is there to say of this item? Answers must not depend on what is
/// [fleeting](Register::add_fleeting), nor on its kind if its view is `unknown`.
pub struct ItemInspection {
    /// The item, or the first of a stack.
    pub item: Item,
    /// Where it is.
    pub whereabouts: Whereabouts,
    /// What it does, in phrases without full stops, from which the summary is made.
    pub phrases: Vec<Text>,
    /// Whether the player could do something with it by standing on it.
    pub usable: bool,
    /// Whether exploring should go to it for that.
    pub tempting: bool,
    /// What has been said so far.
    pub view: ItemView,
}

impl ItemInspection {
    /// Adds to the phrases.
    pub const PHRASES: i32 = 0;
    /// Makes the summary of them.
    pub const SUMMARY: i32 = 100;
    /// Adds the verb that it is made for, such as `drink`.
    pub const USE: i32 = 200;
    /// Adds `equip` or `unequip`.
    pub const WEAR: i32 = 300;
    /// Adds verbs such as `take` and `throw`.
    pub const HANDLE: i32 = 400;
    /// Adds verbs such as `identify`.
    pub const STUDY: i32 = 500;
    /// Adds verbs such as `drop`.
    pub const DISCARD: i32 = 600;
}

/// An item that is neither carried nor lying, as the player knows it.
pub fn item(world: &World, item: &Item) -> ItemView {
    inspect(world, item.clone(), Whereabouts::Elsewhere, item.is_known(world)).view
}

/// The same as it really is.
pub fn revealed_item(world: &World, item: &Item) -> ItemView {
    inspect(world, item.clone(), Whereabouts::Elsewhere, true).view
}

pub(crate) fn inspect(
    world: &World,
    item: Item,
    whereabouts: Whereabouts,
    known: bool,
) -> ItemInspection {
    let kind = &world.table()[item.kind];
    let (id, look) = match known {
        true => (item.in_its_lot(item.kind.as_str()), &*kind.look),
        false => (item.id(world), item.observed(world)),
    };
    let ability = kind.ability.filter(|_| known);
    let (description, profile) =
        ability.map(|id| Casting::new(world, world.player(), id).profiled(world)).unzip();
    let mut phrases = if known { combat::explain(world, &kind.parts, &[]) } else { Vec::new() };
    phrases.extend(description);
    let details = world.resource::<Registry>().item_details.iter();
    let view = ItemView {
        id: id.into(),
        look: look.clone(),
        qualifier: Text::default(),
        summary: Text::default(),
        slot: kind.slot.map(|slot| Text::from(&world.table()[slot].name)),
        count: 1,
        equipped: item.equipped,
        keepsake: kind.keepsake,
        uses: item.uses_left(world).filter(|_| known && !item.particulars.unstudied),
        refusal: None,
        qualities: if known { qualities(world, &kind.parts) } else { Qualities::default() },
        profile,
        sort: Text::default(),
        unknown: !known,
        verbs: Vec::new(),
        unusable: None,
        stuck: None,
        harmful: false,
        details: Bag(details.filter_map(|detail| detail(world, &item, known)).collect()),
    };
    ask(world, ItemInspection { item, whereabouts, phrases, usable: false, tempting: false, view })
}

fn sum_up(_: &World, ItemInspection { phrases, view, .. }: &mut ItemInspection) {
    let uses = view.uses.filter(|&uses| uses > 1).map(|uses| text!("item-uses", uses = uses));
    view.summary = Text::phrases(phrases.iter().map(Text::capitalized).chain(uses));
}

fn offer_to_wear(_: &World, ItemInspection { whereabouts, view, .. }: &mut ItemInspection) {
    if *whereabouts == Whereabouts::Carried && view.slot.is_some() {
        view.verbs.push(if view.equipped { ItemVerb::UNEQUIP } else { ItemVerb::EQUIP });
    }
}
