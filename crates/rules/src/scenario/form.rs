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

#[content::documented]
#[derive(Deserialize)]
#[serde(rename = "Scenario", deny_unknown_fields)]
pub(super) struct Form {
    /// What a failed test calls it.
    #[serde(default)]
    pub name: String,
    /// The seed of its chance, and of the floors beyond its stairs; 1 if left out.
    #[serde(default)]
    pub seed: WrittenSeed,
    /// The floor that it is on.
    #[serde(default)]
    pub floor: Spanned<Count>,
    /// Rows of equal length: terrain glyphs, one `@` for the player, and a lower-case letter for
    /// each unit.
    pub map: Spanned<Vec<Spanned<String>>>,
    /// Terrain for characters of the map, by id. It comes before glyphs, which several kinds may
    /// share.
    #[serde(default)]
    pub legend: BTreeMap<char, Id<dungeon::Terrain>>,
    /// The character. What is left out is as a new one has it.
    #[serde(default)]
    pub player: Spanned<Extended<PlayerForm>>,
    /// The unit for each letter on the map. They act in the order of their letters.
    #[serde(default)]
    pub units: BTreeMap<char, Spanned<Extended<UnitForm>>>,
    /// Units without letters, which act after those that have one.
    #[serde(default)]
    pub others: Vec<Spanned<Extended<UnitForm>>>,
    /// The items on the floor.
    #[serde(default)]
    pub drops: Vec<Spanned<DropForm>>,
    /// For a test: each is `COMMAND [* TIMES] [=> EXPECTATION…]`.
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

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct UnitForm {
    /// What it is.
    pub kind: Id<Creature>,
    /// Health; full if left out. Above the maximum, it raises that.
    #[serde(default)]
    pub hp: Option<Positive>,
    /// Cursed energy, likewise.
    #[serde(default)]
    pub ce: Option<Amount>,
    /// Each status, with its turns or stacks.
    #[serde(default)]
    pub statuses: BTreeMap<Id<Status>, Amount>,
    /// Makes it the Host of this kind of spirit.
    #[serde(default)]
    pub host_of: Option<Id<Creature>>,
    /// Whether it never acts and pays no upkeep. It still defends and regains energy.
    #[serde(default)]
    pub inert: bool,
    /// The abilities that it has learned. A boss has these in place of those left to chance.
    #[serde(default)]
    pub knows: Vec<Id<Ability>>,
    /// For `units`: the glyph of the terrain under it; `.` if left out.
    #[serde(default)]
    pub on: Option<char>,
    /// For `others`: its tile, as `(X, Y)`, which it must have.
    #[serde(default)]
    pub at: Option<(i32, i32)>,
}

#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DropForm {
    /// What it is.
    pub item: Id<ItemKind>,
    /// Its tile, as `(X, Y)`.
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
