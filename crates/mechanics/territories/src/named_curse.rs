//! The mark of the enemy whose territory a floor is.

use combat::Sheets;
use creatures::{Rank, RankOf};
use engine::prelude::*;

const RANK_AS_ELITE: i32 = RankOf::ELITES + 1;

pub(crate) fn plugin(app: &mut App) {
    app.add_part::<NamedCurse>().add_answer(RANK_AS_ELITE, rank_as_elite);
}

/// Marks a named curse, which gets a boss's gauge and music.
#[content::documented]
#[derive(Deserialize)]
#[serde(rename = "Horror")]
pub struct NamedCurse;

impl Part for NamedCurse {
    const NAME: &'static str = "horror";
    const WORKS_ON: &'static [Holder] = &[Holder::Creature];
}

fn rank_as_elite(world: &World, RankOf(unit, rank): &mut RankOf) {
    if world.sheet(*unit).has::<NamedCurse>() {
        *rank = Rank::Elite;
    }
}
