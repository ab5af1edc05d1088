//! How the tower's creatures sleep, wander, arrive and quarrel, and their special attacks. Nothing
//! here knows a creature or a status by its id.

mod arrivals;
mod calling;
mod confusion;
mod discord;
mod doses;
mod draining;
mod habits;
mod natives;
mod placid;
mod posing;
mod roaming;
mod rust;
mod sleep;
mod splitting;
mod stealing;
mod worthless;

use abilities::{Casting, Summary, Target};
use combat::{Hit, Sheets, Strike, is_alive};
use engine::prelude::*;
pub use natives::{Arrivals, Habit, Loners, Native, Wildlife};
pub use posing::ambushes;
pub use rust::corrosion;
pub use stealing::booty;

/// Its plugins by name. Each may stand on those before it.
pub const PLUGINS: &[(&str, fn(&mut App))] = &[("bestiary", plugin)];

fn plugin(app: &mut App) {
    creatures::add_moods(app);
    app.add_plugins((doses::plugin, confusion::plugin, discord::plugin, rust::plugin))
        .add_plugins((natives::plugin, sleep::plugin, calling::plugin, worthless::plugin))
        .add_plugins((habits::plugin, placid::plugin, roaming::plugin, arrivals::plugin))
        .add_plugins((stealing::plugin, draining::plugin, splitting::plugin, posing::plugin));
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

/// Whether a tile has ground all round it, so that whoever stands there is in nobody's way.
fn is_roomy(world: &World, tile: Pos) -> bool {
    let ground = dungeon::walkable(world);
    ground.has(tile) && tile.neighbours().all(|next| ground.has(next))
}

/// Strikes each victim once, and follows up if no barrier stopped that and both still live.
fn strike_each(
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
fn note_strike(world: &World, casting: &Casting, summary: &mut Summary) {
    summary.add_damage(combat::blow(world, casting.user, None).damage);
    summary.profile.strikes = true;
}

/// Such as "1 turn" and "3 turns".
fn counted(number: i32, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
