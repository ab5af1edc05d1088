//! The archive's entries: all that the player has met, each under the id of its look.

use std::collections::BTreeMap;

use rules::{ArchiveCategory, Look, Rules, Text};
use serde::{Deserialize, Serialize};

/// Something that is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Count {
    /// The runs in which it appeared.
    Runs,
    /// Creatures seen.
    Met,
    /// Enemies seen to die.
    Slain,
    /// Runs that it ended.
    KilledYou,
    /// Items picked up or bought.
    Gained,
    /// Times that the player used it.
    Used,
    /// The damage that the player's side dealt to it, or with it.
    DamageDealt,
    /// The damage that the player took from it.
    DamageTaken,
}

/// A creature, ability or item that the player has met.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ArchiveEntry {
    /// Where it belongs.
    #[serde(rename = "shelf")]
    pub category: ArchiveCategory,
    /// The [id of its look](rules::Prose::look_id). It is empty if no content has that look.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// Its name, lore and pictures. The words are those last seen if no content has its id.
    pub look: Look,
    /// What it is or does, as last seen.
    pub summary: Text,
    /// The player's tally, without the counts that are 0.
    pub counts: BTreeMap<Count, u64>,
    /// The [group](rules::Sighting::group) that sets it apart from the rest of its category.
    #[serde(rename = "haunting", default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
}

/// The id under which some rules list a look.
pub(crate) fn look_id<'a>(rules: &'a Rules, category: ArchiveCategory, look: &Look) -> &'a str {
    let prose = rules.content().prose();
    prose.look_id(section(category), &look.art, &look.name).unwrap_or_default()
}

fn section(category: ArchiveCategory) -> &'static str {
    match category {
        ArchiveCategory::Creature => "creatures",
        ArchiveCategory::Ability => "abilities",
        ArchiveCategory::Item => "items",
    }
}

/// What an entry is stored under. A look that the rules put together is known by its picture.
pub(crate) fn key(category: ArchiveCategory, id: &str, look: &Look) -> String {
    format!("{}:{}", section(category), if id.is_empty() { &look.art } else { id })
}

impl ArchiveEntry {
    /// Adds the counts of earlier runs.
    pub(crate) fn add(&mut self, earlier: &Self) {
        for (&count, &amount) in &earlier.counts {
            let total = self.counts.entry(count).or_default();
            *total = total.saturating_add(amount);
        }
    }

    /// Takes its name and lore from some rules, and says whether they have its look. Earlier
    /// versions stored no id, so this also migrates an entry whose picture and name they have.
    pub(crate) fn reword(&mut self, rules: &Rules) -> bool {
        if self.id.is_empty() {
            self.id = look_id(rules, self.category, &self.look).into();
        }
        let field = |name| rules.content().prose().get(&format!("{}/{name}", self.id)).cloned();
        let (Some(name), description) = (field("name"), field("description")) else { return false };
        (self.look.name, self.look.description) = (name, description.unwrap_or_default());
        true
    }

    fn is_same_as(&self, other: &Self) -> bool {
        self.category == other.category
            && match self.id.is_empty() || other.id.is_empty() {
                true => self.look.art == other.look.art && self.look.name == other.look.name,
                false => self.id == other.id,
            }
    }
}

/// Stored entries as they are shown: in the words of the first rules that have each, one for each
/// thing, by category and then by name.
pub(crate) fn shown(mut entries: Vec<ArchiveEntry>, rules: &[Rules]) -> Vec<ArchiveEntry> {
    entries.iter_mut().for_each(|entry| _ = rules.iter().any(|rules| entry.reword(rules)));
    entries.sort_by_cached_key(|it| {
        (it.category, it.look.name.to_string(), it.look.art.clone(), it.id.clone())
    });
    entries.dedup_by(|other, kept| {
        let same = other.is_same_as(kept);
        if same {
            kept.add(other);
        }
        same
    });
    entries
}
