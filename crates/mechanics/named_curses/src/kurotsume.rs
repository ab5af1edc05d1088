//! Kurotsume. On a wall it is nobody's enemy and nothing reaches it, so it stops no walk and draws
//! no chase. It comes down only to pounce, and a pounce that misses leaves it on the ground.

mod backstreets;
mod following;
mod lurking;
mod pouncing;
mod preying;
mod stalking;
mod traces;

use abilities::Ability;
use combat::{Affliction, Creature, Faction, Status};
use content::Number;
use engine::prelude::*;
use telegraphs::Sign;

/// Adds it, the backstreets, and what its claw does.
pub const MECHANIC: Mechanic = Mechanic::new("kurotsume", plugin).needing(&["territories"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/kurotsume",
    include_str!("../../../../assets/text/en/messages/kurotsume.ftl"),
);

/// Kurotsume, and the alleys, tunnels and rooftops.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_settings::<StalkerRules>().add_plugins((
        backstreets::plugin,
        following::plugin,
        pouncing::plugin,
        preying::plugin,
        stalking::plugin,
    ));
}

/// How Kurotsume hunts.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StalkerRules {
    /// The creature that roosts in `Backstreets` and follows the player. It needs the tactic
    /// `Stalk`, and a faction that fights nobody.
    kind: Id<Creature>,
    /// Its faction while it is off its wall.
    hostile: Id<Faction>,
    /// The status that it has while it is on a wall. With `lurks`, it stops no exploring or
    /// resting.
    clings: Id<Status>,
    /// The sign that it leaves on walls.
    marks: Id<Sign>,
    /// How many of them its floor begins with.
    old_marks: Number<0, 100>,
    /// It leaves no mark within this distance of another.
    marks_apart: Reach,
    /// The turns from one try at a fresh mark to the next.
    scratches_every: Count,
    /// The steps that it takes from one wall tile to the next in a turn.
    speed: Number<1, 4>,
    /// The steps that it likes to keep from the player.
    keeps: Reach,
    /// It climbs away if it is seen from this near.
    shies_within: Reach,
    /// The steps beyond `keeps` after which, stuck and unseen, it goes over the walls to catch up.
    lags: Count,
    /// The turns between two sounds of it, while it is out of sight.
    heard_every: Count,
    /// The turns from one time that it lets itself be seen to the next.
    shows_every: Count,
    /// For how many of those turns it stays in sight.
    shows_for: Count,
    /// The share of health under which the player is prey.
    #[serde(deserialize_with = "engine::share")]
    hurt_below: Fraction,
    /// With an enemy in sight this near, the player is prey.
    busy_within: Reach,
    /// The turns on one tile after which the player is prey.
    still_for: Count,
    /// The ability that it announces, on the player's tile and those around it that are beside a
    /// wall.
    pounce: Id<Ability>,
    /// How far it can pounce.
    reach: Reach,
    /// The actions that the player gets before it lands.
    warning: Number<1, 4>,
    /// When it only watches.
    bides: Bides,
    /// What it suffers when it misses and lands beside a wall.
    falls_by_wall: Affliction,
    /// What it suffers when it lands anywhere else.
    falls_in_open: Affliction,
    /// The ability that it uses as it gets up, and when its way is barred.
    parting_blow: Id<Ability>,
    /// The share of health under which it no longer climbs.
    #[serde(deserialize_with = "engine::share")]
    cornered_below: Fraction,
    /// The turns that it takes to follow the player to a floor. It waits while a boss or a named
    /// curse is there.
    follows_after: Count,
}

/// The status under which it only watches, and its turns.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bides {
    /// The status that counts those turns.
    status: Id<Status>,
    /// The turns after its floor is first entered.
    at_first: Count,
    /// The turns after it has followed the player to a floor.
    on_arrival: Count,
    /// The turns after a pounce that found the player.
    after_hit: Count,
    /// The turns after it has got back to a wall.
    after_miss: Count,
}

impl Settings for StalkerRules {
    const SECTION: &'static str = "kurotsume";
}
