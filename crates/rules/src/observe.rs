//! Filling an [`Observation`] from the world.

mod choices;
mod floor;
mod haunting;
mod pack;
mod player;
mod scene;
mod things;
mod unit;

use dungeon::{Tower, TowerRules, is_seen};
use engine::Clock;
use engine::prelude::*;
pub(crate) use pack::{discoveries, revealed};
pub(crate) use unit::abilities_of;

use crate::ruleset::has_mechanic;
use crate::{Command, GateView, Observation};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sight {
    Player,
    /// As the player, without the offers while no points can be spent.
    Glance,
    Everything,
}

pub(crate) fn observe(world: &World, sight: Sight) -> Observation {
    let clock = world.resource::<Clock>();
    let shown = |&unit: &Entity| sight == Sight::Everything || is_seen(world, unit);
    let gate = |it: &bosses::Gate| GateView {
        name: it.name.clone().into(),
        keys_missing: it.keys_missing,
    };
    let (shop, machine) = (choices::shop(world), crate::machine::underfoot(world));
    let can_spend =
        shop.is_some() || machine.is_some() || world.resource::<advancement::Progress>().advancing;
    let offers = sight != Sight::Glance || can_spend || clock.is_over();
    Observation {
        seed: *world.resource(),
        turn: clock.turn,
        floor: world.resource::<Tower>().floor,
        floors: world.settings::<TowerRules>().floors.unsigned(),
        outcome: clock.outcome(),
        cause: clock.cause().map(String::from).map(Into::into),
        unranked: advancement::is_unranked(world),
        player: player::player(world, offers),
        units: world.units().skip(1).filter(shown).map(|it| unit::unit(world, it)).collect(),
        things: things::things(world),
        map: floor::map(world, sight),
        domains: floor::domains(world),
        gate: bosses::Gate::here(world).map(gate),
        shop,
        territory: haunting::territory(world),
        omens: haunting::omens(world),
        scene: scene::scene(world),
        balls: crate::machine::balls(world),
        machine,
    }
}

pub(crate) fn qualities(world: &World, parts: &Parts) -> combat::Qualities {
    let mut qualities = combat::Qualities::default();
    combat::note_qualities(world, parts, &mut qualities);
    qualities
}

fn refusal(world: &World, command: &Command) -> Option<String> {
    engine::turn::check(world, &command.0).err().map(|refusal| refusal.to_string())
}
