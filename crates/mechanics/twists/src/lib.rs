//! Twists: changes to a whole run's rules, in one vocabulary.
//!
//! A step of difficulty, a mutation and a gem are each an entry with a [`Twist`] for each rank.
//! `in_force` keeps those that a run has, and `effects` makes them felt.

mod effects;
mod in_force;
mod records;
mod scenario;
mod twist;
mod view;

pub use effects::Scaling;
use engine::prelude::*;
pub use in_force::{Twisting, Twists, add_twists, key, put_in_force, take_out_of_force};
pub use twist::Twist;
pub use view::{TwistView, TwistsInForce};

static TEXT: TextFile =
    TextFile::new("twists", include_str!("../../../../assets/text/en/twists.ftl"));

/// Lets other mechanics change a whole run's rules from their tables.
pub const MECHANIC: Mechanic = Mechanic::new("twists", plugin).needing(&["lands"]);

/// Changes to a whole run's rules, which the School's tables are written in.
#[content::documented]
fn plugin(app: &mut App) {
    views::add_records(app, &records::TwistRecords);
    app.save_resource::<engine::Withheld>("withheld");
    app.add_plugins((in_force::plugin, effects::plugin, scenario::plugin, view::plugin));
}
