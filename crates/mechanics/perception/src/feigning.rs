//! Monsters that look like items while they sleep.

use combat::{Explained, Sheets, Strike, add_explained};
use creatures::{Alerted, Heedless};
use dungeon::{Lying, NewFloor, Staged};
use engine::prelude::*;
use engine::turn::CommandEnds;
use items::Item;
use views::{ThingView, Things};

/// Once every monster has been put to sleep.
const DISGUISE_THE_NEW: i32 = NewFloor::CLOCKS + 3;
const DISGUISE_THE_STAGED: i32 = Staged::DISGUISES + 1;
const NOTICE_DECOYS: i32 = CommandEnds::NOTICE + 13;
const DROP_STALE_DECOYS: i32 = CommandEnds::NOTICE - 13;
/// Before it wakes, so that the log tells of it in that order.
const UNMASK_THE_ALERTED: i32 = Alerted::WAKE - 5;
const SHOW_DECOYS: i32 = Things::ITEMS + 1;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Feigns>(app);
    dungeon::add_lying::<Decoy>(app, "decoys", NOTICE_DECOYS);
    app.add_stage(DISGUISE_THE_NEW, |world, _: &mut NewFloor| disguise(world))
        .add_stage(DISGUISE_THE_STAGED, |world, _: &mut Staged| disguise(world))
        .add_stage(Strike::DELIVERY, spoil_the_strike)
        .add_stage(UNMASK_THE_ALERTED, |world, &mut Alerted(unit)| unmask(world, unit))
        .add_stage(DROP_STALE_DECOYS, drop_stale)
        .add_answer(SHOW_DECOYS, show);
}

/// If it begins asleep, it looks like a random find until it is disturbed.
#[content::documented]
#[derive(Deserialize)]
struct Feigns;

impl Part for Feigns {
    const NAME: &'static str = "feigns";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

impl Explained for Feigns {
    fn explain(&self, _: &World) -> Text {
        text!("feigns")
    }
}

/// What a unit looks like.
#[derive(Clone, Serialize, Deserialize)]
struct Decoy {
    unit: UnitId,
    item: Item,
    count: u32,
}

pub(crate) fn is_feigning(world: &World, unit: Entity) -> bool {
    world.resource::<Lying<Decoy>>().all().any(|(_, it)| it.unit == world.id_of(unit))
}

fn disguise(world: &mut World) {
    let poses =
        |&unit: &Entity| world.sheet(unit).has::<Feigns>() && world.sheet(unit).has::<Heedless>();
    for unit in Vec::from_iter(world.units().filter(poses)) {
        let (id, pos) = (world.id_of(unit), world.pos_of(unit));
        let mut dice = engine::Dice::new(*world.resource(), &format!("feigning/{}", id.0));
        let items = enchantments::roll_item(world, &mut dice);
        if let Some(item) = items.first().cloned() {
            world
                .resource_mut::<Lying<Decoy>>()
                .put(pos, Decoy { unit: id, item, count: items.len() as u32 });
        }
    }
}

fn unmask(world: &mut World, unit: Entity) {
    let (id, pos) = (world.id_of(unit), world.pos_of(unit));
    if is_feigning(world, unit) {
        let decoy = world.resource_mut::<Lying<Decoy>>().take(pos, |it| it.unit == id).pop();
        if let Some(decoy) = decoy.filter(|_| dungeon::is_seen(world, unit)) {
            Event::new("unmasked_monster")
                .on(world, unit)
                .about(decoy.item.subject(world))
                .tell(world);
        }
    }
}

/// One who meant to pick something up strikes no blow. The hit still wakes its target.
fn spoil_the_strike(world: &mut World, Strike { hit, .. }: &mut Strike) {
    if is_feigning(world, hit.target) && !dungeon::is_seen(world, hit.target) {
        (hit.missed, hit.stopped, hit.damage) = (true, true, 0);
    }
}

/// Its unit may have died, or been sent away, undisturbed.
fn drop_stale(world: &mut World, _: &mut CommandEnds) {
    let is_stale = |&(pos, decoy): &(Pos, &Decoy)| {
        world.unit(decoy.unit).is_none_or(|it| world.pos_of(it) != pos)
    };
    let stale = Vec::from_iter(
        world.resource::<Lying<Decoy>>().all().filter(is_stale).map(|(_, it)| it.unit),
    );
    if !stale.is_empty() {
        world.resource_mut::<Lying<Decoy>>().retain(|it| !stale.contains(&it.unit));
    }
}

fn show(world: &World, things: &mut Things) {
    for (pos, decoy) in world.resource::<Lying<Decoy>>().noticed() {
        let mut thing = ThingView::of_item(world, pos, &decoy.item);
        thing.item.iter_mut().for_each(|item| item.count = decoy.count);
        things.0.push(thing);
    }
    // Or its place in the list would give it away.
    things.0.sort_by_key(|thing| (thing.item.is_some(), thing.pos));
}
