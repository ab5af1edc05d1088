//! What tells the player of it: claw marks, scraping, and a glimpse.

use dungeon::{Lying, Witnessed, in_sight, terrain_at};
use engine::prelude::*;
use telegraphs::Sign;

use super::StalkerRules;
use super::lurking::holds;
use super::stalking::Stalker;
use crate::pursuit::{bearing, is_beat, now};

/// How many wordings of the scraping take turns.
const SOUNDS: u64 = 3;

/// Marks a wall beside a tile, and says whether it did.
pub(super) fn scratch(world: &mut World, tile: Pos, rules: &StalkerRules) -> bool {
    let crowded = (world.resource::<Lying<Id<Sign>>>().all())
        .any(|(at, &sign)| sign == rules.marks && at.within(rules.marks_apart.get(), tile));
    let wall = holds(world, tile).find(|&it| terrain_at(world, it).is_some_and(|it| it.opaque));
    wall.filter(|_| !crowded)
        .inspect(|&wall| telegraphs::leave_sign(world, wall, rules.marks))
        .is_some()
}

/// What can be noticed of a turn that it spends lurking.
pub(super) fn give_itself_away(world: &mut World, unit: Entity, rules: &StalkerRules) {
    let (pos, stalker, turn) = (world.pos_of(unit), Stalker::of(world, unit), now(world));
    if !stalker.marks_seen {
        let signs = world.resource::<Lying<Id<Sign>>>();
        let seen = signs.all().find(|&(at, &sign)| sign == rules.marks && in_sight(world, at));
        if let Some((at, _)) = seen {
            Stalker::change(world, unit, |it| it.marks_seen = true);
            Event::new("claw_marks_seen").at(at).tell(world);
        }
    }
    if turn.is_multiple_of(u64::from(rules.scratches_every.unsigned())) {
        scratch(world, pos, rules);
    }
    let (count, since) = (stalker.glimpses, turn.saturating_sub(stalker.glimpsed_on));
    if !in_sight(world, pos) {
        if turn > 0 && is_beat(world, rules.heard_every) {
            let sound = turn / u64::from(rules.heard_every.unsigned()) % SOUNDS;
            let event = bearing(world, "scraping_heard", pos).with("first", sound == 0);
            event.with("second", sound == 1).with("third", sound == 2).tell(world);
        }
    } else if count == 0 || since >= rules.shows_every.unsigned().into() {
        Stalker::change(world, unit, |it| (it.glimpses, it.glimpsed_on) = (count + 1, turn));
        let event =
            Event::new("stalker_glimpsed").on(world, unit).at(pos).with("first", count == 0);
        event.with("second", count == 1).with("third", count == 2).show(world);
    }
}
