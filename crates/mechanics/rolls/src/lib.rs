//! Blows, armour class and saving throws, decided by dice.

mod attack;
mod effects;
mod notation;
pub mod odds;
mod prowess;
mod saves;
mod view;

use engine::prelude::*;

pub use attack::{attack, blows, chance_to_hit, land};
pub use effects::{Effects, affected, apply_to, explain};
pub use notation::Roll;
pub use prowess::{AddsTo, ArmourClass, Fighter, Prowess, Wielded, known_prowess, prowess};
pub use saves::{Save, save_chance, saves};
pub use view::{Arms, Matchup, Protection, ProwessView};

static TEXT: TextFile =
    TextFile::new("rolls", include_str!("../../../../assets/text/en/rolls.ftl"));

static MESSAGES: TextFile =
    TextFile::new("messages/rolls", include_str!("../../../../assets/text/en/messages/rolls.ftl"));

/// Has dice decide each blow.
pub const MECHANIC: Mechanic = Mechanic::new("rolls", plugin);

/// The sides of the die that decides a blow or a saving throw.
const DIE: i32 = 20;

/// Rolls to hit, armour class, damage dice and saving throws.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES).add_settings::<RollRules>();
    app.add_plugins((
        prowess::plugin,
        attack::plugin,
        saves::plugin,
        effects::plugin,
        view::plugin,
    ));
}

/// What a roll of twenty sides must reach.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RollRules {
    /// A blow hits if the roll and its bonus reach this, less the attacker's level and the target's armour class.
    to_hit: Amount,
    /// The bonus against a target that is `defenceless`.
    on_the_defenceless: Amount,
    /// A saving throw succeeds if the roll reaches this, less half the level.
    save: Amount,
    /// How much more it must reach against magic.
    against_magic: Amount,
    /// The armour rating that the player is shown is this less the armour class.
    pub rating_from: Amount,
}

impl Settings for RollRules {
    const SECTION: &'static str = "rolls";
}

/// The chance in percent that the die shows at least this.
fn at_least(needed: i32) -> i32 {
    (DIE + 1 - needed).clamp(0, DIE) * 100 / DIE
}
