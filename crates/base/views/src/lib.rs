//! What the player may know, as plain data. Screens and bots read nothing else.
//!
//! An [`Observation`] has what every game has. A mechanic adds the rest through [`AddViews`]: a
//! [`View`] of the run, a [`UnitDetail`] or an [`ItemDetail`], and a [`Prompter`].
//!
//! Recordings store all of it under its field names, so a new field needs `#[serde(default)]`.

mod ability;
mod alert;
mod bag;
mod cache;
mod item;
mod json;
mod lab_state;
mod list;
mod map;
mod observation;
mod offer;
mod player;
mod prompt;
mod records;
mod registry;
mod stacks;
mod things;
mod unit;
mod view;

pub use ability::{AbilityView, AimKind, AmountChoice};
pub use alert::{Alert, Errand, Hazard, HazardKind, Trigger};
use engine::prelude::*;
pub use item::{ItemInspection, ItemVerb, ItemView, Whereabouts, item, revealed_item};
pub use json::{Json, Record, rows};
pub use lab_state::unit_json;
pub use list::List;
pub use map::{MapView, TerrainInspection, TerrainView, Unlit};
pub use observation::{Observation, Perceived, Sight, observe, observe_afresh};
pub use offer::{Offer, refusal};
pub use player::{Mending, PlayerView, Regeneration, ReinforcementView, StrikeView};
pub use prompt::{Prompt, PromptOption, Prompter};
pub use records::{
    AllRecords, ArchiveCategory, Records, Sighting, SubjectCount, Use, UseGroup, add_records,
};
pub use registry::{AddViews, Readers, view_if_added};
pub use stacks::ItemCheck;
pub use things::{ThingView, Things};
pub use unit::{
    Awareness, Fact, Stance, StatusView, UnitInspection, UnitView, abilities_of, qualities,
    qualities_of,
};
pub use view::{ItemDetail, Owner, UnitDetail, View};

static TEXT: TextFile =
    TextFile::new("views", include_str!("../../../../assets/text/en/views.ftl"));

/// Lets a run be observed.
#[content::documented]
pub fn plugin(app: &mut App) {
    app.add_plugins((registry::plugin, cache::plugin, item::plugin, things::plugin, unit::plugin));
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
