//! What a mechanic adds to the records of a run: the archive, the report and a simulation's counts.

use engine::Report;
use engine::prelude::*;

use crate::Observation;

/// A mechanic's part in the records. Add it with [`add_records`].
pub trait Records: Sync {
    /// Gives what the archive should enter after a command, besides the units, abilities and items
    /// in the observation. Giving one of those again changes its group and its summary.
    fn sightings(&self, _: &World, _: &Observation, _: &Report, _: &mut Vec<Sighting>) {}

    /// Gives what the archive could hold besides the creatures, abilities and items of the content.
    fn archive_contents(&self, _: &World, _: &mut Vec<Sighting>) {}

    /// What an event adds to the archive's entry of its subject.
    fn archive_count(&self, _: &Event) -> Option<SubjectCount> {
        None
    }

    /// The character's figures in a run's report. They take the place of the tower's stats.
    fn figures(&self, _: &Observation) -> Option<Text> {
        None
    }

    /// A line under the map in a run's report.
    fn map_caption(&self, _: &Observation) -> Option<Text> {
        None
    }

    /// The groups of uses that it adds to a simulation's report, each with its label.
    fn use_groups(&self) -> Vec<(UseGroup, Text)> {
        Vec::new()
    }

    /// The use that a simulation counts for an event.
    fn use_in(&self, _: &Event) -> Option<Use> {
        None
    }

    /// What the player could have used, so that a simulation lists it even if it never was.
    fn repertoire(&self, _: &Observation) -> Vec<Use> {
        Vec::new()
    }

    /// The points to spend that an event gave, which do not count as earned.
    fn points_given(&self, _: &Event) -> i64 {
        0
    }
}

/// The [`Records`] that the plugins of a ruleset have added.
#[derive(Resource, Clone, Default)]
pub struct AllRecords(pub Vec<&'static dyn Records>);

/// Gives a mechanic its part in the records.
pub fn add_records(app: &mut App, records: &'static dyn Records) {
    app.world_mut().get_resource_or_init::<AllRecords>().0.push(records);
}

/// A part of the archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ArchiveCategory {
    /// Enemies and summons.
    Creature,
    /// The player's and the enemies'.
    Ability,
    /// Whatever was carried, or seen lying or on sale.
    Item,
}

/// Something that the player has come across, for the archive.
pub struct Sighting {
    /// Where it belongs.
    pub category: ArchiveCategory,
    /// The stable name of a group that sets it apart from the rest of its category.
    pub group: Option<&'static str>,
    /// Its name, lore and pictures.
    pub look: Look,
    /// What it is or does. An empty one leaves the entry's as it was.
    pub summary: Text,
}

impl Sighting {
    /// One in no group.
    pub fn new(category: ArchiveCategory, look: &Look, summary: &Text) -> Self {
        Self { category, group: None, look: look.clone(), summary: summary.clone() }
    }

    /// The same in a group.
    pub fn in_group(self, group: &'static str) -> Self {
        Self { group: Some(group), ..self }
    }
}

/// What the archive can count of an event's subject.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SubjectCount {
    /// The player came by one.
    Gained,
    /// The event's actor used it, which counts if that is the player.
    Used,
}

/// A sort of thing that the player can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UseGroup {
    /// Its place among the groups, the lowest first.
    pub order: i32,
    /// Its field in `uses` of `simulate --json`.
    pub id: &'static str,
}

impl UseGroup {
    /// The character's own abilities.
    pub const ABILITY: Self = Self { order: 0, id: "ability" };
    /// Items, and the abilities that they give.
    pub const TOOL: Self = Self { order: 200, id: "tool" };
}

/// Some uses of one thing.
pub struct Use {
    /// Its sort.
    pub group: UseGroup,
    /// Its field within the group's JSON.
    pub id: String,
    /// What the report calls it.
    pub name: Text,
    /// How many there were.
    pub times: u64,
}

impl Use {
    /// One use.
    pub fn once(group: UseGroup, id: &str, name: Text) -> Self {
        Self { group, id: id.into(), name, times: 1 }
    }

    /// One use of an event's subject.
    pub fn of_subject(group: UseGroup, event: &Event) -> Option<Self> {
        event.subject.as_ref().map(|it| Self::once(group, it.id, it.name.clone()))
    }
}
