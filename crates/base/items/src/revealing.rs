//! The moment at which an item shows what it is.

use engine::prelude::*;

use crate::ItemKind;

/// Work done when an item of this kind has been used in front of the player.
pub struct Revealed(pub Id<ItemKind>);

impl Revealed {
    /// The player learns the kind.
    pub const IDENTIFY: i32 = 0;
}

/// Runs the stages of [`Revealed`].
pub fn reveal(world: &mut World, kind: Id<ItemKind>) {
    run_stages(world, Revealed(kind));
}
