//! What some commands would do to the player, whoever they are aimed at.

use dungeon::Tower;
use engine::prelude::*;
use engine::{Clock, Outcome, turn};

use super::stage::Stage;
use crate::Command;

/// How the player would stand after some commands, on the terms of a [`Forecast`](super::Forecast).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prospect {
    /// Their health.
    pub health: i32,
    /// What would kill them, if anything would.
    pub death: Option<String>,
    /// The tile of this floor to which the first command would move them.
    pub landing: Option<Pos>,
}

pub(crate) fn prospect(world: &World, commands: &[Command]) -> Result<Prospect, Refusal> {
    let (mut stage, floor) = (Stage::new(world)?, world.resource::<Tower>().floor);
    let (here, player) = (world.pos_of(world.player()), stage.player());
    let (mut landing, mut has_left) = (None, false);
    if let Some(first) = commands.first() {
        stage.act(first)?;
        let (scratch, there) = (&mut stage.world, |it: &World| it.pos_of(it.player()));
        has_left = scratch.resource::<Tower>().floor != floor;
        landing = Some(there(scratch)).filter(|&tile| tile != here && !has_left);
        // A trap may have sent them on already.
        let events = turn::conclude(scratch).events;
        let on_player = |it: &&Event| it.target.as_ref().is_some_and(|it| it.id == player);
        let trap = events.iter().filter(on_player).find(|it| it.kind == "trap_sprung");
        landing = trap.and_then(|it| it.at).or(landing);
        stage.rewind()?;
    }
    let mut struck = 0;
    for command in commands {
        if !stage.world.resource::<Clock>().is_over() {
            let hits = stage.play(command)?.hits;
            let blows = hits.iter().filter(|it| it.target == player && it.attacker.is_some());
            struck += blows.map(|it| it.damage).sum::<i32>();
        }
    }
    let clock = stage.world.resource::<Clock>();
    let death = clock.cause().filter(|_| clock.outcome() == Outcome::Dead).map(String::from);
    // The next floor is not the real one, so whoever stands on it counts for nothing.
    if has_left && struck > 0 {
        return Ok(Prospect {
            health: combat::health(world, world.player()),
            death: None,
            landing,
        });
    }
    Ok(Prospect { health: stage.health(player), death, landing })
}
