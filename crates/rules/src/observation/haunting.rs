//! Territories, announced attacks and scenes.

use combat::Qualities;
use engine::{Look, Pos};
use serde::{Deserialize, Serialize};
use text::Text;

use crate::Command;

/// The place that a floor is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TerritoryView {
    /// Its id.
    pub id: String,
    /// Its name and lore.
    pub look: Look,
}

/// An attack that is about to land on some tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct OmenView {
    /// The id of its ability or hazard.
    pub id: String,
    /// Its name, picture and colour.
    pub look: Look,
    /// The explored tiles that it will cover.
    pub tiles: Vec<Pos>,
    /// The actions that the player has before it lands.
    pub turns: u32,
    /// What it would deal to the player, before any defence.
    pub damage: i32,
}

/// A scene that waits for a choice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SceneView {
    /// Its id.
    pub id: String,
    /// Its title, text and picture.
    pub look: Look,
    /// The last is taken if the player does anything else that takes a turn.
    pub choices: Vec<ChoiceView>,
}

/// One way through a scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ChoiceView {
    /// Its words.
    pub text: Text,
    /// What it costs and gives, computed from its numbers.
    pub summary: Text,
    /// Why it cannot be taken.
    pub refusal: Option<Text>,
    /// Takes it.
    pub command: Command,
    /// The change in health.
    #[serde(default)]
    pub health: i32,
    /// The change in energy.
    #[serde(default)]
    pub energy: i32,
    /// The change in points.
    #[serde(default)]
    pub points: i32,
    /// What the player gains or loses for good.
    #[serde(default, skip_serializing_if = "Qualities::is_empty")]
    pub qualities: Qualities,
    /// How many enemies it brings.
    #[serde(default)]
    pub enemies: i32,
}
