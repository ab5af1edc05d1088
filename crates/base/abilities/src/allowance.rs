//! How much one command may set off, so that content which feeds on itself comes to an end.

use engine::prelude::*;
use engine::turn::CommandEnds;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Used>().add_stage(CommandEnds::RESET, |world, _: &mut CommandEnds| {
        *world.resource_mut::<Used>() = Used::default();
    });
}

/// What is counted.
#[derive(Clone, Copy)]
pub enum Allowance {
    /// Triggers whose effects are done.
    Firings,
    /// Abilities that the effect `Cast` uses.
    Casts,
    /// Creatures that the effect `Spawn` makes.
    Spawns,
}

#[derive(Resource, Default)]
struct Used([u32; 3]);

impl Allowance {
    /// The most of it in one command and the turn that follows.
    pub const fn most(self) -> u32 {
        match self {
            Self::Firings => 5_000,
            Self::Casts => 500,
            Self::Spawns => 64,
        }
    }

    /// Counts one more, and says whether there was room for it.
    pub fn take(self, world: &mut World) -> bool {
        let used = &mut world.resource_mut::<Used>().into_inner().0[self as usize];
        *used = used.saturating_add(1);
        *used <= self.most()
    }
}
