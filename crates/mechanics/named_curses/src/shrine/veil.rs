//! A unit that nothing harms while others live to shield it.
//!
//! Their number is a status on the unit, so a forecast knows of those that are out of sight.

use combat::{
    Explained, Hit, ImmunityCheck, Left, Qualities, Sheets, Spawned, Status, add_explained,
    set_status, status_amount,
};
use dungeon::Staged;
use engine::DryRun;
use engine::prelude::*;

const THICKEN: i32 = Spawned::PREPARE + 5;
const THIN: i32 = Left::FORGET - 7;
const STOP: i32 = Hit::BARRIER - 43;
const FORESEE: i32 = ImmunityCheck::PROTECTION + 3;

pub(super) fn plugin(app: &mut App) {
    add_explained::<Veil>(app);
    add_explained::<Veils>(app);
    add_explained::<Untouchable>(app);
    app.add_stage(THICKEN, thicken)
        .add_stage(THIN, thin)
        .add_stage(Staged::UNITS, |world, _: &mut Staged| _ = recount(world, 0))
        .add_stage(STOP, stop)
        .add_answer(FORESEE, foresee);
}

/// A status of which the unit has one stack for each unit on the floor that `veils`.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct Veil(Id<Status>);

impl Part for Veil {
    const NAME: &'static str = "veil";
}

impl Explained for Veil {
    fn explain(&self, world: &World) -> Text {
        text!("veil", status = &world.table()[self.0].look.name)
    }
}

/// While the unit lives, it adds a stack to every `veil`.
#[content::documented]
#[derive(Deserialize)]
struct Veils;

impl Part for Veils {
    const NAME: &'static str = "veils";
}

impl Explained for Veils {
    fn explain(&self, _: &World) -> Text {
        text!("veils")
    }

    fn note(&self, qualities: &mut Qualities) {
        qualities.set(&crate::VEILS, true);
    }
}

/// Stops every hit, even a sure one. Shikigami leave the unit alone.
#[content::documented]
#[derive(Deserialize)]
struct Untouchable;

impl Part for Untouchable {
    const NAME: &'static str = "untouchable";
}

impl Explained for Untouchable {
    fn explain(&self, _: &World) -> Text {
        text!("untouchable")
    }

    fn note(&self, qualities: &mut Qualities) {
        qualities.set(&crate::UNTOUCHABLE, true);
    }
}

/// Renews every veil after a `change` in those who give it, and says what the last one came to.
fn recount(world: &mut World, change: i32) -> Option<(Entity, u32)> {
    let living = world.units().filter(|&unit| world.sheet(unit).has::<Veils>()).count() as u32;
    let veil_of = |unit| Some((unit, world.sheet(unit).part::<Veil>()?.0));
    let mut last = None;
    for (unit, status) in world.units().filter_map(veil_of).collect::<Vec<_>>() {
        let stacks = match world.contains_resource::<DryRun>() {
            true => status_amount(world, unit, status).saturating_add_signed(change),
            false => living,
        };
        set_status(world, unit, status, stacks);
        last = Some((unit, stacks));
    }
    last
}

fn thicken(world: &mut World, &mut Spawned(unit): &mut Spawned) {
    let sheet = world.sheet(unit);
    if sheet.has::<Veils>() || sheet.has::<Veil>() {
        recount(world, sheet.has::<Veils>().into());
    }
}

fn thin(world: &mut World, left: &mut Left) {
    if world.sheet(left.0).has::<Veils>()
        && territories::is_lost(world, left)
        && let Some((unit, stacks)) = recount(world, -1)
    {
        let kind = engine::Subject::of(world.of::<combat::Kind>(unit).0, &world.sheet(unit).look);
        Event::new("veil_thinned").on(world, unit).about(kind).with("left", stacks).tell(world);
    }
}

fn stop(world: &mut World, hit: &mut Hit) {
    let veil = world.sheet(hit.target).parts::<Untouchable>().next();
    if let Some(name) = veil.filter(|_| !hit.stopped).map(|(source, _)| source.name.clone()) {
        hit.stop(world, &name);
    }
}

fn foresee(world: &World, attack: &mut ImmunityCheck) {
    attack.immune |= world.sheet(attack.target).has::<Untouchable>();
}
