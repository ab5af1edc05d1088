//! The conditions that ask about minds and ranks.

use abilities::{add_condition, conditions};
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_condition::<Unaware>(app, "Unaware");
    add_condition::<Elite>(app, "Elite");
    add_condition::<InFight>(app, "InFight");
    add_condition::<IsPlayer>(app, "Player");
}

conditions! {
    /// The unit is an enemy that has not noticed the player.
    Unaware:
        |_, world, unit, _| world.side_of(unit) == Side::Enemy && !creatures::is_aware(world, unit),
        |_, _, whom| text!("if-unaware", whom = whom);
    /// The unit is a boss or a named curse.
    Elite:
        |_, world, unit, _| creatures::is_elite(world, unit),
        |_, _, whom| text!("if-elite", whom = whom);
    /// An enemy is aware and in the player's sight: the unit itself, or one of its foes.
    InFight:
        |_, world, unit, _| crate::fights::faces_enemy(world, unit),
        |_, _, whom| text!("if-in-fight", whom = whom);
    /// The unit is the player.
    IsPlayer:
        |_, world, unit, _| world.side_of(unit) == Side::Player,
        |_, _, whom| text!("if-player", whom = whom);
}
