//! Units and how they hurt each other: stats, statuses, energy, strikes, hits and deaths.
//!
//! Other mechanics take part through [`SheetBuilder`] (what a unit is made of), [`Blow`] and [`Strike`]
//! (how hard it strikes), [`Accuracy`] (whether it lands), [`Hit`] (what stops the damage) and [`Death`].

mod accuracy;
mod ailments;
mod bulk;
mod cause;
mod creature;
mod death;
mod explain;
pub mod happenings;
mod hit;
mod immunity;
mod ledger;
mod movement;
mod odds;
mod qualities;
mod reinforcement;
mod sheet;
mod shield;
mod sources;
mod spirit;
mod stats;
mod status;
mod strike;
mod vitals;

pub use accuracy::{Accuracy, hit_chance};
pub use bulk::{has_room, room_for};
pub use cause::cause_text;
pub use creature::{Allegiance, Creature, Faction, Kind, Spawned, hostile, spawn};
pub use death::{Death, Gone, Left, is_alive, withdraw};
use engine::prelude::*;
pub use explain::{Explained, add_explained, explain, note_qualities};
pub use hit::{Delivery, Hit, afterwards, apart, settle};
pub use immunity::{ImmunityCheck, can_hurt};
pub use ledger::{
    Entry, Ledger, OwnDoses, ThreatOwner, ThreatOwners, own_health, own_max_health, spare,
};
pub use movement::{Bumped, Heading, SafeTile, Walk, step, walk};
pub use odds::{Odds, OddsOf, RolledBlow};
pub use qualities::{Qualities, Quality};
pub use reinforcement::{CombatRules, Reinforcement, reinforcement_price};
pub use sheet::{Layer, Sheet, SheetBuilder, Sheets, has_tag, refresh, tags_of};
pub use shield::{is_shield, shield, shield_status};
pub use sources::{StatSources, strike_terms};
pub use spirit::Spirit;
pub use stats::{Bonuses, ExtraStats, Stat, Stats, add_bonus, add_stat};
pub use status::{
    Affliction, Counts, Status, StatusLimit, Statuses, can_gain, end_status, give_status,
    set_status, status_amount, take_status,
};
pub use strike::{Blow, Strike, blow, factor_label, melee};
pub use vitals::{
    Energy, Wounds, afford, energy, gain_energy, heal, heal_quietly, health, pay, pay_health,
    price, set_health, spend, spend_on,
};

static TEXT: TextFile =
    TextFile::new("combat", include_str!("../../../../assets/text/en/combat.ftl"));

static MESSAGES: TextFile = TextFile::new(
    "messages/combat",
    include_str!("../../../../assets/text/en/messages/combat.ftl"),
);

/// Units, stats, statuses, energy, strikes and deaths.
#[content::documented]
pub fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((
        creature::plugin,
        bulk::plugin,
        stats::plugin,
        sheet::plugin,
        vitals::plugin,
        status::plugin,
        ailments::plugin,
        hit::plugin,
        accuracy::plugin,
        reinforcement::plugin,
        spirit::plugin,
        death::plugin,
        cause::plugin,
        movement::plugin,
        shield::plugin,
    ));
}
