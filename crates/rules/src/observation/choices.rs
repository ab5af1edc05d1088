//! What the player can buy, learn, swear and set.

use abilities::Profile;
use combat::Qualities;
use engine::Look;
use serde::{Deserialize, Serialize};
use text::Text;

use crate::{Command, ItemView};

/// Something that points buy: a ware, an upgrade or a lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    /// The id of the item, upgrade or ability.
    pub id: String,
    /// Its name, description and icon.
    pub look: Look,
    /// What it does, computed from its numbers.
    pub summary: Text,
    /// Its price now.
    pub price: u32,
    /// Such as "7 left", "Grade 2" or "Learned". It may be empty.
    pub note: Text,
    /// Why it cannot be bought now.
    pub refusal: Option<Text>,
    /// Buys it.
    pub command: Command,
    /// What an upgrade gives, or a ware while it is equipped.
    #[serde(default, skip_serializing_if = "Qualities::is_empty")]
    pub qualities: Qualities,
    /// What a lesson's ability does, or a tool.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub profile: Option<Profile>,
    /// For a ware, the name of the slot that it goes in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slot: Option<Text>,
    /// For a ware, all that the player knows of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub item: Option<ItemView>,
}

/// How the player's technique is set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Customization {
    /// Output, in percent.
    pub output: i32,
    /// The Outputs on offer, in percent.
    pub outputs: Vec<i32>,
    /// Whether Expanded Area is on.
    pub area: bool,
    /// What Expanded Area does.
    pub area_summary: Text,
    /// The percentage to which Expanded Area raises a cost.
    #[serde(default)]
    pub area_cost: i32,
    /// The tiles that it adds to a radius, and to each side of a line.
    #[serde(default)]
    pub area_widens: i32,
    /// Whether Totality is on; none for a character who has nothing to fuse.
    pub totality: Option<bool>,
    /// Why none of it can be changed.
    pub refusal: Option<Text>,
}

/// A binding vow.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct VowView {
    /// Its id.
    pub id: String,
    /// Its name, description and icon.
    pub look: Look,
    /// Its terms, computed from their numbers.
    pub summary: Text,
    /// Whether it is in force.
    pub active: bool,
    /// Whether [`Self::command`] takes a turn.
    pub takes_turn: bool,
    /// Why [`Self::command`] would be refused.
    pub refusal: Option<Text>,
    /// Takes it, or ends it.
    pub command: Command,
    /// What it gives the player.
    #[serde(default, skip_serializing_if = "Qualities::is_empty")]
    pub qualities: Qualities,
    /// What it gives the enemies in sight, if it lasts until they are dead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub witnesses_gain: Option<Qualities>,
}
