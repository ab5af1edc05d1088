//! What keeps a boss from killing a healthy player in one turn.

use combat::{Explained, Hit, Sheets, add_explained};
use engine::prelude::*;

use crate::resolve::LostThisTurn;

const HOLD_BACK: i32 = Hit::HEALTH - 4;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Restraint>(app);
    app.add_stage(HOLD_BACK, hold_back);
}

/// The share of the player's maximum health beyond which the unit adds nothing to what they have
/// lost in one turn.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Restraint(#[serde(deserialize_with = "engine::share")] Fraction);

impl Part for Restraint {
    const NAME: &'static str = "restraint";
}

impl Explained for Restraint {
    fn explain(&self, _: &World) -> Text {
        text!("restraint", share = self.0.as_percent())
    }
}

fn hold_back(world: &mut World, hit: &mut Hit) {
    if hit.target != world.player() || hit.damage <= 0 {
        return;
    }
    let lost = LostThisTurn::so_far(world, hit.target);
    let restraint = hit.attacker.and_then(|unit| world.sheet(unit).part::<Restraint>());
    if let Some(Restraint(share)) = restraint {
        let most = share.ceil(combat::own_max_health(world, hit.target)).max(1);
        let taken = hit.damage.min(most - lost).max(0);
        (hit.softened, hit.damage) = (hit.softened + hit.damage - taken, taken);
        hit.sum.note(|| text!("term-restraint", most = most), taken);
    }
    // Resolve has counted it already for a player who has that.
    if !world.sheet(hit.target).has::<crate::resolve::Resolve>() {
        LostThisTurn::note(world, hit.target, lost.saturating_add(hit.damage));
    }
}
