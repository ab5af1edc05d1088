//! CursedRL with no window. What this crate exports is the project's Rust API.
//!
//! ```
//! use cursedrl_rules::{Command, Game, Rules, Setup};
//!
//! let mut game = Game::new(&Rules::classic()?, &Setup::default())?;
//! game.play(&Command::wait())?;
//! assert_eq!(game.observe().turn, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod catalog;
mod game;
mod observation;
mod observe;
mod ruleset;
mod scenario;
mod setup;

pub use catalog::{BirthChoice, Catalog, ClanChoice, ItemChoice};
pub use content::{Problem, Problems, Source};
pub use engine::{
    Aim, Checksum, Colour, Command, Direction, Event, Look, Message, Outcome, Party, Pos, Quote,
    Refusal, Report, Seed, Side, Span, Subject, Tone, UnitId,
};
pub use game::{Game, Snapshot};
pub use observation::{
    AbilityView, AimKind, Fact, ItemView, MapView, Observation, PlayerView, ProgressView,
    ReinforcementView, StatusView, StrikeView, TerrainView, ThingView, UnitView,
};
pub use ruleset::{Rules, Ruleset};
pub use scenario::Scenario;
pub use setup::Setup;
