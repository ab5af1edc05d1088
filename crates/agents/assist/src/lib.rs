//! Exploring, travelling, running and resting: many ordinary commands for one wish.
//!
//! Everything here is decided from the [`Observation`](rules::Observation) and the
//! [`Report`](rules::Report), so it cannot use what the player has not seen.
//!
//! ```
//! use cursedrl_assist::{Activity, Plan, Upkeep};
//! use rules::{Game, Rules, Setup};
//!
//! let mut game = Game::new(&Rules::classic()?, &Setup::default())?;
//! let mut activity = Activity::begin(Plan::Explore, Upkeep::Keep, &game.observe())?;
//! let stop = loop {
//!     let report = game.play(activity.command())?;
//!     if let Err(stop) = activity.advance(&game.observe(), &report) {
//!         break stop;
//!     }
//! };
//! println!("{stop}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod activity;
mod click;
mod destinations;
mod exploring;
pub mod navigation;
mod peril;
mod plan;
mod resting;
mod running;
mod stop;
mod upkeep;
mod walking;
mod watch;

pub use activity::Activity;
pub use click::Click;
pub use destinations::{Destination, destinations};
pub use plan::Plan;
pub use stop::Stop;
pub use upkeep::{Drain, Upkeep};
pub use walking::route;
pub use watch::{Watch, ready};

static TEXT: rules::TextFile =
    rules::TextFile::new("assist", include_str!("../../../../assets/text/en/assist.ftl"));
