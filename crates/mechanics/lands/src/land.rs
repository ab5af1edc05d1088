//! Lands as content.

use combat::Creature;
use dungeon::{Layout, Terrain};
use engine::prelude::*;
use set_pieces::SetPiece;
use spawn_groups::Group;
use wildlife::Native;

use crate::arena::Arena;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Land>().add_lint(|world, warnings| {
        dungeon::lint_unreached(world, warnings, |it: &Land| it.floors.first);
    });
}

/// What a stretch of floors may be. The groups, natives and set pieces that a land lists are met
/// nowhere else.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Land {
    /// Its name, lore and portrait.
    pub look: Look,
    /// The fear that its curses were born of, which completes "Born of the fear of …".
    pub fear: Text,
    /// The rule of its ground, in a sentence or two.
    pub rule: Text,
    /// The floors on which a stretch of it may begin.
    pub floors: engine::Floors,
    /// Whether it is only for the tower's last stretch, which then has no other.
    #[serde(default)]
    pub last: bool,
    /// How its floors are drawn.
    pub(crate) layout: Named<dyn Layout>,
    /// Its own groups.
    #[serde(default)]
    pub groups: Lenient<Id<Group>>,
    /// Its own ordinary kinds.
    #[serde(default)]
    pub natives: Lenient<Id<Native>>,
    /// Its own set pieces, of which each floor gets another.
    #[serde(default)]
    pub set_pieces: Lenient<Id<SetPiece>>,
    /// The landmark that opens its scenes. Its first floor has one.
    #[serde(default)]
    pub landmark: Option<Id<Terrain>>,
    /// Who waits by the stairs of a node with a `guardian`.
    #[serde(default)]
    pub guardian: Option<Id<Creature>>,
    /// Who keeps its last floor. One with the `boss` part takes a keeper's place. Any other comes
    /// besides the keepers, and wakes once their keys are taken.
    #[serde(default)]
    pub boss: Option<Id<Creature>>,
    /// Where its boss waits.
    #[serde(default)]
    pub(crate) arena: Option<Arena>,
}

impl Definition for Land {
    const SECTION: &'static str = "lands";
    const NOUN: &'static str = "land";

    fn check(&self, content: &Content) -> Result<(), Text> {
        self.layout.check(content)?;
        self.landmark.map_or(Ok(()), |id| crate::node::check_landmark(content, id))?;
        if let Some(kind) = self.boss {
            if bosses::is_boss_kind(&content.table()[kind]) {
                bosses::check_key(content, kind)?;
            } else if self.arena.is_none() {
                return Err(text!("warden-without-arena", kind = kind.as_str()));
            }
        }
        self.arena.as_ref().map_or(Ok(()), |arena| arena.check(content))
    }
}

impl Land {
    /// Its boss, if that comes besides the keepers.
    pub(crate) fn warden(&self, world: &World) -> Option<Id<Creature>> {
        self.boss.filter(|&kind| !bosses::is_boss_kind(&world.table()[kind]))
    }
}
