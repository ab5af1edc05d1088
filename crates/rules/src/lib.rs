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
mod command;
mod debug;
mod forecast;
mod game;
#[doc(hidden)]
pub mod inside;
mod machine;
mod observation;
mod observe;
pub mod plugin;
mod ruleset;
mod scenario;
mod setup;

pub use abilities::{Profile, Shape};
pub use catalog::{BirthChoice, Catalog, ClanChoice, ItemChoice};
pub use combat::{Qualities, Stats};
pub use command::Command;
pub use content::{ArtRequest, Problem, Problems, Source, encoding};
pub use debug::{Spawnable, SpawnableKind};
pub use engine::{
    Aim, Checksum, Colour, Direction, Event, EventList, Look, Mechanic, Message, MessageList,
    Outcome, Party, Pos, Quote, Refusal, Report, Seed, Side, Span, Subject, Term, Tone, UnitId,
};
pub use forecast::{Effort, Finisher, Forecast, ForecastHit, Kill, Prospect, Round, Threat};
pub use game::{Game, Snapshot};
pub use machine::{MachineView, PrizeView};
pub use observation::{
    AbilityView, AimKind, AmountChoice, BlackFlashView, ChoiceView, Customization, Discovery,
    DomainView, Fact, GateView, HungerView, ItemVerb, ItemView, MapView, Observation, Offer,
    OmenView, PackView, PlayerView, ProgressView, ReinforcementView, SceneView, Stance, StatusView,
    StrikeView, TellView, TerrainView, TerritoryView, ThingView, UnitView, VowView,
};
pub use pachinko::{Board, Flight, Peg, Waypoint};
pub use ruleset::{Rules, Ruleset};
pub use scenario::Scenario;
pub use setup::Setup;
pub use text::{Language, Text, TextFile, text};
