//! Health for a kill, which her horn gives.

use combat::{Death, Explained, Sheets, add_explained};
use engine::prelude::*;

const FEED: i32 = Death::AFTER_POINTS + 13;

pub(super) fn plugin(app: &mut App) {
    add_explained::<Devours>(app);
    app.add_stage(FEED, feed);
}

/// The share of maximum health that the player regains for each kill that gives points.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Devours(Fraction);

impl Part for Devours {
    const NAME: &'static str = "devours";
}

impl Explained for Devours {
    fn explain(&self, _: &World) -> Text {
        text!("devours", share = self.0.as_percent())
    }
}

fn feed(world: &mut World, death: &mut Death) {
    let player = world.player();
    let Some(share) = world.sheet(player).part::<Devours>().map(|it| it.0) else { return };
    let most = combat::own_max_health(world, player);
    if death.is_rewarded_kill() && (1..most).contains(&combat::health(world, player)) {
        combat::heal(world, player, share.ceil(most), 0);
    }
}
