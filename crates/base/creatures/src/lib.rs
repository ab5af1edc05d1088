//! The tower's inhabitants: where they start, how they choose what to do, whom they possess, and
//! what they leave behind.

mod acting;
mod awareness;
mod behaviour;
mod company;
mod corpse;
mod footing;
mod intent;
mod master;
mod moods;
mod possession;
mod rank;
mod spawning;
mod tactics;
mod walking;

pub use acting::{Actor, add_driver};
pub use awareness::{Alerted, is_aware, is_provoked, notice_range, provoke, provoke_for};
pub use behaviour::{Behaviour, Inert, Tactic, add_tactic};
pub use company::{Band, Cloned, band_of};
pub use corpse::corpses;
use engine::prelude::*;
pub use footing::{is_roomy, is_safe, safe_steps};
pub use intent::{AttackersOf, Busy, is_busy};
pub use master::{MasterOf, master_of};
pub use moods::{Heedless, Stealth, Urges, add_moods, stealth};
pub use possession::{Host, make_host, possessor};
pub use rank::{Rank, RankOf, is_elite, is_ordinary};
pub use spawning::{Label, Spawn, safe_starts};
pub use tactics::{knows, try_ability};
pub use walking::{Steering, approach};

static TEXT: TextFile =
    TextFile::new("creatures", include_str!("../../../../assets/text/en/creatures.ftl"));

static MESSAGES: TextFile = TextFile::new(
    "messages/creatures",
    include_str!("../../../../assets/text/en/messages/creatures.ftl"),
);

/// The spawn table, behaviour, possession and corpses.
#[content::documented]
pub fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((
        acting::plugin,
        awareness::plugin,
        behaviour::plugin,
        corpse::plugin,
        possession::plugin,
        spawning::plugin,
        tactics::plugin,
        walking::plugin,
    ));
}
