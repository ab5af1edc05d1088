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

mod archive;
pub mod career;
mod catalog;
mod debug;
mod fingerprint;
mod forecast;
mod game;
#[doc(hidden)]
pub mod inside;
mod layering;
mod migration;
pub mod plugin;
mod records;
mod ruleset;
mod scenario;

pub use abilities::{Profile, Shape};
pub use advancement::{BirthTraits, Lessons, ProgressView, Upgrades};
pub use bosses::{BossPower, GateView};
pub use catalog::{BirthChoice, Catalog, ClanChoice, ItemChoice};
pub use challenges::{DescentView, Difficulty, Sortie, StartingRule};
pub use clans::{BlackFlashView, CustomizationView, Marks};
pub use combat::{Odds, Qualities, RolledBlow, StatSources, Stats, cause_text};
pub use content::{ArtRequest, Manifest, Problem, Problems, Prose, Renamed, Source, encoding};
pub use debug::{Spawnable, SpawnableKind};
pub use drafts::{BoonView, DraftView, Perks, Relics, StyleView};
pub use engine::{
    Aim, Checksum, Colour, Command, Direction, Event, EventKind, EventList, Exits, Grid, LabTool,
    Look, Mechanic, Message, MessageList, NumberFlag, Outcome, Party, Pos, Quote, Refusal, Report,
    Search, Seed, Setup, Side, Span, Subject, Term, Tone, UnitId, Visit, can_step,
};
pub use feats::{FeatView, Feats};
pub use forecast::{
    Effort, Figures, Finisher, Forecast, ForecastHit, Foresight, Kill, Prospect, Rehearsal, Round,
    Standing, Threat,
};
pub use game::{Game, Snapshot};
pub use lands::LandView;
pub use ruleset::{Rules, Ruleset};
pub use scenario::Scenario;
pub use text::{Language, Text, TextFile, label, text};
pub use triggers::{Counter, Counters};
pub use twists::{TwistView, TwistsInForce};
pub use views::{
    AbilityView, AimKind, Alert, AmountChoice, ArchiveCategory, Errand, Fact, Hazard, HazardKind,
    ItemVerb, ItemView, Json, List, MapView, Observation, Offer, PlayerView, Prompt, PromptOption,
    Records, ReinforcementView, Sighting, Stance, StatusView, StrikeView, SubjectCount,
    TerrainView, ThingView, Trigger, UnitView, Use, UseGroup, View, unit_json,
};

static TEXT: TextFile = TextFile::new("rules", include_str!("../../../assets/text/en/rules.ftl"));
