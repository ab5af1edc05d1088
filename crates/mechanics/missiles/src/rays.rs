//! The effects that work on the first monster in a line, or on a whole room.

use abilities::{Casting, Effect, Summary, Target, Voice, add_effect};
use combat::{Delivery, Hit, health};
use dungeon::Witnessed;
use engine::prelude::*;
use rolls::Effects;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Ray>(app, "Ray");
    add_effect::<Fetch>(app, "Fetch");
    add_effect::<DrainLife>(app, "DrainLife");
}

/// Has effects on the first unit in the direction aimed at, however far off, and wakes it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ray {
    /// What is done to it.
    effects: Effects,
}

impl Effect for Ray {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let Some(way) = target.direction else { return };
        let tiles = crate::flight(world, world.pos_of(casting.user), way, |_| false);
        let victim = tiles.last().and_then(|&tile| dungeon::occupant(world, tile));
        // It would give away an unknown stick, and where it ends an unseen monster.
        if casting.id.is_some_and(|id| casting.subject().id == id.as_str()) {
            let shown = crate::flight_as_seen(world, world.pos_of(casting.user), way, |_| false);
            Event::new("rayed").by(world, casting.user).over(shown).show(world);
        }
        if let Some(victim) = victim {
            let target = Target {
                centre: world.pos_of(victim),
                direction: Some(way),
                tiles,
                victims: vec![victim],
            };
            abilities::apply_all(&self.effects, world, casting, &target);
            if combat::is_alive(world, victim) {
                creatures::provoke(world, victim);
            }
        }
    }

    fn summarise(&self, world: &World, casting: &Casting, summary: &mut Summary) {
        let mut inner = Summary::default();
        self.effects.iter().for_each(|it| it.summarise(world, casting, &mut inner));
        summary.phrases.push(text!("ray", effects = Text::list(inner.phrases)));
        summary.statuses.extend(inner.statuses);
        summary.profile = inner.profile;
    }
}

/// Brings each victim to the tile before the user.
#[content::documented]
#[derive(Deserialize)]
struct Fetch;

impl Effect for Fetch {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        let Some(to) = target.direction.map(|way| world.pos_of(casting.user) + way) else { return };
        for &victim in &target.victims {
            if dungeon::is_open(world, to) && combat::is_alive(world, victim) {
                let from = dungeon::place(world, victim, to);
                if dungeon::is_seen(world, victim) {
                    items::give_away(world);
                }
                Event::new("fetched").on(world, victim).at(from).show(world);
            }
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("fetch"))
    }
}

/// Takes half of the user's health, and shares it as damage among the enemies in the same room, or in a
/// passage among those beside the user.
#[content::documented]
#[derive(Deserialize)]
struct DrainLife;

impl Effect for DrainLife {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        let (user, here, rooms) =
            (casting.user, world.pos_of(casting.user), dungeon::Rooms::of(world));
        let room = rooms.at(here).map_or(&[][..], |room| &room.tiles);
        let victims =
            casting.victims(world, &Vec::from_iter(room.iter().copied().chain(here.neighbours())));
        let price = health(world, user) / 2;
        if victims.is_empty() || price == 0 {
            return;
        }
        items::give_away(world);
        combat::pay_health(world, user, price, casting.subject());
        for &victim in &victims {
            let hit = Hit::new(Some(user), victim, casting.subject(), price / victims.len() as i32);
            Hit { delivery: Delivery::Sure, ..hit }.land(world);
        }
    }

    fn explain(&self, _: &Voice) -> Option<Text> {
        Some(text!("drain-life"))
    }
}
