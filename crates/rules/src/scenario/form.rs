//! A scenario as it is written.

use std::collections::BTreeMap;

use abilities::Ability;
use combat::{Creature, Status};
use content::{Extended, Extensible, Spanned};
use engine::Seed;
use engine::prelude::*;
use items::ItemKind;
use scenarios::{Positive, Record};

use super::character::PlayerForm;

#[derive(Deserialize)]
#[serde(rename = "Scenario", deny_unknown_fields)]
pub(super) struct Form {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub seed: WrittenSeed,
    #[serde(default)]
    pub floor: Spanned<Count>,
    pub map: Spanned<Vec<Spanned<String>>>,
    /// Terrain that has no glyph of its own.
    #[serde(default)]
    pub legend: BTreeMap<char, Id<dungeon::Terrain>>,
    #[serde(default)]
    pub player: Spanned<Extended<PlayerForm>>,
    #[serde(default)]
    pub units: BTreeMap<char, Spanned<Extended<UnitForm>>>,
    /// Units without letters, for when those run out or are not wanted.
    #[serde(default)]
    pub others: Vec<Spanned<Extended<UnitForm>>>,
    #[serde(default)]
    pub drops: Vec<Spanned<DropForm>>,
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

impl Extensible for Form {
    const NOUN: &'static str = Record::Scenario.noun();
}

impl Extensible for PlayerForm {
    const NOUN: &'static str = Record::Player.noun();
}

impl Extensible for UnitForm {
    const NOUN: &'static str = Record::Unit.noun();
}
