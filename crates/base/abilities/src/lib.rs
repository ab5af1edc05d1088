//! An ability is a cost, a way of aiming and a list of effects. The player and every enemy use the
//! same definitions, and other mechanics add effects with [`add_effect`].

mod ability;
mod aiming;
mod area_effect;
mod casting;
mod damage;
mod effect;
mod follow_up;
mod lasting;
mod profile;
mod support;
mod upkeep;

pub use ability::{Ability, known_abilities, learn, learned_abilities};
pub use aiming::{Aiming, Area, Foes, Target, blast, enemy_targets};
pub use area_effect::{AreaEffect, AreaPreview};
pub use casting::{Casting, Shaping, SummaryBuilder};
pub use effect::{Effect, Summary, add_effect};
use engine::prelude::*;
pub use follow_up::{note_strike, strike_each};
pub use lasting::{Began, Ended, Ending, Suppressed, active_abilities, end, is_active, sustaining};
pub use profile::{Profile, Shape};
pub use upkeep::{Charge, UpkeepCharges, can_sustain, upkeep_of};

static TEXT: TextFile =
    TextFile::new("abilities", include_str!("../../../../assets/text/en/abilities.ftl"));

static MESSAGES: TextFile = TextFile::new(
    "messages/abilities",
    include_str!("../../../../assets/text/en/messages/abilities.ftl"),
);

/// Cost, aim, effects and upkeep, for the player and enemies alike.
#[content::documented]
pub fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((
        ability::plugin,
        casting::plugin,
        damage::plugin,
        lasting::plugin,
        support::plugin,
        upkeep::plugin,
    ));
}
