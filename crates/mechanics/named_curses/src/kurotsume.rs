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

fn plugin(app: &mut App) {
    app.add_settings::<StalkerRules>().add_plugins((
        backstreets::plugin,
        following::plugin,
        pouncing::plugin,
        preying::plugin,
        stalking::plugin,
    ));
}

/// The numbers and props of its hunt.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StalkerRules {
    kind: Id<Creature>,
    hostile: Id<Faction>,
    clings: Id<Status>,
    marks: Id<Sign>,
    old_marks: Number<0, 100>,
    marks_apart: Reach,
    scratches_every: Count,
    speed: Number<1, 4>,
    keeps: Reach,
    shies_within: Reach,
    lags: Count,
    heard_every: Count,
    shows_every: Count,
    shows_for: Count,
    hurt_below: Fraction,
    busy_within: Reach,
    still_for: Count,
    pounce: Id<Ability>,
    reach: Reach,
    warning: Number<1, 4>,
    bides: Bides,
    falls_by_wall: Affliction,
    falls_in_open: Affliction,
    parting_blow: Id<Ability>,
    cornered_below: Fraction,
    follows_after: Count,
}

/// The status under which it only watches, and its turns.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Bides {
    status: Id<Status>,
    at_first: Count,
    on_arrival: Count,
    after_hit: Count,
    after_miss: Count,
}

impl Settings for StalkerRules {
    const SECTION: &'static str = "kurotsume";
}
