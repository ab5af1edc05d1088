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

/// Work done when an item of this kind has been used, and nothing was seen to come of it.
pub struct Tried(pub Id<ItemKind>);

impl Tried {
    /// The player remembers having tried the kind.
    pub const REMEMBER: i32 = 0;
}

/// The kind that is being tried out, until something gives it away. It is empty between commands.
#[derive(Resource)]
struct InUse(Id<ItemKind>);

/// Does the work of an item that shows what it is only if an effect calls [`give_away`].
pub fn try_out(world: &mut World, kind: Id<ItemKind>, work: impl FnOnce(&mut World)) {
    world.insert_resource(InUse(kind));
    work(world);
    if world.remove_resource::<InUse>().is_some() {
        Event::new("nothing_happened").by(world, world.player()).tell(world);
        run_stages(world, Tried(kind));
    }
}

/// Says that the player has seen an effect at work. If it is an item's, that shows what it is.
pub fn give_away(world: &mut World) {
    if let Some(InUse(kind)) = world.remove_resource() {
        reveal(world, kind);
    }
}
