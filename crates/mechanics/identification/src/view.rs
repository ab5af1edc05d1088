//! What the player knows and guesses of disguised items.

use engine::Command;
use engine::prelude::*;
use items::{Item, ItemKind};
use loot::Find;
use views::{
    AddViews, ItemDetail, ItemInspection, ItemVerb, ItemView, View, Whereabouts, list_view,
};

use crate::{can_identify, note_on, was_disguised_as};

/// Spend Insight to learn what an item is.
pub const IDENTIFY: ItemVerb = ItemVerb("identify");
/// Write a guess on an item. See [`Guess::write`].
pub const NOTE: ItemVerb = ItemVerb("note");

pub(crate) fn plugin(app: &mut App) {
    app.add_item_detail::<Guess>().add_answer(ItemInspection::STUDY, offer_to_study);
}

/// The player's guess at an unknown item, which its name shows too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guess(pub Text);

impl Guess {
    /// The command that writes one; an empty one rubs it out.
    pub fn write(item: &str, guess: &str) -> Command {
        Command::new(&format!("{NOTE} {item} {guess}"))
    }
}

impl ItemDetail for Guess {
    const NAME: &'static str = "note";

    fn observe(world: &World, item: &Item, known: bool) -> Option<Self> {
        note_on(world, item.kind).filter(|_| !known).map(|note| Self(note.into()))
    }
}

/// One kind of item that is disguised in every run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Discovery {
    /// The item as it is once known.
    pub item: ItemView,
    /// What tells it from the others of its sort, such as "Far Step".
    #[serde(default)]
    pub short_name: Text,
    /// Its look in this run; none until the player has learned it.
    pub disguise: Option<Look>,
}

list_view! {
    /// Every kind of item that is disguised in each run, in the order of the content. It is too large
    /// for every observation: ask the game for it.
    Discoveries(Discovery)
}

impl View for Discoveries {
    const NAME: &'static str = "discoveries";

    fn observe(world: &World) -> Option<Self> {
        Self::of(world.table::<ItemKind>().iter().filter_map(|(kind, entry)| {
            let (item, look) = (Item::new(kind), was_disguised_as(world, kind)?);
            let disguise = item.is_known(world).then(|| look.clone());
            let given = entry.parts.get::<Find>().map(|find| &find.short_name);
            let short_name = given.filter(|it| !it.is_empty()).unwrap_or(&entry.look.name).clone();
            Some(Discovery { item: views::revealed_item(world, &item), short_name, disguise })
        }))
    }
}

fn offer_to_study(world: &World, ItemInspection { whereabouts, view, .. }: &mut ItemInspection) {
    if view.unknown && *whereabouts != Whereabouts::Elsewhere {
        view.verbs.extend((can_identify(world) > 0).then_some(IDENTIFY));
        view.verbs.push(NOTE);
    }
}
