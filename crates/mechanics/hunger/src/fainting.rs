//! Fainting spells. They come by the count and not by chance, so a forecast knows of them.

use combat::{Affliction, Explained, Sheets, add_explained};
use engine::prelude::*;

/// After timers have run down, so that a faint lasts its whole time.
const FAINTING: i32 = 132;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Faints>(app);
    app.save_resource::<TurnsSinceFaint>("upright").add_fleeting::<TurnsSinceFaint>().add_to_phase(
        Phase::Recovery,
        FAINTING,
        faint,
    );
}

/// On the player: a status comes at fixed intervals.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Faints {
    /// The turns from one dose to the next.
    every: Count,
    /// The dose.
    into: Affliction,
}

impl Part for Faints {
    const NAME: &'static str = "faints";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Faints {
    fn explain(&self, world: &World) -> Text {
        text!("faints", turns = self.every.get(), dose = self.into.summary(world))
    }
}

/// The turns since the last spell, or since they could begin.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
struct TurnsSinceFaint(i32);

fn faint(world: &mut World) {
    let (player, turns) = (world.player(), world.resource::<TurnsSinceFaint>().0 + 1);
    let faints = world.sheet(player).part::<Faints>().map(|it| (it.every.get(), it.into));
    world.resource_mut::<TurnsSinceFaint>().0 = faints.map_or(0, |(every, _)| turns % every);
    if let Some((_, dose)) = faints.filter(|&(every, _)| turns % every == 0) {
        Event::new("fainted").on(world, player).with("turns", dose.amount.get()).tell(world);
        dose.inflict(world, player);
    }
}
