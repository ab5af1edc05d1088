//! Bites that take food.

use abilities::{Casting, Effect, Summary, Target, add_effect, note_strike, strike_each};
use engine::prelude::*;

use crate::satiety::drain;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Famish>(app, "Famish");
}

/// One strike that also takes food, if it wounds the player.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Famish {
    /// How much.
    turns: Amount,
}

impl Effect for Famish {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        strike_each(world, casting, target, |world, hit| {
            if hit.damage > 0 && hit.target == world.player() {
                let event = Event::new("famished").by(world, casting.user).on(world, hit.target);
                event.with("food", drain(world, self.turns.get())).tell(world);
            }
        });
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        note_strike(world, casting, summary);
        let food = self.turns.get();
        summary.phrases.push(text!("famish", food = food));
    }
}
