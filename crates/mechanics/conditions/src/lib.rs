//! Sleep, confusion, rust and other statuses with rules of their own.

mod confusion;
mod discord;
mod doses;
mod draining;
mod rust;
mod sleep;

use abilities::{Casting, Summary, Target};
use combat::{Hit, Sheets, Strike, is_alive};
pub use doses::statuses_with;
use engine::prelude::*;
pub use rust::corrosion;
pub use sleep::wake;

/// Adds the parts that such statuses are made of.
pub fn plugin(app: &mut App) {
    creatures::add_moods(app);
    app.add_plugins((doses::plugin, confusion::plugin, discord::plugin, rust::plugin))
        .add_plugins((sleep::plugin, draining::plugin));
}

/// Whether a unit is a boss or a named curse.
pub fn is_mighty(world: &World, unit: Entity) -> bool {
    bosses::is_boss(world, unit) || world.sheet(unit).has::<territories::Horror>()
}

/// Whether a unit is an enemy that is neither, and belongs to neither.
pub fn is_ordinary(world: &World, unit: Entity) -> bool {
    world.side_of(unit) == Side::Enemy
        && !is_mighty(world, unit)
        && !world.sheet(unit).has::<territories::Thrall>()
}

/// Whether a tile is bare ground, on which nothing that the player knows of would hurt.
pub fn is_safe(world: &World, tile: Pos) -> bool {
    dungeon::terrain_at(world, tile).is_some_and(|it| it.walkable && !it.feature)
        && ask(world, combat::Footing { tile, safe: true }).safe
}

/// The safe, empty tiles that are one step from another.
pub fn safe_steps(world: &World, from: Pos) -> impl Iterator<Item = Pos> {
    from.neighbours().filter(move |&tile| {
        dungeon::can_step(world, from, tile)
            && dungeon::is_open(world, tile)
            && is_safe(world, tile)
    })
}

/// Whether a tile has ground all round it, so that whoever stands there is in nobody's way.
pub fn is_roomy(world: &World, tile: Pos) -> bool {
    let ground = dungeon::walkable(world);
    ground.has(tile) && tile.neighbours().all(|next| ground.has(next))
}

/// Strikes each victim once, and follows up if no barrier stopped that and both still live.
pub fn strike_each(
    world: &mut World,
    casting: &Casting,
    target: &Target,
    follow_up: impl Fn(&mut World, &Hit),
) {
    for &victim in &target.victims {
        let both_live = |world: &World| is_alive(world, victim) && is_alive(world, casting.user);
        if both_live(world) {
            let hit =
                Strike::begin(world, casting.user, victim, casting.subject(), None).land(world);
            if !hit.stopped && both_live(world) {
                follow_up(world, &hit);
            }
        }
    }
}

/// Says what the strike of [`strike_each`] would do.
pub fn note_strike(world: &World, casting: &Casting, summary: &mut Summary) {
    summary.add_damage(combat::blow(world, casting.user, None).damage);
    summary.profile.strikes = true;
}

/// Such as "1 turn" and "3 turns".
pub fn counted(number: i32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
