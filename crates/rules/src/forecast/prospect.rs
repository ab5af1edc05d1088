//! What some commands would do to the player, whoever they are aimed at.

use dungeon::{Entered, Tower, terrain_at};
use engine::prelude::*;
use engine::{Clock, Outcome};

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

/// The first tile other than stairs that the player enters while it is there.
#[derive(Resource)]
struct FirstTile(Option<Pos>);

/// Before anything on the tile acts.
const NOTE_THE_TILE: i32 = -1000;

/// What a command would come to, found by playing it on a copy of what the player knows.
#[content::documented]
pub(crate) fn plugin(app: &mut App) {
    app.add_stage(NOTE_THE_TILE, |world, &mut Entered(tile)| {
        let is_plain = terrain_at(world, tile).is_some_and(|it| it.leads.is_none());
        if let Some(mut first) = world.get_resource_mut::<FirstTile>().filter(|_| is_plain) {
            first.0.get_or_insert(tile);
        }
    });
}

pub(crate) fn prospect(world: &World, commands: &[Command]) -> Result<Prospect, Refusal> {
    let (mut stage, floor) = (Stage::new(world), world.resource::<Tower>().floor);
    let (here, player) = (world.pos_of(world.player()), stage.player());
    let (mut landing, mut has_left) = (None, false);
    if let Some(first) = commands.first() {
        stage.world.insert_resource(FirstTile(None));
        // Without the seed, a refusal could not name a gate.
        stage
            .act(first)
            .map_err(|it| engine::turn::check(world, first.as_str()).err().unwrap_or(it))?;
        let scratch = &mut stage.world;
        has_left = scratch.resource::<Tower>().floor != floor;
        let there =
            Some(scratch.pos_of(scratch.player())).filter(|&tile| tile != here && !has_left);
        // What lies on the first tile may have sent them on already.
        landing = scratch.remove_resource::<FirstTile>().and_then(|first| first.0).or(there);
        stage.rewind();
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

/// The player's own numbers.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Figures {
    /// The damage of a strike, before the target has its say.
    pub strike: i32,
    /// Their stats.
    pub stats: combat::Stats,
}

pub(crate) fn figures(world: &World, command: &Command) -> Result<[Figures; 2], Refusal> {
    let read = |world: &World| Figures {
        strike: combat::strike_terms(world, world.player()).iter().map(|it| it.change).sum(),
        stats: *combat::Sheets::stats(world, world.player()),
    };
    let mut stage = Stage::new(world);
    let before = read(&stage.world);
    stage.act(command)?;
    Ok([before, read(&stage.world)])
}
