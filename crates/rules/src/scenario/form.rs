//! A scenario as it is written.

use std::collections::BTreeMap;

use abilities::Ability;
use combat::{Creature, Status};
use content::{Number, Spanned};
use engine::Seed;
use engine::prelude::*;
use items::ItemKind;

use super::character::PlayerForm;

pub(super) type Positive = Number<1, 1_000_000>;

#[derive(Deserialize)]
#[serde(rename = "Scenario", deny_unknown_fields)]
pub(super) struct Form {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub seed: WrittenSeed,
    #[serde(default)]
    pub floor: Spanned<Count>,
    #[serde(default)]
    pub territory: Spanned<String>,
    pub map: Spanned<Vec<Spanned<String>>>,
    /// Terrain that has no glyph of its own.
    #[serde(default)]
    pub legend: BTreeMap<char, Id<dungeon::Terrain>>,
    #[serde(default)]
    pub player: Spanned<PlayerForm>,
    #[serde(default)]
    pub units: BTreeMap<char, Spanned<UnitForm>>,
    /// Units without letters, for when those run out or are not wanted.
    #[serde(default)]
    pub others: Vec<Spanned<UnitForm>>,
    #[serde(default)]
    pub drops: Vec<Spanned<DropForm>>,
    #[serde(default)]
    pub dark: Vec<Spanned<DarkForm>>,
    #[serde(default)]
    pub secrets: Vec<Spanned<SecretForm>>,
    #[serde(default)]
    pub signs: Vec<Spanned<SignForm>>,
    #[serde(default)]
    pub steps: Vec<Spanned<String>>,
}

#[derive(Deserialize)]
#[serde(from = "NumberOrText")]
pub(super) struct WrittenSeed(pub Seed);

#[derive(Deserialize)]
#[serde(untagged, expecting = "a seed is a whole number below 2^64, or text in quotes")]
enum NumberOrText {
    Number(u64),
    Text(String),
}

impl From<NumberOrText> for WrittenSeed {
    fn from(written: NumberOrText) -> Self {
        match written {
            NumberOrText::Number(number) => Self(Seed(number)),
            NumberOrText::Text(text) => Self(Seed::from_text(&text)),
        }
    }
}

impl Default for WrittenSeed {
    fn default() -> Self {
        Self(crate::Setup::default().seed)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct UnitForm {
    pub kind: Id<Creature>,
    #[serde(default)]
    pub hp: Option<Positive>,
    #[serde(default)]
    pub ce: Option<Amount>,
    #[serde(default)]
    pub statuses: BTreeMap<Id<Status>, Amount>,
    #[serde(default)]
    pub host_of: Option<Id<Creature>>,
    #[serde(default)]
    pub inert: bool,
    #[serde(default)]
    pub power: Option<Number<1, 100>>,
    #[serde(default)]
    pub knows: Vec<Id<Ability>>,
    #[serde(default)]
    pub on: Option<char>,
    #[serde(default)]
    pub at: Option<(i32, i32)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DropForm {
    pub item: Id<ItemKind>,
    pub at: (i32, i32),
}

/// A rectangle, by two opposite corners.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DarkForm {
    pub from: (i32, i32),
    pub to: (i32, i32),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SecretForm {
    pub is: Id<dungeon::Terrain>,
    pub at: (i32, i32),
    /// The other tiles that change when it is found.
    #[serde(default)]
    pub behind: Vec<HiddenTileForm>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HiddenTileForm {
    pub is: Id<dungeon::Terrain>,
    pub at: (i32, i32),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SignForm {
    /// Text, since a ruleset may have no signs to look it up in.
    pub sign: String,
    pub at: (i32, i32),
}
