//! Shikigami that come back as hurt as they left.

use combat::{Creature, Explained, Kind, Left, Sheets, add_explained};
use engine::Clock;
use engine::prelude::*;

use crate::bond::{Bond, master_of};

pub(crate) fn plugin(app: &mut App) {
    add_explained::<KeepsWounds>(app);
    app.save_component::<Resting>("resting_shikigami").add_stage(Left::FORGET + 3, note_wounds);
}

/// On a master: its shikigami mend only slowly in the shadow, and one that died mends from nothing.
/// Those that cost no upkeep are new each time.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KeepsWounds {
    /// The share of its health that one regains in each turn there.
    #[serde(deserialize_with = "engine::share")]
    mends: Fraction,
}

impl Part for KeepsWounds {
    const NAME: &'static str = "keeps_wounds";
}

impl Explained for KeepsWounds {
    fn explain(&self, _: &World) -> Text {
        text!("keeps-wounds", percent = self.mends.as_percent())
    }
}

/// Each hurt one that is not out: its kind, its form, the health that it lacked, and the turn.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
struct Resting(Vec<(Id<Creature>, usize, i32, u64)>);

fn note_wounds(world: &mut World, &mut Left(unit): &mut Left) {
    let Some(master) = master_of(world, unit).filter(|&it| world.sheet(it).has::<KeepsWounds>())
    else {
        return;
    };
    let lasts =
        world.sheet(unit).part::<crate::bond::Shikigami>().is_some_and(|it| it.upkeep.get() > 0);
    let wounds = world.stats(unit).health - combat::health(world, unit).max(0);
    if lasts && wounds > 0 {
        let entry = (
            world.of::<Kind>(unit).0,
            world.of::<Bond>(unit).form,
            wounds,
            world.resource::<Clock>().turn,
        );
        world.entity_mut(master).entry::<Resting>().or_default().get_mut().0.push(entry);
    }
}

/// Gives one that has just been called the wounds that have not mended.
pub(crate) fn reopen(world: &mut World, master: Entity, unit: Entity) {
    let own = (world.of::<Kind>(unit).0, world.of::<Bond>(unit).form);
    let Some(mut resting) = world.get_mut::<Resting>(master) else { return };
    let Some((.., wounds, since)) = resting.0.extract_if(.., |it| (it.0, it.1) == own).last()
    else {
        return;
    };
    let Some(mends) = world.sheet(master).part::<KeepsWounds>().map(|it| it.mends) else { return };
    let (most, turns) =
        (world.stats(unit).health, world.resource::<Clock>().turn.saturating_sub(since).min(1000));
    let left = (wounds - mends.floor(most.saturating_mul(turns as i32))).clamp(0, most - 1);
    combat::set_health(world, unit, most - left);
}
