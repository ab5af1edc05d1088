//! The commands on items that features add.

use rules::{Aim, ItemVerb, ItemView, Observation, Text};

use crate::{Additions, Run};

/// How the window offers one command on items.
#[derive(Clone)]
pub struct ItemUse {
    /// The command.
    pub verb: ItemVerb,
    /// What its button says.
    pub name: Text,
    /// The title of its picker.
    pub question: Text,
    /// What is said when no item fits it.
    pub lacking: Text,
    /// What bears on the choice, under the picker's title.
    pub remark: Text,
    /// How it is aimed.
    pub aim: ItemAim,
    /// Whether an item belongs on the hotbar for the sake of this command.
    pub on_hotbar: fn(&ItemView) -> bool,
    /// The order of the picker, the lowest first.
    pub rank: fn(&ItemView) -> u32,
    /// Why an aimed command would be refused, however it is aimed.
    pub refusal: fn(&ItemView) -> Option<Text>,
    /// What it would do with an item, where the item's own summary does not say.
    pub effect: fn(&ItemView) -> Option<Text>,
}

/// How a command on an item is aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemAim {
    /// It is not.
    None,
    /// In a direction.
    Line,
    /// At any tile in sight.
    Tile,
}

impl ItemUse {
    /// One that is not aimed, and has no place on the hotbar.
    pub fn new(verb: ItemVerb, name: Text) -> Self {
        Self {
            verb,
            question: name.clone(),
            lacking: Text::default(),
            remark: Text::default(),
            name,
            aim: ItemAim::None,
            on_hotbar: |_| false,
            rank: |_| 0,
            refusal: |_| None,
            effect: |_| None,
        }
    }

    /// What a feature has said of a command. One that none knows goes by its own word.
    pub fn of(additions: &Additions, verb: ItemVerb) -> Self {
        let known = additions.all::<Self>().iter().find(|it| it.verb == verb);
        known.cloned().unwrap_or_else(|| Self::new(verb, Text::verbatim(verb.0).capitalized()))
    }

    /// The items that its picker lists, in order.
    pub fn choices<'a>(&self, seen: &'a Observation) -> Vec<&'a ItemView> {
        let mut items = fitting(seen, self.verb);
        items.sort_by_key(|item| (self.rank)(item));
        items
    }

    /// Why it would be refused for an item.
    pub fn refusal_for(&self, run: &Run, item: &ItemView) -> Option<String> {
        match self.aim {
            ItemAim::Line | ItemAim::Tile if !run.is_recorded() => {
                (self.refusal)(item).map(Into::into)
            }
            _ => run.quote(&self.verb.command(&item.id, Aim::None)).err(),
        }
    }
}

/// The items that a command fits, each kind once: those carried, and then those underfoot.
pub fn fitting(seen: &Observation, verb: ItemVerb) -> Vec<&ItemView> {
    let here = seen.things.iter().filter(|thing| thing.pos == seen.player.unit.pos);
    let at_hand = seen.player.items.iter().chain(here.filter_map(|thing| thing.item.as_ref()));
    let mut items: Vec<&ItemView> = Vec::new();
    for item in at_hand.filter(|item| item.verbs.contains(&verb)) {
        if items.iter().all(|it| it.id != item.id) {
            items.push(item);
        }
    }
    items
}
