//! Units that a curse makes or keeps, which give nothing and do not outlast it.

use combat::{Creature, Death, Explained, Kind, Left, Sheets, add_explained};
use creatures::{Rank, RankOf};
use dungeon::Witnessed;
use engine::DryRun;
use engine::prelude::*;

/// After summons have left.
const THRALLS_END: i32 = 443;
const DISOWN: i32 = Death::NO_CREDIT - 3;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Thrall>(app);
    // Before every stage that rewards a kill.
    app.add_stage(DISOWN, disown)
        .add_stage(THRALLS_END, end_with_master)
        .add_answer(RankOf::MINIONS, rank_as_minion);
}

/// The creature that the unit belongs to. Killing it gives no points or energy, and it ends when
/// the last of that kind on the floor dies.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Thrall(pub Id<Creature>);

impl Part for Thrall {
    const NAME: &'static str = "thrall";
}

impl Explained for Thrall {
    fn explain(&self, world: &World) -> Text {
        text!("thrall", master = &world.table()[self.0].look.name)
    }
}

/// Whether a unit's leaving counts for its master. A forecast clears the others away to time a
/// duel, and must not promise what only their deaths would bring.
pub fn is_lost(world: &World, left: &Left) -> bool {
    combat::health(world, left.0) <= 0 || !world.contains_resource::<DryRun>()
}

fn rank_as_minion(world: &World, RankOf(unit, rank): &mut RankOf) {
    if world.sheet(*unit).has::<Thrall>() {
        *rank = Rank::Minion;
    }
}

fn disown(world: &mut World, death: &mut Death) {
    death.by_players_side &= !world.sheet(death.victim).has::<Thrall>();
}

fn end_with_master(world: &mut World, death: &mut Death) {
    let kind = world.of::<Kind>(death.victim).0;
    let serves = |&unit: &Entity| world.sheet(unit).part::<Thrall>().is_some_and(|it| it.0 == kind);
    if world.units().any(|unit| world.of::<Kind>(unit).0 == kind) {
        return;
    }
    for unit in world.units().skip(1).filter(serves).collect::<Vec<_>>() {
        Event::new("thrall_ended").on(world, unit).show(world);
        combat::withdraw(world, unit);
    }
}
