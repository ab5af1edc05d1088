//! The Weeping Passenger. She is heard and glimpsed, leads the player to the line where the trains
//! do not stop, and rages once one has passed. Her ticket lays her to rest; a beating only sends
//! her further down the tower, until the last.

mod grief;
mod lure;
mod rails;
mod reprieve;
mod rest;
mod returning;
mod station;
mod tells;

use combat::{Creature, Faction, Stats};
use dungeon::Terrain;
use engine::prelude::*;
use items::ItemKind;
use scenes::Scene;
use telegraphs::{Hazard, Sign};

/// Adds her, the station, and its trains.
pub const MECHANIC: Mechanic =
    Mechanic::new("passenger", plugin).needing(&["advancement", "scenes", "territories"]);

fn plugin(app: &mut App) {
    app.add_settings::<PassengerRules>().add_plugins((
        grief::plugin,
        rails::plugin,
        reprieve::plugin,
        rest::plugin,
        returning::plugin,
        station::plugin,
        tells::plugin,
    ));
}

/// The numbers and props of her story.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PassengerRules {
    kind: Id<Creature>,
    raging: Rage,
    heard_every: Count,
    close_within: Count,
    glimpsed_every: Count,
    glimpsed_within: Reach,
    glimpsed_for: Count,
    reflection: Id<Sign>,
    tears: Id<Sign>,
    board: Id<Terrain>,
    speaks_within: Count,
    leads_within: Count,
    seen_off_within: Count,
    patience: Count,
    train: Id<Hazard>,
    warning: content::Number<1, 8>,
    ticket: Id<ItemKind>,
    blown: Reach,
    scene: Id<Scene>,
    asks_every: Count,
    keepsake: Id<ItemKind>,
    defeats: content::Number<1, 10>,
    floors_between: Count,
    returns_after: Count,
    reproach: Count,
    each_defeat: Stats,
}

/// What she becomes.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rage {
    look: std::sync::Arc<Look>,
    faction: Id<Faction>,
    parts: Parts,
}

impl Settings for PassengerRules {
    const SECTION: &'static str = "passenger";
}
