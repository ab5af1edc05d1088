//! The effects that make, change and rouse monsters.

use abilities::{Casting, Effect, Target, Voice, add_effect};
use dungeon::Witnessed;
use engine::prelude::*;

use crate::arrivals::MonsterRules;
use crate::{pick_kind, spawn_asleep};

pub(crate) fn plugin(app: &mut App) {
    add_effect::<CreateMonster>(app, "CreateMonster");
    add_effect::<Polymorph>(app, "Polymorph");
    add_effect::<Aggravate>(app, "Aggravate");
}

/// Puts a sleeping monster of this level next to the user.
#[content::documented]
#[derive(Deserialize)]
struct CreateMonster;

impl Effect for CreateMonster {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        let (here, depth) = (world.pos_of(casting.user), world.resource::<dungeon::Tower>().floor);
        let is_free =
            |&tile: &Pos| dungeon::is_open(world, tile) && !crate::scaring::is_shunned(world, tile);
        let tiles = Vec::from_iter(here.neighbours().filter(is_free));
        let mut dice = random(world, "creation").clone();
        let drawn = pick_kind(world, depth, &mut dice).zip(dice.pick(&tiles).copied());
        *random(world, "creation") = dice;
        if let Some(unit) = drawn.and_then(|(kind, tile)| spawn_asleep(world, kind, tile)) {
            if dungeon::is_seen(world, unit) {
                items::give_away(world);
            }
            Event::new("monster_created").on(world, unit).show(world);
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("create-monster"))
    }
}

/// Turns each victim into a sleeping monster of any kind.
#[content::documented]
#[derive(Deserialize)]
struct Polymorph;

impl Effect for Polymorph {
    fn apply(&self, world: &mut World, _: &Casting, target: &Target) {
        let rules = world.settings::<MonsterRules>();
        for &victim in &target.victims {
            let can_change =
                world.side_of(victim) == Side::Enemy && combat::is_alive(world, victim);
            let Some(&kind) = random(world, "creation").pick(&rules.table).filter(|_| can_change)
            else {
                continue;
            };
            let (pos, was_seen) = (world.pos_of(victim), dungeon::is_seen(world, victim));
            let event = Event::new("polymorphed").by(world, victim);
            combat::withdraw(world, victim);
            let new = spawn_asleep(world, kind, pos).filter(|&it| dungeon::is_seen(world, it));
            if was_seen {
                items::give_away(world);
                new.into_iter().fold(event, |event, new| event.on(world, new)).tell(world);
            }
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("polymorph"))
    }
}

/// Wakes every monster of the level.
#[content::documented]
#[derive(Deserialize)]
struct Aggravate;

impl Effect for Aggravate {
    fn apply(&self, world: &mut World, _: &Casting, _: &Target) {
        items::give_away(world);
        Event::new("aggravated").tell(world);
        Vec::from_iter(world.units()).into_iter().for_each(|unit| creatures::provoke(world, unit));
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("aggravate"))
    }
}
