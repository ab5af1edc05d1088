//! The sections that hold twists, and which of their entries a run has.

use std::collections::BTreeMap;
use std::sync::Arc;

use engine::prelude::*;
use engine::{SetupOption, Withheld};

use crate::Twist;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Sections>().save_resource::<Twists>("twists").add_setup_option::<Twists>();
}

/// An entry that changes a run's rules.
pub trait Twisting: Definition {
    /// What the window calls those in force, such as "Mutations".
    fn heading() -> Text;

    /// Its name, icon and description.
    fn look(&self) -> &Arc<Look>;

    /// What it does at each rank, in place of what it did at the rank before.
    fn ranks(&self) -> &[Twist];
}

type Entry<'w> = (&'w Arc<Look>, &'w [Twist]);

#[derive(Clone, Copy)]
pub(crate) struct Section {
    pub name: &'static str,
    pub heading: fn() -> Text,
    pub find: for<'w> fn(&'w World, &str) -> Option<Entry<'w>>,
}

#[derive(Resource, Default)]
pub(crate) struct Sections(pub Vec<Section>);

/// Reads a section whose entries can be put in force.
pub fn add_twists<T: Twisting>(app: &mut App) {
    let section = Section {
        name: T::SECTION,
        heading: T::heading,
        find: |world, id| {
            let entry = &world.table::<T>()[world.table::<T>().find(id)?];
            Some((entry.look(), entry.ranks()))
        },
    };
    app.add_section::<T>().world_mut().get_resource_or_init::<Sections>().0.push(section);
}

/// How a run and a profile name an entry: `gems/garnet`.
pub fn key<T: Definition>(id: Id<T>) -> String {
    format!("{}/{id}", T::SECTION)
}

/// Entries by their [`key`], each with its rank: those in force, or those that a run is to begin with.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Twists(pub BTreeMap<String, u32>);

impl SetupOption for Twists {
    const NAME: &'static str = "twists";

    fn apply(self, world: &mut World) -> Result<(), Refusal> {
        self.0.iter().try_for_each(|(key, &rank)| put_in_force(world, key, rank))
    }
}

/// One that is in force.
pub(crate) struct Active<'w> {
    pub section: &'w Section,
    pub id: &'w str,
    pub rank: u32,
    pub look: &'w Arc<Look>,
    pub twist: &'w Twist,
}

fn find<'w>(world: &'w World, key: &'w str, rank: u32) -> Option<Active<'w>> {
    let (section, id) = key.split_once('/')?;
    let section = world.resource::<Sections>().0.iter().find(|it| it.name == section)?;
    let (look, ranks) = (section.find)(world, id)?;
    let twist = ranks.get((rank as usize).min(ranks.len()).checked_sub(1)?)?;
    Some(Active { section, id, rank, look, twist })
}

pub(crate) fn active(world: &World) -> impl Iterator<Item = Active<'_>> {
    world.resource::<Twists>().0.iter().filter_map(|(key, &rank)| find(world, key, rank))
}

pub(crate) fn every(world: &World) -> impl Iterator<Item = Active<'_>> {
    let entries = world.resource::<Sections>().0.iter().flat_map(move |section| {
        let ids = world.content().ids(section.name);
        ids.filter_map(move |id| Some((section, id, (section.find)(world, id)?)))
    });
    entries.flat_map(|(section, id, (look, ranks))| {
        (1..).zip(ranks).map(move |(rank, twist)| Active { section, id, rank, look, twist })
    })
}

/// Puts an entry in force at a rank, or at its highest if it has fewer.
pub fn put_in_force(world: &mut World, key: &str, rank: u32) -> Result<(), Refusal> {
    let unknown = || text!("no-such-twist", key = key.escape_debug().to_string(), rank = rank);
    let closed = find(world, key, rank).ok_or_else(unknown)?.twist.closes.to_vec();
    for node in closed {
        world.resource_mut::<Withheld>().add(lands::Node::SECTION, node.as_str());
    }
    world.resource_mut::<Twists>().0.insert(key.into(), rank);
    refresh_all(world);
    Ok(())
}

/// Ends an entry that is in force.
pub fn take_out_of_force(world: &mut World, key: &str) {
    world.resource_mut::<Twists>().0.remove(key);
    refresh_all(world);
}

fn refresh_all(world: &mut World) {
    for unit in Vec::from_iter(world.units()) {
        combat::refresh(world, unit);
    }
}
