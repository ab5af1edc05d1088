//! Fainting spells. Those that come by the count are known to a forecast.

use combat::{Affliction, Explained, Sheets, add_explained};
use engine::prelude::*;

/// After timers have run down, so that a faint lasts its whole time.
const FAINTING: i32 = 132;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Faints>(app);
    add_explained::<Swoons>(app);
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

/// On the player: a status comes by chance, in any turn in which they do not have it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Swoons {
    /// The chance in each turn.
    #[serde(deserialize_with = "engine::share")]
    chance: Fraction,
    /// The status.
    status: Id<combat::Status>,
    /// Its fewest and its most turns.
    turns: engine::Bounds<1000>,
}

impl Part for Swoons {
    const NAME: &'static str = "swoons";
    const WORKS_ON: &'static [Holder] = Holder::PLAYER;
}

impl Explained for Swoons {
    fn explain(&self, _: &World) -> Text {
        let (least, most) = (self.turns.0.get(), self.turns.1.get());
        text!("swoons", percent = self.chance.as_percent(), least = least, most = most)
    }
}

fn swoon(world: &mut World, player: Entity) {
    let Some(swoons) = world.sheet(player).shared::<Swoons>() else { return };
    let is_up = combat::status_amount(world, player, swoons.status) == 0;
    if is_up && engine::happens(world, "swooning", swoons.chance) {
        let turns = random(world, "swooning").roll_within(swoons.turns);
        Event::new("fainted").on(world, player).with("turns", turns).tell(world);
        combat::give_status(world, None, player, swoons.status, turns.unsigned_abs(), u32::MAX);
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
    swoon(world, player);
}
