//! Bringing a floor's enemies down on the player: those that it has, or new ones.

use abilities::{Casting, Effect, Summary, Target, add_effect};
use combat::{Creature, set_status};
use content::Number;
use dungeon::Witnessed;
use engine::prelude::*;
use engine::{Dice, DryRun};

use crate::natives::{self, Wildlife};
use creatures::is_ordinary;
use creatures::is_safe;

/// With this many units on a floor no more are called, so that callers cannot fill it.
const FULL_FLOOR: usize = 200;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Alarm>(app, "Alarm");
    add_effect::<Lure>(app, "Lure");
}

/// Wakes every ordinary enemy of the floor, and sets it on the player.
#[content::documented]
#[derive(Deserialize)]
struct Alarm;

impl Effect for Alarm {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        let turns = world.settings::<Wildlife>().alarm_turns.unsigned();
        let all: Vec<_> = world.units().filter(|&unit| is_ordinary(world, unit)).collect();
        let event = Event::new("alarm").at(world.pos_of(casting.user)).about(casting.subject());
        event.with("answered", !all.is_empty()).tell(world);
        for unit in all {
            conditions::wake(world, unit);
            creatures::provoke_for(world, unit, turns);
        }
    }

    fn summarise(&self, world: &World, _: &Casting, summary: &mut Summary) {
        let turns = world.settings::<Wildlife>().alarm_turns.get();
        summary.phrases.push(text!("alarm", turns = turns));
    }
}

/// Calls up ordinary enemies of this depth near the user, as latecomers. None starts beside the
/// player.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lure {
    /// How many.
    count: Number<1, 24>,
}

impl Effect for Lure {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        // Who comes is chance, which a forecast leaves out.
        if world.contains_resource::<DryRun>() {
            return;
        }
        let (centre, mut dice) = (world.pos_of(casting.user), random(world, "luring").clone());
        let player = world.pos_of(world.player());
        for _ in 0..self.count.get() {
            let Some(kind) = natives::draw(world, &mut dice, |it| !it.resident) else { break };
            let fits = |tile| combat::has_room(world, kind, tile) && is_safe(world, tile);
            // They act in this turn, so they start where they must come closer to strike.
            let apart = |tile| !player.neighbours().any(|it| it == tile) && fits(tile);
            let tile = dungeon::nearest(world, centre, apart);
            let Some(tile) = tile.filter(|_| world.units().count() < FULL_FLOOR) else { break };
            let unit = bring(world, kind, tile, &mut dice);
            creatures::provoke(world, unit);
            Event::new("lured").on(world, unit).show(world);
        }
        *random(world, "luring") = dice;
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        let count = self.count.get();

        summary.phrases.push(text!("lure", count = count));
    }
}

/// Puts a latecomer on the floor.
pub(crate) fn bring(world: &mut World, kind: Id<Creature>, tile: Pos, dice: &mut Dice) -> Entity {
    let unit = combat::spawn(world, kind, tile, ());
    natives::roll_health(world, unit, dice);
    set_status(world, unit, world.settings::<Wildlife>().latecomer, 1);
    unit
}
