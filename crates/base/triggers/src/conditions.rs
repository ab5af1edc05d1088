//! The conditions that ask about minds and ranks.

use abilities::{add_condition, conditions};
use combat::Sheets;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Notable>();
    add_condition::<Unaware>(app, "Unaware");
    add_condition::<Elite>(app, "Elite");
    add_condition::<InFight>(app, "InFight");
    add_condition::<IsPlayer>(app, "Player");
}

/// Makes the condition `Elite` hold of a unit that is no boss.
#[content::documented]
#[derive(Deserialize)]
pub struct Notable;

impl Part for Notable {
    const NAME: &'static str = "notable";
}

conditions! {
    /// The unit is an enemy that has not noticed the player.
    Unaware:
        |_, world, unit, _| world.side_of(unit) == Side::Enemy && !creatures::is_aware(world, unit),
        |_, _, whom| text!("if-unaware", whom = whom);
    /// The unit is a boss, a named curse or an elite.
    Elite:
        |_, world, unit, _| creatures::is_elite(world, unit) || world.sheet(unit).has::<Notable>(),
        |_, _, whom| text!("if-elite", whom = whom);
    /// An enemy is aware and in the player's sight: the unit itself, or one of its foes.
    InFight:
        |_, world, unit, _| crate::fights::faces_enemy(world, unit),
        |_, _, whom| text!("if-in-fight", whom = whom), {
            fn manner(&self, _: &abilities::Voice) -> Option<Text> { Some(text!("manner-in-fight")) }
        };
    /// The unit is the player.
    IsPlayer:
        |_, world, unit, _| world.side_of(unit) == Side::Player,
        |_, _, whom| text!("if-player", whom = whom);
}
