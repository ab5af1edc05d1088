//! Which events each unit has triggers for, so that the others cost it nothing.

use std::sync::{Arc, OnceLock};

use abilities::Ability;
use combat::happenings::{Refreshed, TRIGGERS};
use combat::{Sheets, Status};
use engine::prelude::*;
use engine::{CauseNames, add_cause_names};

use crate::event::Kind;
use crate::trigger::{Trigger, Triggers};

pub(crate) fn plugin(app: &mut App) {
    add_cause_names(app, list_names);
    app.init_resource::<Audience>().add_derived::<Listener>().add_stage(TRIGGERS, gather);
}

/// The triggers of a unit's sheet. It is derived, and not saved.
#[derive(Component, Clone)]
struct Listener {
    kinds: u32,
    sources: Vec<(Arc<Look>, Arc<Triggers>)>,
}

/// A bit for each kind of event that anything in this world has ever listened to.
#[derive(Resource, Default)]
struct Audience {
    units: u32,
    /// Abilities, and statuses that have ended, listen without being on a sheet.
    content: OnceLock<u32>,
}

/// One trigger of one unit.
#[derive(Clone)]
pub(crate) struct Heard {
    pub trigger: Arc<Trigger>,
    pub source: Arc<Look>,
    /// How many sources before this one are the same, as with two rings of a kind.
    copy: usize,
}

impl Heard {
    /// What its counters are saved under.
    pub fn key(&self) -> String {
        match self.copy {
            0 => self.trigger.key.clone(),
            copy => format!("{}/{copy}", self.trigger.key),
        }
    }

    pub fn name(&self) -> Text {
        self.trigger.name(&self.source)
    }
}

fn gather(world: &mut World, &mut Refreshed(unit): &mut Refreshed) {
    let layers = world.sheet(unit).layers.iter();
    let sources = layers.filter_map(|it| it.parts.shared().map(|own| (it.source.clone(), own)));
    let sources: Vec<(_, Arc<Triggers>)> = sources.collect();
    let kinds = sources.iter().fold(0, |kinds, (_, it)| kinds | it.kinds);
    if kinds != 0 {
        world.resource_mut::<Audience>().units |= kinds;
        world.entity_mut(unit).insert(Listener { kinds, sources });
    } else if world.get::<Listener>(unit).is_some() {
        world.entity_mut(unit).remove::<Listener>();
    }
}

/// Whether anything may listen to one of these kinds of event.
pub(crate) fn anyone_listens(world: &World, kinds: u32) -> bool {
    let audience = world.resource::<Audience>();
    let content = audience.content.get_or_init(|| {
        let of = |parts: &Parts| parts.get::<Triggers>().map_or(0, |it| it.kinds);
        let abilities = world.table::<Ability>().iter().map(|(_, it)| of(&it.parts));
        let ends =
            world.table::<Status>().iter().map(|(_, it)| of(&it.parts) & Kind::StatusEnded.bit());
        abilities.chain(ends).fold(0, |kinds, more| kinds | more)
    });
    (audience.units | content) & kinds != 0
}

/// Whether a unit listens to one of these kinds of event.
pub(crate) fn listens(world: &World, unit: Entity, kinds: u32) -> bool {
    world.get::<Listener>(unit).is_some_and(|it| it.kinds & kinds != 0)
}

/// The living units that do, oldest first.
pub(crate) fn listeners(world: &World, kinds: u32) -> Vec<Entity> {
    match anyone_listens(world, kinds) {
        true => world.units_where(|it: &Listener| it.kinds & kinds != 0),
        false => Vec::new(),
    }
}

/// A unit's triggers that `pick` takes from each source, in the order of its sheet.
pub(crate) fn triggers_of(
    world: &World,
    unit: Entity,
    pick: impl Fn(&Triggers) -> &[Arc<Trigger>],
) -> Vec<Heard> {
    let sources = world.get::<Listener>(unit).map_or(&[][..], |it| &it.sources);
    let mut heard = Vec::new();
    for (place, (source, triggers)) in sources.iter().enumerate() {
        if let picked @ [_, ..] = pick(triggers) {
            let copy = sources[..place].iter().filter(|it| Arc::ptr_eq(&it.1, triggers)).count();
            heard.extend(picked.iter().map(|it| Heard {
                trigger: it.clone(),
                source: source.clone(),
                copy,
            }));
        }
    }
    heard
}

/// The triggers for one kind of event among some parts that are on no sheet.
pub(crate) fn triggers_in(parts: &Parts, source: &Arc<Look>, kind: Kind) -> Vec<Heard> {
    let all = parts.get::<Triggers>().into_iter().flat_map(|it| it.of_kind(kind));
    all.map(|it| Heard { trigger: it.clone(), source: source.clone(), copy: 0 }).collect()
}

/// A trigger of the killer's, or recoil, may end a run.
fn list_names(world: &World, names: &mut CauseNames) {
    for unit in names.killer.into_iter().chain(world.players().first().copied()) {
        for heard in triggers_of(world, unit, |it| &it.all) {
            names.add("triggers", heard.trigger.id, [heard.name()]);
        }
    }
}
