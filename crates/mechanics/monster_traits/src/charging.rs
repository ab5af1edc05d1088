//! Effects that close a gap along a line: rushing down it, and dragging a victim up it.

use abilities::{Casting, Effect, Summary, Target, add_effect};
use combat::{Affliction, can_hurt, is_alive};
use dungeon::{Witnessed, can_step, is_open};
use engine::prelude::*;

use crate::kin::is_engaged;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Charge>(app, "Charge");
    add_effect::<Hook>(app, "Hook");
}

fn needs_room(world: &World, casting: &Casting) -> Result<(), Refusal> {
    match is_engaged(world, casting.user) {
        true => Err(text!("enemy-too-close", ability = &casting.look.name).into()),
        false => Ok(()),
    }
}

/// The marked tiles that lead straight on from the user: none if it has been thrown off its line.
fn lane(world: &World, user: Entity, target: &Target) -> Vec<Pos> {
    let Some(way) = target.direction else { return Vec::new() };
    let next = |&tile: &Pos| {
        let onward = tile + way;
        (can_step(world, tile, onward) && target.tiles.contains(&onward)).then_some(onward)
    };
    std::iter::successors(Some(world.pos_of(user)), next).skip(1).collect()
}

fn is_movable(world: &World, unit: Entity) -> bool {
    is_alive(world, unit) && !dungeon::is_large(world, unit)
}

/// Runs the user down the ability's line, past its friends, as far as its first victim. It is
/// refused beside a foe.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Charge {
    /// A status that it gains if it meets a wall instead.
    #[serde(default)]
    crash: Option<Affliction>,
}

impl Effect for Charge {
    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        needs_room(world, casting)
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let user = casting.user;
        let Some(way) = target.direction.filter(|_| is_movable(world, user)) else { return };
        let lane = lane(world, user, target);
        let is_victim = |&tile: &Pos| {
            dungeon::occupant(world, tile).is_some_and(|unit| target.victims.contains(&unit))
        };
        let run = &lane[..lane.iter().position(is_victim).unwrap_or(lane.len())];
        let crashes = run.len() == lane.len()
            && lane.last().is_some_and(|&end| !can_step(world, end, end + way));
        if let Some(&stop) = run.iter().rfind(|&&tile| is_open(world, tile)) {
            let from = dungeon::place(world, user, stop);
            Event::new("charged").by(world, user).at(from).show(world);
        }
        if let Some(dose) = self.crash.filter(|_| crashes) {
            Event::new("crashed").on(world, user).with("turns", dose.amount.get()).show(world);
            dose.inflict(world, user);
        }
    }

    fn summarise(&self, world: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.push(text!("charge"));
        let crash = self.crash.map(|it| text!("charge-crashes", dose = it.summary(world)));
        summary.phrases.extend(crash);
    }
}

/// Drags each victim who is not behind a barrier to the nearest free tile of the ability's line. It
/// is refused beside a foe.
#[content::documented]
#[derive(Deserialize)]
struct Hook;

impl Effect for Hook {
    fn check(&self, world: &World, casting: &Casting) -> Result<(), Refusal> {
        needs_room(world, casting)
    }

    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let lane = lane(world, casting.user, target);
        for &victim in &target.victims {
            let from = world.pos_of(victim);
            let Some(place) = lane.iter().position(|&tile| tile == from) else { continue };
            let caught = is_movable(world, victim) && can_hurt(world, casting.user, victim, false);
            if let Some(&to) = lane[..place].iter().find(|&&tile| caught && is_open(world, tile)) {
                dungeon::place(world, victim, to);
                Event::new("hooked").by(world, casting.user).on(world, victim).at(from).show(world);
            }
        }
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.push(text!("pull"));
    }
}
