//! The effects that only finds have.

use abilities::{Casting, Effect, Summary, Target, add_effect};
use combat::is_alive;
use dungeon::Witnessed;
use engine::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Recharge>(app, "Recharge");
    add_effect::<Exchange>(app, "Exchange");
}

/// Gives every staff and tool that the user carries its uses back.
#[content::documented]
#[derive(Deserialize)]
struct Recharge;

impl Effect for Recharge {
    fn apply(&self, world: &mut World, casting: &Casting, _: &Target) {
        let count = items::recharge(world, casting.user) as u32;
        Event::new("recharged").on(world, casting.user).with("count", count).show(world);
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.push(text!("recharge"));
    }
}

/// The user and the first who is caught change places.
#[content::documented]
#[derive(Deserialize)]
struct Exchange;

impl Effect for Exchange {
    fn apply(&self, world: &mut World, &Casting { user, .. }: &Casting, target: &Target) {
        let movable = |&&unit: &&Entity| is_alive(world, unit) && !dungeon::is_large(world, unit);
        let free = engine::allows(world, user, Tag::MOVE).is_ok();
        let Some(&other) = target.victims.iter().find(movable).filter(|_| free) else { return };
        if combat::can_hurt(world, user, other, false) {
            dungeon::swap(world, user, other);
            Event::new("exchanged").by(world, user).on(world, other).show(world);
        }
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.push(text!("exchange"));
    }
}
