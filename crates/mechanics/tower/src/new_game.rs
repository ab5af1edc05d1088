//! What a new character can be.

use clans::Clan;
use combat::Creature;
use engine::prelude::*;
use items::ItemKind;

/// The catalog starts a run with each.
const MOST_CLANS: usize = 64;

/// What New Game offers.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewGameRules {
    /// The given name of a character who types none.
    pub default_name: String,
    /// The most characters in a name.
    pub name_limit: Count,
    /// The clan of a run that names none.
    pub default_clan: Id<Creature>,
    /// The items of which a character takes one.
    pub starting_items: Vec<Id<ItemKind>>,
    /// The one taken by a character who chooses none.
    pub default_item: Id<ItemKind>,
}

impl NewGameRules {
    pub(crate) fn naming(&self) -> dungeon::Naming {
        dungeon::Naming {
            default: self.default_name.clone(),
            limit: self.name_limit.get() as usize,
        }
    }
}

impl Settings for NewGameRules {
    const SECTION: &'static str = "new_game";

    fn check(&self, content: &Content) -> Result<(), Text> {
        let Self { default_clan, default_item, .. } = self;
        let clans = clan_ids(content);
        if !clans.contains(default_clan) {
            Err(text!("default-clan-is-none", default_clan = default_clan.as_str()))
        } else if clans.len() > MOST_CLANS {
            Err(text!("too-many-clans", count = clans.len(), limit = MOST_CLANS))
        } else if !self.starting_items.contains(default_item) {
            Err(text!("default-item-not-offered", default_item = default_item.as_str()))
        } else if self.naming().name("").is_err() {
            Err(text!("bad-default-name"))
        } else {
            Ok(())
        }
    }
}

/// The kinds of creature that are playable clans.
pub fn clan_ids(content: &Content) -> Vec<Id<Creature>> {
    let creatures = content.table::<Creature>().iter();
    creatures.filter(|(_, kind)| kind.parts.get::<Clan>().is_some()).map(|(id, _)| id).collect()
}
