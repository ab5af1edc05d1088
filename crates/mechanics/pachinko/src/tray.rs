//! What the player carries from machine to machine: balls and prizes.

use std::collections::BTreeMap;

use content::Number;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Prize>().save_resource::<Tray>("pachinko_tray");
}

/// What pachinko balls are exchanged for.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prize {
    /// Its name and icon.
    pub look: Look,
    /// The balls that it costs.
    pub balls: Number<1, 1_000_000>,
    /// The points to spend that it gives.
    pub points: Amount,
}

impl Definition for Prize {
    const SECTION: &'static str = "prizes";
    const NOUN: &'static str = "prize";
}

/// The player's balls and prizes. A ruleset without pachinko has no tray.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tray {
    /// The balls in hand.
    pub balls: u32,
    /// How many of each prize the run has collected.
    pub prizes: BTreeMap<Id<Prize>, u32>,
}
