//! What the player may know, as plain data. Screens and bots read nothing else.
//!
//! Recordings store these views under their field names, so a new field needs `#[serde(default)]`.

mod choices;
mod floor;
mod haunting;
mod pack;
mod player;
mod unit;

pub use choices::{Customization, Offer, VowView};
use engine::{Outcome, Pos, Seed, Side};
pub use floor::{DomainView, GateView, MapView, TellView, TerrainView, ThingView};
pub use haunting::{ChoiceView, OmenView, SceneView, TerritoryView};
pub use pack::{Discovery, HungerView, ItemVerb, ItemView, PackView};
pub use player::{
    AbilityView, AimKind, AmountChoice, BlackFlashView, PlayerView, ProgressView,
    ReinforcementView, StrikeView,
};
use serde::{Deserialize, Serialize};
use text::Text;
pub use unit::{Fact, Stance, StatusView, UnitView};

/// Everything that the player knows at one moment of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Observation {
    /// The run's seed.
    pub seed: Seed,
    /// Completed turns, from 0.
    pub turn: u64,
    /// The current floor, from 1.
    pub floor: u32,
    /// How many floors the tower has.
    pub floors: u32,
    /// Whether the run goes on.
    pub outcome: Outcome,
    /// What ended the run, such as "Ronin's Katana Slash".
    pub cause: Option<Text>,
    /// Whether a debug command was used, or the content reloaded.
    pub unranked: bool,
    /// The player's character.
    pub player: PlayerView,
    /// The living units in sight, oldest first, without the player.
    pub units: Vec<UnitView>,
    /// Corpses and items that the player has seen on this floor, bottom first.
    pub things: Vec<ThingView>,
    /// The terrain that the player knows.
    pub map: MapView,
    /// The pachinko balls that the player holds.
    pub balls: u32,
    /// The pachinko machine that the player stands on. It is not serialised.
    #[serde(skip)]
    pub machine: Option<crate::MachineView>,
    /// The domains of which the player sees any part.
    pub domains: Vec<DomainView>,
    /// This floor's gate, if it has one.
    pub gate: Option<GateView>,
    /// What is for sale, while the player stands on a shop.
    pub shop: Option<Vec<Offer>>,
    /// The territory that this floor is.
    #[serde(default)]
    pub territory: Option<TerritoryView>,
    /// The announced attacks of which the player sees any part.
    #[serde(default)]
    pub omens: Vec<OmenView>,
    /// The scene that waits for a choice.
    #[serde(default)]
    pub scene: Option<SceneView>,
}

impl Observation {
    /// The player or the visible unit that stands on a tile, or covers it.
    pub fn unit_at(&self, pos: Pos) -> Option<&UnitView> {
        std::iter::once(&self.player.unit)
            .chain(&self.units)
            .find(|unit| unit.tiles().contains(&pos))
    }

    /// The enemies in sight, oldest first.
    pub fn enemies(&self) -> impl Iterator<Item = &UnitView> {
        self.units.iter().filter(|unit| unit.side == Side::Enemy)
    }
}
