//! Parts of the player's that change the terms of every draft.

use combat::{Explained, Sheets, add_explained};
use content::Number;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Offers>(app);
    add_explained::<FreeRerolls>(app);
}

/// On the player: how many more offers each draft has. It may be negative, all sources add up, and
/// one offer always remains.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Offers(Number<-5, 5>);

impl Part for Offers {
    const NAME: &'static str = "offers";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Offers {
    fn explain(&self, _: &World) -> Text {
        text!("more-offers", more = self.0.get() > 0, count = self.0.unsigned())
    }
}

/// On the player: how many of the run's rerolls cost nothing. All sources add up.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct FreeRerolls(Count);

impl Part for FreeRerolls {
    const NAME: &'static str = "free_rerolls";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for FreeRerolls {
    fn explain(&self, _: &World) -> Text {
        text!("free-rerolls", count = self.0.get())
    }
}

/// A draft's sorts of offer, as many as the player gets. Further ones repeat them.
pub(crate) fn sorts<'a, T: Copy>(
    world: &World,
    listed: &'a [T],
) -> impl Iterator<Item = T> + use<'a, T> {
    let more: i32 = world.sheet(world.player()).parts::<Offers>().map(|it| it.1.0.get()).sum();
    listed.iter().copied().cycle().take(listed.len().saturating_add_signed(more as isize).max(1))
}

pub(crate) fn free_rerolls(world: &World) -> u32 {
    world.sheet(world.player()).parts::<FreeRerolls>().map(|it| it.1.0.unsigned()).sum()
}
