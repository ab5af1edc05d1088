//! What putting an item on shows of it, and curses.

use engine::prelude::*;
use engine::turn::CommandEnds;
use items::{Equipped, Inventory, Release};
use rolls::{AddsTo, ArmourClass};

use crate::Varies;

/// After every stage that may end the run.
const FINAL_STUDY: i32 = 930;

pub(crate) fn plugin(app: &mut App) {
    app.add_stage(Equipped::EFFECTS, try_on)
        .add_answer(Release::STUCK, hold_on)
        .add_stage(FINAL_STUDY, study_at_the_end);
}

/// The player feels a curse at once, and so too the fit of armour and a change of Strength.
fn try_on(world: &mut World, &mut Equipped(unit, kind): &mut Equipped) {
    let parts = &world.table()[kind].parts;
    let is_felt = parts.get::<ArmourClass>().is_some() || parts.get() == Some(&AddsTo::Strength);
    let is_new = |it: &items::Item| it.kind == kind && it.equipped && !it.particulars.handled;
    let index = Inventory::of(world, unit).iter().position(is_new);
    let Some(index) = index.filter(|_| parts.get::<Varies>().is_some()) else { return };
    items::alter(world, unit, index, |it| {
        (it.handled, it.unstudied) = (true, it.unstudied && !is_felt)
    });
    let item = &Inventory::of(world, unit)[index];
    if item.particulars.cursed {
        Event::new("curse_felt").on(world, unit).about(item.subject(world)).tell(world);
    }
}

fn hold_on(world: &World, Release { item, refusal, .. }: &mut Release) {
    if item.particulars.cursed {
        *refusal = Some(text!("cursed-on", name = &item.observed(world).name).into());
    }
}

fn study_at_the_end(world: &mut World, _: &mut CommandEnds) {
    let player = world.player();
    while world.resource::<engine::Clock>().is_over()
        && let Some(index) =
            Inventory::of(world, player).iter().position(|it| it.particulars.unstudied)
    {
        items::alter(world, player, index, |it| it.unstudied = false);
    }
}
