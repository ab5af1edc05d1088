//! What the player knows of bosses and their gates.

use engine::prelude::*;
use views::{AddViews, UnitDetail, View};

use crate::{Gate, boss_power};

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<GateView>().add_unit_detail::<BossPower>();
}

/// Does something besides its keys keep this floor's gate shut?
pub struct Guarded(pub bool);

/// The way on from a boss's floor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GateView {
    /// Such as "Gate of Despair".
    pub name: Text,
    /// The keys still to be taken before it and the stairs open.
    pub keys_missing: u32,
    /// Whether something besides its keys keeps it shut.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_guarded: bool,
}

impl View for GateView {
    const NAME: &'static str = "gate";
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let gate = Gate::here(world)?;
        Some(Self {
            name: Gate::name(world),
            keys_missing: gate.keys_missing,
            is_guarded: ask(world, Guarded(false)).0,
        })
    }
}

/// A boss's Power. Other units have none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BossPower(pub u32);

impl UnitDetail for BossPower {
    const NAME: &'static str = "boss_power";

    fn observe(world: &World, unit: Entity) -> Option<Self> {
        boss_power(world, unit).map(Self)
    }
}
