//! How the tower's creatures sleep, wander, arrive and quarrel, and their special attacks. Nothing
//! here knows a creature or a status by its id.

mod calling;
mod confusion;
mod discord;
mod doses;
mod natives;
mod rust;
mod sleep;
mod worthless;

use combat::Sheets;
use engine::prelude::*;
pub use natives::{Habit, Native};
pub use rust::corrosion;

/// Its plugins by name. Each may stand on those before it.
pub const PLUGINS: &[(&str, fn(&mut App))] = &[("bestiary", plugin)];

fn plugin(app: &mut App) {
    creatures::add_moods(app);
    app.add_plugins((doses::plugin, confusion::plugin, discord::plugin, rust::plugin))
        .add_plugins((natives::plugin, sleep::plugin, calling::plugin, worthless::plugin));
}

/// Whether a unit is a boss or a named curse.
fn is_mighty(world: &World, unit: Entity) -> bool {
    bosses::is_boss(world, unit) || world.sheet(unit).has::<territories::Horror>()
}

/// Whether a unit is an enemy that is neither, and belongs to neither.
fn is_ordinary(world: &World, unit: Entity) -> bool {
    world.side_of(unit) == Side::Enemy
        && !is_mighty(world, unit)
        && !world.sheet(unit).has::<territories::Thrall>()
}

/// Whether a tile is bare ground, on which nothing that the player knows of would hurt.
fn is_safe(world: &World, tile: Pos) -> bool {
    dungeon::terrain_at(world, tile).is_some_and(|it| it.walkable && !it.feature)
        && ask(world, combat::Footing { tile, safe: true }).safe
}

/// The safe, empty tiles that are one step from another.
fn safe_steps(world: &World, from: Pos) -> impl Iterator<Item = Pos> {
    from.neighbours().filter(move |&tile| {
        dungeon::can_step(world, from, tile)
            && dungeon::is_open(world, tile)
            && is_safe(world, tile)
    })
}

/// Such as "1 turn" and "3 turns".
fn counted(number: i32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
