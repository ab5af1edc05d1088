//! The effect of a rope: whoever it catches is dragged toward its user.

use abilities::{Casting, Effect, Summary, Target, add_effect};
use dungeon::{Witnessed, can_step, is_open};
use engine::prelude::*;

pub(super) fn plugin(app: &mut App) {
    add_effect::<Haul>(app, "Haul");
}

/// Drags everyone caught toward the user, unless a barrier is in the way.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Haul {
    /// The most tiles.
    tiles: Reach,
}

impl Haul {
    /// The tiles that a victim slides over, until it is beside `anchor` or something is in the way.
    fn path(&self, world: &World, from: Pos, anchor: Pos) -> Vec<Pos> {
        let next = |&tile: &Pos| {
            let way = Direction::towards(tile, anchor).filter(|_| !tile.within(1, anchor))?;
            Some(tile + way).filter(|&to| can_step(world, tile, to) && is_open(world, to))
        };
        std::iter::successors(Some(from), next).skip(1).take(self.tiles.get() as usize).collect()
    }
}

impl Effect for Haul {
    fn apply(&self, world: &mut World, casting: &Casting, target: &Target) {
        for &victim in &target.victims {
            let gives = combat::is_alive(world, victim)
                && !dungeon::is_large(world, victim)
                && combat::can_hurt(world, casting.user, victim, false);
            let from = world.pos_of(victim);
            let path = self.path(world, from, dungeon::nearest_tile(world, casting.user, from));
            if let Some(&to) = path.last().filter(|_| gives) {
                dungeon::place(world, victim, to);
                let event = Event::new("hauled").by(world, casting.user).on(world, victim);
                event.at(from).with("tiles", path.len() as i64).show(world);
            }
        }
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.push(text!("haul", tiles = self.tiles.get()));
    }
}
