//! The parts, tactics and effects that enemies are made of. Nothing here knows a creature by its id.

mod aquatic;
mod bursting;
mod charging;
mod energy_drain;
mod guarding;
mod kin;
mod patterns;
mod qualities;
mod reflecting;
mod spacing;
mod support;
mod timed_tactics;

use engine::prelude::*;
pub use qualities::{GUARD_TAKES, GUARDS, MIRRORS};

static TEXT: TextFile =
    TextFile::new("monster_traits", include_str!("../../../../assets/text/en/monster_traits.ftl"));

/// Adds what the generic curses are made of.
pub const MECHANIC: Mechanic =
    Mechanic::new("monster_traits", plugin).needing(&["spawn_groups", "telegraphs"]);

static MESSAGES: TextFile = TextFile::new(
    "messages/monster_traits",
    include_str!("../../../../assets/text/en/messages/monster_traits.ftl"),
);

/// The parts, tactics and effects that the generic curses are made of.
#[content::documented]
fn plugin(app: &mut App) {
    app.add_messages(&MESSAGES);
    app.add_plugins((bursting::plugin, guarding::plugin, aquatic::plugin))
        .add_plugins(reflecting::plugin)
        .add_plugins((charging::plugin, energy_drain::plugin, support::plugin))
        .add_plugins((patterns::plugin, timed_tactics::plugin, spacing::plugin));
}

/// What a status does, as one phrase.
fn effects_of(world: &World, status: Id<combat::Status>) -> Text {
    Text::join(combat::explain(world, &world.table()[status].parts, &[]), text!("effect-separator"))
}
