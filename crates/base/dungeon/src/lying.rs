//! Things that lie on the floor and block nothing.

use bevy_ecs::component::ComponentId;
use engine::Changes;
use engine::prelude::*;
use engine::turn::CommandEnds;
use serde::de::DeserializeOwned;

use crate::player_sight;

/// The things of one kind on this floor, oldest first.
#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct Lying<T: Send + Sync + 'static>(Vec<Placed<T>>);

#[derive(Clone, Serialize, Deserialize)]
struct Placed<T> {
    pos: Pos,
    what: T,
    noticed: bool,
}

impl<T: Send + Sync> Default for Lying<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Send + Sync> Lying<T> {
    /// Leaves something on a tile.
    pub fn put(&mut self, pos: Pos, what: T) {
        self.0.push(Placed { pos, what, noticed: false });
    }

    /// Takes away those on a tile that are `wanted`.
    pub fn take(&mut self, pos: Pos, wanted: impl Fn(&T) -> bool) -> Vec<T> {
        let taken = self.0.extract_if(.., |thing| thing.pos == pos && wanted(&thing.what));
        taken.map(|thing| thing.what).collect()
    }

    /// All of them, seen or not.
    pub fn all(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.0.iter().map(|thing| (thing.pos, &thing.what))
    }

    /// Those on a tile, to be changed.
    pub fn on_mut(&mut self, pos: Pos) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut().filter(move |thing| thing.pos == pos).map(|thing| &mut thing.what)
    }

    /// Takes away those that are not `kept`.
    pub fn retain(&mut self, kept: impl Fn(&T) -> bool) {
        self.0.retain(|thing| kept(&thing.what));
    }

    /// Lets the player know of those that are `wanted`, wherever they lie.
    pub fn disclose(&mut self, wanted: impl Fn(&T) -> bool) {
        self.0.iter_mut().for_each(|thing| thing.noticed |= wanted(&thing.what));
    }

    /// Those that the player has seen.
    pub fn noticed(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.0.iter().filter(|thing| thing.noticed).map(|thing| (thing.pos, &thing.what))
    }
}

/// Adds a [`Lying`] list, saved under `name`, whose things are noticed at this priority of
/// [`CommandEnds`].
pub fn add_lying<T: Clone + Serialize + DeserializeOwned + Send + Sync + 'static>(
    app: &mut App,
    name: &'static str,
    priority: i32,
) {
    app.save_floor_resource::<Lying<T>>(name).add_stage(priority, notice::<T>);
    // Only the list of things on the floor depends on it.
    let world = app.add_fleeting::<Lying<T>>().world_mut();
    let id = world.register_component::<Lying<T>>();
    world.get_resource_or_init::<Lists>().0.push(id);
}

#[derive(Resource, Default)]
struct Lists(Vec<ComponentId>);

/// Whether any [`Lying`] list has changed.
pub fn things_changed(world: &World, changes: Changes) -> bool {
    world.get_resource::<Lists>().is_some_and(|all| all.0.iter().any(|&id| changes.in_resource(id)))
}

fn notice<T: Send + Sync + 'static>(world: &mut World, _: &mut CommandEnds) {
    let new: Vec<usize> = {
        let (things, in_sight) = (&world.resource::<Lying<T>>().0, player_sight(world));
        (0..things.len()).filter(|&it| !things[it].noticed && in_sight(things[it].pos)).collect()
    };
    for index in new {
        world.resource_mut::<Lying<T>>().0[index].noticed = true;
    }
}
