//! When a unit's fights begin and end.

use abilities::Occasion;
use combat::hostile;
use engine::Clock;
use engine::prelude::*;

use crate::event::Kind;
use crate::firing::raise;
use crate::listeners::listens;
use crate::memory::Memory;

/// The turns without an enemy that end a fight. Stepping behind a door is not enough.
const QUIET_TURNS: u64 = 5;

/// The kinds of event for which a unit's fights are followed.
pub(crate) const KINDS: u32 = Kind::FightBegun.bit() | Kind::FightEnded.bit();

/// Whether an enemy is aware and in the player's sight: the unit itself, or one of its foes.
pub fn faces_enemy(world: &World, unit: Entity) -> bool {
    let is_fighting = |it| dungeon::is_seen(world, it) && creatures::is_aware(world, it);
    if world.side_of(unit) == Side::Enemy {
        return is_fighting(unit);
    }
    let sight = world.settings::<dungeon::TowerRules>().sight.get();
    let near = dungeon::occupants_around(world, world.pos_of(world.player()), sight);
    near.into_iter().any(|(_, other)| hostile(world, unit, other) && is_fighting(other))
}

fn contact(world: &World, unit: Entity) -> Option<u64> {
    world.get::<Memory>(unit)?.contact
}

/// Notes that a unit has met an enemy.
pub(crate) fn engage(world: &mut World, unit: Entity) {
    let turn = world.resource::<Clock>().turn;
    if listens(world, unit, KINDS)
        && Memory::change(world, unit, |it| it.contact.replace(turn).is_none())
    {
        raise(world, Kind::FightBegun, unit, Occasion::default());
    }
}

/// Ends a unit's fight, if it is in one.
pub(crate) fn end(world: &mut World, unit: Entity) {
    if contact(world, unit).is_some() {
        Memory::change(world, unit, Memory::end_fight);
        raise(world, Kind::FightEnded, unit, Occasion::default());
    }
}

/// Begins or ends a unit's fight, by what is in sight now.
pub(crate) fn follow(world: &mut World, unit: Entity) {
    if !listens(world, unit, KINDS) {
        return;
    }
    let turn = world.resource::<Clock>().turn;
    if contact(world, unit) == Some(turn) {
        return;
    }
    if faces_enemy(world, unit) {
        engage(world, unit);
    } else if contact(world, unit).is_some_and(|last| turn > last.saturating_add(QUIET_TURNS)) {
        end(world, unit);
    }
}
