//! Vaults: a relic in plain sight, in a case that costs something to open.
//!
//! A case is one tile that cannot be walked on until it opens, so a vault encloses no ground and can
//! trap nobody. Vaults are set pieces that have such a tile.

mod opening;
mod prizes;

use dungeon::Terrain;
use engine::prelude::*;

static TEXT: TextFile =
    TextFile::new("vaults", include_str!("../../../../assets/text/en/vaults.ftl"));
static MESSAGES: TextFile = TextFile::new(
    "messages/vaults",
    include_str!("../../../../assets/text/en/messages/vaults.ftl"),
);

/// Adds cases, their prizes and the ways of opening them.
pub const MECHANIC: Mechanic =
    Mechanic::new("vaults", plugin).needing(&["drafts", "loot", "scenes", "terrain"]);

/// Relics in plain sight, in cases that cost something to open.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_part::<Case>().add_plugins((opening::plugin, prizes::plugin));
}

/// On terrain: a relic lies on it, which the player takes by stepping there once that can be done.
/// The outcome `Unlock` opens it, and so may its own `burns` or `breaks`.
#[content::documented]
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    /// The plain ground that it becomes.
    opens: Id<Terrain>,
    /// It opens when anyone but the player stands on this terrain within five tiles.
    #[serde(default)]
    plate: Option<Id<Terrain>>,
    /// Whether it opens when water lies beside it.
    #[serde(default)]
    floats: bool,
}

impl Part for Case {
    const NAME: &'static str = "case";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}
