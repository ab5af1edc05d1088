//! What the player can buy, learn, swear and set.

use engine::Look;
use serde::{Deserialize, Serialize};

use crate::Command;

/// Something that points buy: a ware, an upgrade or a lesson.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Offer {
    /// The id of the item, upgrade or ability.
    pub id: String,
    /// Its name, description and icon.
    pub look: Look,
    /// What it does, computed from its numbers.
    pub summary: String,
    /// Its price now.
    pub price: u32,
    /// Such as "7 left", "Grade 2" or "Learned". It may be empty.
    pub note: String,
    /// Why it cannot be bought now.
    pub refusal: Option<String>,
    /// Buys it.
    pub command: Command,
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
    pub area_summary: String,
    /// Whether Totality is on; none for a character who has nothing to fuse.
    pub totality: Option<bool>,
    /// Why none of it can be changed.
    pub refusal: Option<String>,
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
    pub summary: String,
    /// Whether it is in force.
    pub active: bool,
    /// Whether [`Self::command`] takes a turn.
    pub takes_turn: bool,
    /// Why [`Self::command`] would be refused.
    pub refusal: Option<String>,
    /// Takes it, or ends it.
    pub command: Command,
}
