//! Items, the pack that holds them, and hunger.

use abilities::Profile;
use combat::Qualities;
use engine::Look;
use serde::{Deserialize, Serialize};
use text::Text;

/// A carried item, or a stack of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ItemView {
    /// The id by which commands name it.
    pub id: String,
    /// Its observed name, description and icon.
    pub look: Look,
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
    /// The player's guess at it, which its name shows too.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub note: Text,
    /// The commands that fit it, the most natural first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub verbs: Vec<ItemVerb>,
    /// Why it cannot be read, drunk or zapped now, however it is aimed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unusable: Option<Text>,
    /// Why it will not come off.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stuck: Option<Text>,
    /// Whether it is known to do its user no good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub harmful: bool,
    /// The turns of food that eating it gives.
    #[serde(default, skip_serializing_if = "is_default")]
    pub feeds: i32,
    /// The percentage that it adds to the food used, while it is equipped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub appetite: i32,
    /// What throwing it does.
    #[serde(default, skip_serializing_if = "Text::is_empty")]
    pub thrown: Text,
    /// The cursed damage of that throw.
    #[serde(default, skip_serializing_if = "is_default")]
    pub thrown_damage: i32,
    /// What one adds to the score at victory.
    #[serde(default, skip_serializing_if = "is_default")]
    pub value: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A command that names an item. See [`Command::item`](crate::Command::item).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ItemVerb {
    /// Eat food.
    Eat,
    /// Drink an elixir.
    Drink,
    /// Read a talisman.
    Read,
    /// Point a staff in a direction.
    Zap,
    /// Put it in its slot.
    Equip,
    /// Take it out of its slot.
    Unequip,
    /// Throw it at a tile, or in a direction.
    Throw,
    /// Spend Insight to learn what it is.
    Identify,
    /// Write a guess on it. See [`Command::note`](crate::Command::note).
    Note,
    /// Put the whole stack down.
    Drop,
    /// Pick it up from underfoot.
    Take,
    /// Eat it underfoot, as one who carries nothing.
    Devour,
}

impl ItemVerb {
    /// The first word of its command.
    pub fn word(self) -> &'static str {
        match self {
            Self::Eat => "eat",
            Self::Drink => "drink",
            Self::Read => "read",
            Self::Zap => "zap",
            Self::Equip => "equip",
            Self::Unequip => "unequip",
            Self::Throw => "throw",
            Self::Identify => "identify",
            Self::Note => "note",
            Self::Drop => "drop",
            Self::Take => "take",
            Self::Devour => "devour",
        }
    }
}

/// The limits of the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PackView {
    /// How many kinds it holds.
    pub slots: u32,
    /// How many it has. Keys and keepsakes do not count.
    pub used: u32,
    /// How far the player can throw.
    pub range: i32,
}

/// How well fed the player is. Food is counted in turns at an ordinary appetite.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HungerView {
    /// The food that is left. At 0 the player starves.
    pub food: i32,
    /// The most that the player can hold.
    pub most: i32,
    /// The percentage of a turn's food that each turn uses.
    pub appetite: i32,
    /// The food at which each step of hunger begins, the mildest first.
    pub steps: Vec<i32>,
    /// The id of the status of the step that has been reached.
    pub status: Option<String>,
    /// The food that each exorcism gives; 0 for a character who carries food instead.
    pub per_curse: i32,
    /// How many times as fast energy returns while no enemy is aware.
    pub calm: i32,
}

impl HungerView {
    /// The turns until the player starves at the present appetite, to within a turn.
    pub fn turns_left(&self) -> i32 {
        let appetite = self.appetite.max(1);
        self.food.saturating_mul(100).saturating_add(appetite - 1) / appetite
    }

    /// Whether the player has reached the last step before death.
    pub fn is_dire(&self) -> bool {
        self.steps.last().is_some_and(|&worst| self.food <= worst)
    }
}

/// One kind of item that is disguised in every run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Discovery {
    /// The item as it is once known.
    pub item: ItemView,
    /// Its look in this run; none until the player has learned it.
    pub disguise: Option<Look>,
}
