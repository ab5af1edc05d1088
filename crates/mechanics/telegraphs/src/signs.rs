//! Marks that tell of something near. They do nothing.

use dungeon::Lying;
use engine::prelude::*;

/// After items and corpses.
const SIGNS_NOTICED: i32 = 120;

pub(crate) fn plugin(app: &mut App) {
    dungeon::add_lying::<Id<Sign>>(app, "signs", SIGNS_NOTICED);
    app.add_section::<Sign>();
}

/// Marks on the ground or on walls that tell of something near.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sign {
    /// Its name, its picture, and what it tells.
    pub look: Look,
}

impl Definition for Sign {
    const SECTION: &'static str = "signs";
    const NOUN: &'static str = "sign";
}

/// Leaves a sign on a tile, which may be a wall. A tile has at most one of each kind.
pub fn leave_sign(world: &mut World, pos: Pos, sign: Id<Sign>) {
    let mut lying = world.resource_mut::<Lying<Id<Sign>>>();
    if !lying.all().any(|(at, &other)| (at, other) == (pos, sign)) {
        lying.put(pos, sign);
    }
}

/// Takes every sign of a kind off this floor.
pub fn clear_signs(world: &mut World, sign: Id<Sign>) {
    world.resource_mut::<Lying<Id<Sign>>>().retain(|&other| other != sign);
}

/// The signs that the player has seen on this floor.
pub fn signs(world: &World) -> impl Iterator<Item = (Pos, &Look)> {
    let noticed = world.resource::<Lying<Id<Sign>>>().noticed();
    noticed.map(|(pos, &sign)| (pos, &world.table()[sign].look))
}
