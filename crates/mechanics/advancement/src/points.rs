//! Points for defeated enemies, and the player's grade.

use combat::{Death, Sheets};
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Worth>();
    app.add_section::<Grade>().save_resource::<Progress>("progress").add_stage(200, award);
}

/// A rank. They follow each other in the order in which they are written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grade {
    /// Its name and colour.
    pub look: Look,
}

impl Definition for Grade {
    const SECTION: &'static str = "grades";
    const NOUN: &'static str = "grade";
}

/// The player's grade and point counters.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// None while it is the first.
    pub grade: Option<Id<Grade>>,
    /// Points to spend.
    pub points: u32,
    /// Points toward the next grade.
    pub earned: u32,
    /// Points from enemies in the whole run.
    pub total_earned: u32,
    /// Points spent in the whole run.
    pub spent: u32,
}

impl Progress {
    /// The player's grade.
    pub fn grade(world: &World) -> Option<Id<Grade>> {
        let first = || world.table::<Grade>().iter().next().map(|(id, _)| id);
        world.resource::<Self>().grade.or_else(first)
    }
}

/// The points for defeating a unit.
#[derive(Deserialize)]
#[serde(transparent)]
struct Worth(Amount);

impl Part for Worth {
    const NAME: &'static str = "worth";
}

/// The points that defeating a unit gives.
pub fn worth(world: &World, unit: Entity) -> u32 {
    world.sheet(unit).part::<Worth>().map_or(0, |worth| worth.0.unsigned())
}

fn award(world: &mut World, death: &mut Death) {
    let points = if death.by_players_side { worth(world, death.victim) } else { 0 };
    let Progress { points: held, earned, total_earned, .. } =
        &mut *world.resource_mut::<Progress>();
    for counter in [held, earned, total_earned] {
        *counter = counter.saturating_add(points);
    }
    death.points += points;
}
