//! The effect that gives coins.

use abilities::{Casting, Effect, Facts, Quantity, Target, Voice, add_effect};
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<FindCoins>(app, "Coins");
}

/// Gives the player coins, whoever uses it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FindCoins {
    /// How many.
    amount: Quantity,
}

impl Effect for FindCoins {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let count = self.amount.value(world, &casting.context(&target.victims, None));
        crate::find_coins(world, count.unsigned_abs());
    }

    fn explain(&self, voice: &Voice) -> Option<Text> {
        if let Some(count) = self.amount.as_fixed() {
            return Some(text!("finds-so-many", count = count));
        }
        Some(text!("finds", what = self.amount.phrase(voice, text!("noun-coins"))))
    }

    fn needs(&self) -> Facts {
        self.amount.needs()
    }

    fn outlives_user(&self) -> bool {
        true
    }
}
