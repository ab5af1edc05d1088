//! The School, which the player comes back to between runs.
//!
//! A run only counts: `earning` and `tallies` give it [`Counts`], which a [`Career`] adds up. All that
//! is open follows from those and from the tables, by [`Need`]s, so nothing can be given twice. Each
//! system is a [`Department`] with a place on the grounds, and [`School`] is what a program asks.

pub mod career;
mod counts;
mod department;
mod desk;
mod earning;
mod goals;
mod levels;
mod materials;
mod need;
mod outfit;
mod page;
mod places;
pub mod story;
mod tallies;
pub mod tree;
mod visit;

pub use career::Career;
pub use counts::Counts;
pub use department::{Department, Unlock, add_department};
pub use desk::{Calendar, Homecoming, Overview, PlaceCard, School, Standing};
pub use earning::{Earning, Felled, Hardness, Quarry, earn, earnings, is_victorious};
use engine::prelude::*;
pub use materials::{FORGE, Material, Price, price_words};
pub use need::{Need, Needs};
pub use outfit::{Outfit, bare};
pub use page::{Action, Card, Page, Shelf};
pub use places::{Place, is_open};
pub use tallies::{Tally, hear, tally_of};
pub use visit::Visit;

static TEXT: TextFile =
    TextFile::new("school", include_str!("../../../../assets/text/en/school.ftl"));

/// Adds the School with its levels, and has runs count what they earn.
pub const MECHANIC: Mechanic = Mechanic::new("school", plugin).needing(&["twists"]);

/// The School: its grounds and levels, and the counts that a run brings back to it.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_section::<Material>().add_section::<Place>();
    app.add_plugins((earning::plugin, tallies::plugin, levels::plugin, outfit::plugin));
}
