//! What other mechanics may learn of a boss without knowing of bosses.

use creatures::{Rank, RankOf};
use dungeon::KeptLit;
use engine::prelude::*;

use crate::{Gate, is_boss};

pub(crate) fn plugin(app: &mut App) {
    app.add_answer(RankOf::ELITES, rank_as_elite).add_answer(KeptLit::FIGHTS, light_the_lairs);
}

fn rank_as_elite(world: &World, RankOf(unit, rank): &mut RankOf) {
    if is_boss(world, *unit) {
        *rank = Rank::Elite;
    }
}

fn light_the_lairs(world: &World, lit: &mut KeptLit) {
    let bosses = world.units().filter(|&unit| is_boss(world, unit));
    lit.tiles.extend(bosses.map(|unit| world.pos_of(unit)));
    lit.tiles.extend(Gate::here(world).map(|_| lit.exit));
}
