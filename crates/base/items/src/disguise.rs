//! What the player takes an item for, and the words by which commands name it.

use std::sync::Arc;

use engine::prelude::*;
use engine::{DryRun, Subject};
use rustc_hash::FxHashMap;

use crate::{Inventory, Item, ItemKind};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Disguises>();
    engine::add_cause_names(app, |world, names| {
        for (id, kind) in world.table::<ItemKind>().iter() {
            names.add("items", id.as_str(), [&kind.look.name]);
        }
    });
}

/// The id and look of each kind that the player does not know. It is derived, and not saved.
#[derive(Resource, Default)]
pub struct Disguises(pub FxHashMap<Id<ItemKind>, (&'static str, Arc<Look>)>);

impl Item {
    /// Whether the player knows what it is. If not, nothing may be told that depends on its kind.
    pub fn is_known(&self, world: &World) -> bool {
        !world.resource::<Disguises>().0.contains_key(&self.kind)
    }

    /// The id by which commands name it.
    pub fn id(&self, world: &World) -> &'static str {
        self.in_its_lot(self.kind_id(world))
    }

    /// The id of what the player takes its kind for.
    fn kind_id(&self, world: &World) -> &'static str {
        world
            .resource::<Disguises>()
            .0
            .get(&self.kind)
            .map_or(self.kind.as_str(), |disguise| disguise.0)
    }

    /// What the player takes it for. Every name and picture of an item comes from here.
    pub fn observed<'w>(&self, world: &'w World) -> &'w Look {
        let disguise = world.resource::<Disguises>().0.get(&self.kind);
        disguise.map_or(&world.table()[self.kind].look, |disguise| &disguise.1)
    }

    /// How events name it.
    pub fn subject(&self, world: &World) -> Subject {
        Subject::new(self.kind_id(world), &self.observed(world).name)
    }

    /// Refuses to try an unknown item in a forecast, whose numbers would tell what it is.
    pub fn check_foreseeable(&self, world: &World) -> Result<(), Refusal> {
        match self.is_known(world) || !world.contains_resource::<DryRun>() {
            true => Ok(()),
            false => Err(text!("unknown-effect", item = &self.observed(world).name).into()),
        }
    }
}

/// The name of whatever a word stands for, or a sentence that says what may have been meant.
pub fn name_of(world: &World, word: &str) -> Result<Text, Refusal> {
    let word = word.split_once(':').map_or(word, |(kind, _)| kind);
    match world.resource::<Disguises>().0.values().find(|disguise| disguise.0 == word) {
        Some((_, look)) => Ok(look.name.clone()),
        None => Ok(world.table()[world.table::<ItemKind>().resolve(word)?].look.name.clone()),
    }
}

/// The place in a unit's inventory of the first item that the next word names. An unknown item
/// does not answer to its true id.
pub fn carried(world: &World, unit: Entity, words: &mut Words) -> Result<usize, Refusal> {
    let word = words.word()?;
    match Inventory::of(world, unit).iter().position(|item| item.id(world) == word) {
        Some(index) => Ok(index),
        None => Err(text!("not-carried", item = name_of(world, word)?).into()),
    }
}
