//! An ability is a cost, a way of aiming and a list of effects. The player and every enemy use the
//! same definitions, and other mechanics add effects with [`add_effect`].

mod ability;
mod aiming;
mod allowance;
mod area_effect;
mod casting;
mod composing;
mod condition;
mod damage;
mod doses;
mod effect;
mod facts;
mod follow_up;
mod lasting;
mod measure;
mod modifier;
mod moving;
mod occasion;
mod pattern;
mod price;
mod profile;
mod quantity;
mod spawning;
mod strikes;
mod support;
mod upkeep;
mod who;

pub use ability::{Ability, known_abilities, learn, learned_abilities};
pub use aiming::{Aiming, Area, Foes, Target, blast, enemy_targets};
pub use allowance::Allowance;
pub use area_effect::{AreaEffect, AreaPreview};
pub use casting::{Casting, Performed, Shaping, SummaryBuilder};
pub use condition::{Condition, Topic, add_condition, all_hold, phrase_all};
pub use effect::{Effect, Gist, Summary, add_effect, apply_all, explain_all};
use engine::prelude::*;
pub use facts::Facts;
pub use follow_up::{note_strike, strike_each};
pub use lasting::{Began, Ended, Ending, Suppressed, active_abilities, end, is_active, sustaining};
pub use measure::Measure;
pub use moving::shove;
pub use occasion::{Context, Occasion, Voice};
pub use pattern::Pattern;
pub use profile::{Profile, Shape};
pub use quantity::Quantity;
pub use spawning::Summoned;
pub use upkeep::{Charge, UpkeepCharges, can_sustain, upkeep_of};
pub use who::Who;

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
        strikes::plugin,
        lasting::plugin,
        support::plugin,
        upkeep::plugin,
        doses::plugin,
        moving::plugin,
        spawning::plugin,
        composing::plugin,
        condition::plugin,
        modifier::plugin,
        allowance::plugin,
    ));
}
