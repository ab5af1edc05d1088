//! Two hostile domains that share a tile cancel out, until one of them falls.

use abilities::{Casting, Ended, Ending};
use combat::{Delivery, Hit, Sheets, hostile, is_alive};
use engine::prelude::*;

use crate::expansion::{DomainRules, Domains, Open};

/// After upkeep is paid.
const SETTLE_CLASHES: i32 = 100;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Defeats>().add_stage(Ended::CLOSE, fall).add_to_phase(
        Phase::Upkeep,
        SETTLE_CLASHES,
        settle,
    );
}

/// The owners of the hostile domains that share a tile with this one.
pub(crate) fn rivals(world: &World, owner: Entity, open: &Open) -> Vec<Entity> {
    let centre = world.pos_of(owner);
    let overlaps = |&(other, theirs): &(Entity, &Open)| {
        let (there, reach) = (world.pos_of(other), theirs.radius);
        hostile(world, owner, other) && centre.disc(open.radius).any(|it| there.within(reach, it))
    };
    Domains::all(world).filter(overlaps).map(|(other, _)| other).collect()
}

pub(crate) fn store(world: &mut World, casting: &Casting, rivals: &[Entity]) {
    let (damage, owner) = (casting.damage(world, None, Fraction::ONE), world.id_of(casting.user));
    let rivals: Vec<UnitId> = rivals.iter().map(|&rival| world.id_of(rival)).collect();
    for open in world.resource_mut::<Domains>().0.iter_mut().filter(|open| open.owner == owner) {
        for &rival in &rivals {
            let stored = open.stored.entry(rival).or_default();
            *stored = stored.saturating_add(damage).min(i32::MAX / 2);
        }
    }
}

struct Defeat {
    winner: Entity,
    loser: Entity,
    damage: i32,
}

/// Those that wait for the rest of this turn's upkeep, in which the winner may fail too.
#[derive(Resource, Default)]
struct Defeats(Vec<Defeat>);

fn fall(world: &mut World, Ended(casting, ending): &mut Ended) {
    let is_it = |&(owner, open): &(Entity, &Open)| {
        owner == casting.user && Some(open.ability) == casting.id
    };
    let Some((loser, open)) = Domains::all(world).find(is_it) else { return };
    let (id, winners) = (open.owner, rivals(world, loser, open));
    let defeats: Vec<Defeat> = Domains::all(world)
        .filter(|(winner, _)| winners.contains(winner))
        .map(|(winner, open)| Defeat {
            winner,
            loser,
            damage: open.stored.get(&id).copied().unwrap_or(0),
        })
        .collect();
    world.resource_mut::<Defeats>().0.extend(defeats);
    Domains::close(world, id);
    if *ending != Ending::Unpaid {
        settle(world);
    }
}

fn settle(world: &mut World) {
    for Defeat { winner, loser, damage } in std::mem::take(&mut world.resource_mut::<Defeats>().0) {
        let standing = Domains::all(world).find(|&(owner, _)| owner == winner);
        let Some(ability) = standing.map(|(_, open)| open.ability) else {
            Event::new("clash_drawn").tell(world);
            continue;
        };
        if !is_alive(world, loser) {
            continue;
        }
        let share = world.settings::<DomainRules>().winner_regains;
        let energy = combat::gain_energy(world, winner, share.floor(world.stats(winner).energy));
        Event::new("clash_won")
            .by(world, winner)
            .on(world, loser)
            .with("energy", energy)
            .tell(world);
        let hit =
            Hit::new(Some(winner), loser, Casting::new(world, winner, ability).subject(), damage);
        Hit { cursed: true, delivery: Delivery::Sure, ..hit }.land(world);
    }
}
