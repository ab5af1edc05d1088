//! Ground that tells the curses where the player is.

use combat::Affliction;
use dungeon::{Moved, Witnessed};
use engine::prelude::*;

const SING: i32 = Moved::TRAPS + 7;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<Resounds>().add_stage(SING, sing);
}

/// On terrain: a step of the player's onto it sets the ordinary enemies near on them, through walls.
#[content::documented]
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Resounds {
    /// How far it carries.
    pub reach: Reach,
    /// What anyone gains who steps on it within that reach of a foe.
    pub gives: Affliction,
}

impl Part for Resounds {
    const NAME: &'static str = "resounds";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

fn sing(world: &mut World, &mut Moved { unit, from, to }: &mut Moved) {
    let Some(&Resounds { reach, gives }) = terrain::part_at(world, to) else { return };
    if from.steps_to(to) != 1 || !crate::is_hindered(world, unit) {
        return;
    }
    let is_player = unit == world.player();
    let near = dungeon::occupants_around(world, to, reach.get()).into_iter().map(|it| it.1);
    let listens = |&other: &Entity| {
        // Those who lie in wait hear nothing.
        combat::hostile(world, unit, other)
            && (!is_player || creatures::notice_range(world, other) > 0)
    };
    let mut hearers = Vec::from_iter(near.filter(listens));
    hearers.sort_by_key(|&it| world.id_of(it));
    if is_player {
        hearers.retain(|&it| creatures::is_ordinary(world, it) || creatures::is_aware(world, it));
        let woken = hearers.iter().filter(|&&it| !creatures::is_aware(world, it)).count();
        hearers.iter().for_each(|&it| creatures::provoke(world, it));
        Event::new("ground_sang").by(world, unit).at(to).with("woken", woken as i64).show(world);
    }
    if !hearers.is_empty() {
        gives.inflict(world, unit);
    }
}
