//! Naming what killed the player, as it happens and again after a restore.

use engine::prelude::*;
use engine::snapshot::Restored;
use engine::{Cause, CauseNames, Clock, Outcome, add_cause_names};

use crate::{CombatRules, Energy, Hit, Kind, Sheets, Status, Wounds, refresh};

const WORD_THE_CAUSE: i32 = Restored::SHEETS + 10;

pub(crate) fn plugin(app: &mut App) {
    add_cause_names(app, list_names);
    app.add_stage(WORD_THE_CAUSE, |world, _: &mut Restored| {
        Clock::word_cause(world, word_saved_cause);
    });
}

fn list_names(world: &World, names: &mut CauseNames) {
    names.add("combat", "strike", [&world.settings::<CombatRules>().strike_name]);
    for (id, status) in world.table::<Status>().iter() {
        names.add("statuses", id.as_str(), [&status.look.name]);
    }
    for (id, terrain) in world.table::<dungeon::Terrain>().iter() {
        names.add("terrain", id.as_str(), [&terrain.look.name]);
    }
    // A hit that a part throws back is named after whatever gave the killer that part.
    let layers = names.killer.map_or(&[][..], |killer| &world.sheet(killer).layers);
    names.add("killer", "layers", layers.iter().map(|layer| &layer.source.name));
}

pub(crate) fn end_run(world: &mut World, fatal: &Hit) {
    let cause = Cause::new(world, &fatal.subject, fatal.attacker);
    let wording = wording(world, fatal.attacker, fatal.subject.name.clone());
    world.resource_mut::<Clock>().end(Outcome::Dead, cause, wording);
}

fn wording(world: &World, killer: Option<Entity>, subject: Text) -> Text {
    cause_text(killer.map(|unit| &world.sheet(unit).look.name), subject)
}

/// What ended a run, such as "Ronin's Katana Slash".
pub fn cause_text(killer: Option<&Text>, attack: Text) -> Text {
    match killer {
        Some(killer) => text!("killed-by", killer = killer, attack = attack),
        None => attack,
    }
}

fn word_saved_cause(world: &mut World, cause: &Cause) -> Text {
    let with_killer = |world: &mut World, killer: Entity| {
        world.entity(killer).get_components::<(&Kind, &Wounds, &Energy)>().ok()?;
        refresh(world, killer);
        Some(wording(world, Some(killer), cause.subject_name(world, Some(killer))))
    };
    let full = cause.killer.as_ref().and_then(|killer| killer.read(world, with_killer));
    full.unwrap_or_else(|| cause.subject_name(world, None))
}
