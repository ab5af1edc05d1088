//! The four point counters.

use std::hash::BuildHasher;

use combat::{Death, Sheets};
use engine::prelude::*;
use rustc_hash::FxBuildHasher;

use crate::Grade;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Worth>().save_resource::<Progress>("progress").add_stage(Death::POINTS, award);
    app.add_fleeting::<Progress>().add_lasting_part(what_is_on_sale);
}

/// Offers depend on the points only during an advancement, and most points come from fights.
fn what_is_on_sale(world: &World) -> u64 {
    let &Progress { grade, advancing, points, .. } = world.resource();
    FxBuildHasher.hash_one((grade.map(|id| id.as_str()), advancing.then_some(points)))
}

/// The player's grade and point counters.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// None while it is the first.
    pub grade: Option<Id<Grade>>,
    /// Whether an advancement has been earned and not finished.
    pub advancing: bool,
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
    /// Adds points to spend, which also count toward the next grade.
    pub fn grant(&mut self, points: u32) {
        self.points = self.points.saturating_add(points);
        self.earned = self.earned.saturating_add(points);
    }
}

/// Refuses unless the player has this many points.
pub fn afford_points(world: &World, price: u32) -> Result<(), Refusal> {
    match world.resource::<Progress>().points {
        have if have >= price => Ok(()),
        have => Err(text!("needs-points", cost = price, have = have).into()),
    }
}

/// Takes points that the player is known to have.
pub fn spend_points(world: &mut World, price: u32) {
    let mut progress = world.resource_mut::<Progress>();
    progress.points = progress.points.saturating_sub(price);
    progress.spent = progress.spent.saturating_add(price);
}

/// The points for defeating it.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Worth(Amount);

impl Part for Worth {
    const NAME: &'static str = "worth";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature, Holder::Status, Holder::Other];
}

/// How many points is this unit worth? It begins as its `worth` part.
pub struct Bounty(pub Entity, pub u32);

impl Bounty {
    /// Points are added.
    pub const BONUS: i32 = 0;
    /// The total is divided.
    pub const SHARE: i32 = 970;
    /// A unit that is worth nothing loses its points.
    pub const CANCEL: i32 = 980;
}

/// The points that defeating a unit gives.
pub fn worth(world: &World, unit: Entity) -> u32 {
    let listed = world.sheet(unit).part::<Worth>().map_or(0, |worth| worth.0.unsigned());
    ask(world, Bounty(unit, listed)).1
}

fn award(world: &mut World, death: &mut Death) {
    let points = if death.by_players_side { worth(world, death.victim) } else { 0 };
    let mut progress = world.resource_mut::<Progress>();
    progress.grant(points);
    progress.total_earned = progress.total_earned.saturating_add(points);
    death.points += points;
}
