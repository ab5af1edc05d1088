//! Balance by simulation: the bot plays many runs, and a report says what came of them.
//!
//! A [`Plan`] says how one run is played, and a [`Simulation`] plays many on several threads. Each
//! run is boiled down to a [`Summary`], which is added to the totals in the order of the seeds and
//! then forgotten. So the results do not depend on the threads, nor the memory on the runs.

mod baseline;
mod bosses;
mod builds;
mod career;
mod comparison;
mod invariants;
mod plan;
mod pool;
mod report;
mod simulation;
pub mod statistics;
mod summary;
mod totals;
mod tracking;
mod trial;

pub use baseline::Baseline;
pub use career::{Chapter, Student};
pub use invariants::{check_state, check_step};
pub use plan::{Character, Entry, Plan, Schooling, Series};
pub use report::{Report, printable};
pub use simulation::{Before, Findings, Recordings, Simulation};
pub use summary::{Fate, Summary};

static TEXT: rules::TextFile =
    rules::TextFile::new("simulation", include_str!("../../../../assets/text/en/simulation.ftl"));
