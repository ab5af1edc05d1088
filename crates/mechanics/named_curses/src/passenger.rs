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

static MESSAGES: TextFile = TextFile::new(
    "messages/passenger",
    include_str!("../../../../assets/text/en/messages/passenger.ftl"),
);

/// The Weeping Passenger, her station and its trains.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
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

/// The story of the Weeping Passenger.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PassengerRules {
    /// The creature that sits in a `Station` and returns later. It needs the part `grieves`.
    kind: Id<Creature>,
    /// What she becomes.
    raging: Rage,
    /// The turns between two sounds of her crying, while she is out of sight, and between two of
    /// her calls.
    heard_every: Count,
    /// Crying from within this distance is said to be close.
    close_within: Count,
    /// The turns between two reflections.
    glimpsed_every: Count,
    /// How near the player a reflection shows.
    glimpsed_within: Reach,
    /// The turns for which it stays.
    glimpsed_for: Count,
    /// The sign that shows in water, and in terrain that `mirrors`.
    reflection: Id<Sign>,
    /// The sign that she leaves as she walks.
    tears: Id<Sign>,
    /// The terrain that says where the through line is when it is stepped on.
    board: Id<Terrain>,
    /// How near the player must come for her to speak.
    speaks_within: Count,
    /// How far ahead of the player she walks before she waits.
    leads_within: Count,
    /// How near her the player must stand, at the track, for her to call the train.
    seen_off_within: Count,
    /// The turns after which she calls the train though the player has not come, or stops asking
    /// for her ticket.
    patience: Count,
    /// The hazard that she calls.
    train: Id<Hazard>,
    /// The actions that the player gets before a train passes.
    warning: content::Number<1, 8>,
    /// The item that the first train tears from her.
    ticket: Id<ItemKind>,
    /// How far down the track it lands, at most.
    blown: Reach,
    /// What opens when the player stands beside her with it.
    scene: Id<Scene>,
    /// The turns before that opens again.
    asks_every: Count,
    /// What she leaves when she is beaten for good.
    keepsake: Id<ItemKind>,
    /// How often she must be beaten if she is not laid to rest.
    defeats: content::Number<1, 10>,
    /// The floors that she skips before she returns.
    floors_between: Count,
    /// The turns that the player spends on a floor before she comes to it.
    returns_after: Count,
    /// The turns from finding a player who has no ticket to her rage.
    reproach: Count,
    /// Stats that she returns with for each time that she was beaten.
    each_defeat: Stats,
}

/// What she becomes.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rage {
    /// Her name and pictures from then on.
    look: std::sync::Arc<Look>,
    /// Whom she then fights for.
    faction: Id<Faction>,
    /// What she gains, such as her `behaviour`.
    parts: Parts,
}

impl Settings for PassengerRules {
    const SECTION: &'static str = "passenger";
}
