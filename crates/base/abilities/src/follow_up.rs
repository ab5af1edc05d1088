//! Strikes that do something more to whoever they reach.

use combat::{Hit, Strike, is_alive};
use engine::prelude::*;

use crate::{Casting, Summary, Target};

/// Strikes each victim once, and follows up if no barrier stopped that and both still live.
pub fn strike_each(
    world: &mut World,
    casting: &Casting,
    target: &Target,
    follow_up: impl Fn(&mut World, &Hit),
) {
    for &victim in &target.victims {
        let both_live = |world: &World| is_alive(world, victim) && is_alive(world, casting.user);
        if both_live(world) {
            let hit =
                Strike::begin(world, casting.user, victim, casting.subject(), None).land(world);
            if !hit.stopped && both_live(world) {
                follow_up(world, &hit);
            }
        }
    }
}

/// Says what the strike of [`strike_each`] would do.
pub fn note_strike(world: &World, casting: &Casting, summary: &mut Summary) {
    summary.add_damage(combat::blow(world, casting.user, None).damage);
    summary.profile.strikes = true;
}
