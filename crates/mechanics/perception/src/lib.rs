//! Monsters that are not seen, or not seen for what they are.

mod feigning;
mod hallucination;
mod sight;

use engine::prelude::*;

static TEXT: TextFile =
    TextFile::new("perception", include_str!("../../../../assets/text/en/perception.ftl"));

static MESSAGES: TextFile = TextFile::new(
    "messages/perception",
    include_str!("../../../../assets/text/en/messages/perception.ftl"),
);

/// Adds invisibility, sensing through walls, disguise and hallucination.
pub const MECHANIC: Mechanic = Mechanic::new("perception", plugin).needing(&["enchantments"]);

/// The tag that a status forbids to take a monster's tricks away.
pub const SPECIAL: &str = "special";

/// Invisible monsters, sensing through walls, monsters that pose as items, and hallucination.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES).add_plugins((
        sight::plugin,
        feigning::plugin,
        hallucination::plugin,
    ));
}

/// Whether a unit still has its special attacks and tricks.
pub fn has_tricks(world: &World, unit: Entity) -> bool {
    engine::allows(world, unit, SPECIAL).is_ok()
}
