//! What changes the prices that the player is asked.

use combat::{Explained, Sheets, add_explained};
use content::Number;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Prices>(app);
}

/// On the player: the percentage that it adds to what shops ask for their wares. It may be negative,
/// and all sources add up.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Prices(Number<-90, 1000>);

impl Part for Prices {
    const NAME: &'static str = "prices";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Prices {
    fn explain(&self, _: &World) -> Text {
        text!("prices", more = self.0.get() > 0, percent = self.0.unsigned())
    }
}

/// The least share of a listed price that is asked, in percent.
const LEAST: i32 = 10;

/// What the player is asked for something with this listed price.
pub fn asking_price(world: &World, listed: u32) -> u32 {
    let more: i32 = world.sheet(world.player()).parts::<Prices>().map(|it| it.1.0.get()).sum();
    let listed = i32::try_from(listed).unwrap_or(i32::MAX);
    Fraction::percent((100 + more).max(LEAST)).round(listed).max(listed.min(1)).unsigned_abs()
}
