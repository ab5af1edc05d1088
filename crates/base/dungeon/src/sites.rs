//! What the mechanics that furnish a floor need to know of each other's work.

use engine::prelude::*;

use crate::{Blueprint, NewFloor, walkable};

/// Is this floor a scene of its own, which gets no random traps, darkness or wanderers?
pub struct SpecialFloor(pub bool);

impl SpecialFloor {
    /// A mechanic that has laid the floor out says so.
    pub const CLAIM: i32 = 0;
}

/// The answer to [`SpecialFloor`].
pub fn is_special_floor(world: &World) -> bool {
    ask(world, SpecialFloor(false)).0
}

/// Which entries of a table may this floor have? It begins as all that suit its depth.
pub struct Pool<T> {
    /// Those that any floor may have.
    pub common: Vec<Id<T>>,
    /// Those that belong to this place, and come first.
    pub own: Vec<Id<T>>,
}

impl<T: Definition> Pool<T> {
    /// A place takes its own, and keeps out those of other places.
    pub const PLACES: i32 = 0;

    /// The answer for the entries that suit a floor.
    pub fn of(world: &World, suits: impl Fn(&T) -> bool) -> Self {
        let common = world.table::<T>().iter().filter(|(_, it)| suits(it)).map(|(id, _)| id);
        ask(world, Self { common: common.collect(), own: Vec::new() })
    }
}

/// Which tiles of a new floor must not lie in a dark room?
pub struct KeptLit {
    /// Where the way on is.
    pub exit: Pos,
    /// Answers add to these.
    pub tiles: Vec<Pos>,
}

impl KeptLit {
    /// The places of set fights.
    pub const FIGHTS: i32 = 0;
}

impl Blueprint {
    /// The mark of the tiles behind a hidden door, where things may be left.
    pub const CACHE: &str = "cache";

    /// Keeps spawns and landmarks off some tiles.
    pub fn reserve(&mut self, tiles: impl IntoIterator<Item = Pos>) {
        self.marks.entry(Self::RESERVED.into()).or_default().extend(tiles);
    }
}

impl NewFloor {
    /// The tiles on which things may lie in plain sight.
    pub fn open_tiles(&self, world: &World) -> Vec<Pos> {
        let mut indoors = walkable(world).map(|_| self.rooms.is_empty());
        self.rooms.iter().flatten().for_each(|&tile| indoors.set(tile, true));
        self.marked(Blueprint::CACHE).iter().for_each(|&tile| indoors.set(tile, false));
        indoors.set(self.entrance, false);
        self.plain_tiles(world).into_iter().filter(|&tile| indoors.has(tile)).collect()
    }

    /// The tiles of each hidden closet.
    pub fn caches(&self) -> Vec<Vec<Pos>> {
        let mut caches: Vec<Vec<Pos>> = Vec::new();
        for &tile in self.marked(Blueprint::CACHE) {
            let touching = caches.extract_if(.., |cache| cache.iter().any(|it| it.within(1, tile)));
            let joined = touching.flatten().chain([tile]).collect();
            caches.push(joined);
        }
        caches
    }
}
