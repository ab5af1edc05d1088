//! Statuses whose stacks take damage in place of health.

use engine::prelude::*;

use crate::{Delivery, Explained, Hit, Status, Statuses, add_explained, take_status};

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Absorbs>(app);
    app.add_stage(Hit::SHIELD, absorb);
}

/// Each stack takes one point of a hit in place of health, after armour and before reinforcement.
/// The effect `Shield` gives the first status that has this.
#[content::documented]
#[derive(Deserialize)]
struct Absorbs;

impl Part for Absorbs {
    const NAME: &'static str = "absorbs";
    const WORKS_ON: &'static [Holder] = &[Holder::Status];
}

impl Explained for Absorbs {
    fn explain(&self, _: &World) -> Text {
        text!("absorbs")
    }
}

/// Whether the stacks of a status take damage in place of health.
pub fn is_shield(status: &Status) -> bool {
    status.parts.get::<Absorbs>().is_some()
}

/// The status that stands for a plain shield.
pub fn shield_status(world: &World) -> Option<Id<Status>> {
    world.table::<Status>().iter().find(|(_, it)| is_shield(it)).map(|(id, _)| id)
}

fn shields(world: &World, unit: Entity) -> impl Iterator<Item = (Id<Status>, u32)> {
    Statuses::of(world, unit).filter(|&(id, _)| is_shield(&world.table()[id]))
}

/// The damage that a unit's shields can still take.
pub fn shield(world: &World, unit: Entity) -> i32 {
    shields(world, unit).fold(0, |sum: i32, (_, stacks)| sum.saturating_add_unsigned(stacks))
}

fn absorb(world: &mut World, hit: &mut Hit) {
    if hit.delivery == Delivery::Lingering || hit.damage <= 0 {
        return;
    }
    for (id, stacks) in Vec::from_iter(shields(world, hit.target)) {
        let taken = stacks.min(hit.damage.unsigned_abs());
        (hit.absorbed, hit.damage) = (hit.absorbed + taken as i32, hit.damage - taken as i32);
        hit.sum.note(|| world.table()[id].look.name.clone(), hit.damage);
        take_status(world, hit.target, id, taken);
    }
}
