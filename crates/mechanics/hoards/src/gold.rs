//! The size of a heap, and what death takes of the purse.

use content::Number;
use engine::prelude::*;
use engine::turn::CommandEnds;
use engine::{Clock, Dice, Outcome};
use scenarios::{AddScenarioFields, Mistake, Record, ScenarioField};
use treasure::Purse;
use views::{AddViews, Json, Observation, Owner, View};

/// After every stage that may end the run.
const DEATH_DUTY: i32 = 933;

pub(crate) fn plugin(app: &mut App) {
    app.add_settings::<GoldRules>()
        .add_stage(DEATH_DUTY, levy)
        .add_view::<Gold>()
        .add_scenario_field::<GivenGold>();
}

/// Gold.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GoldRules {
    /// The least in a heap.
    pub least: Amount,
    /// The most in a heap, before depth.
    most: Amount,
    /// What each level of depth adds to that.
    per_level: Number<0, 1000>,
    /// The share of the gold that does not count toward the score of one who dies.
    #[serde(deserialize_with = "engine::share")]
    lost_at_death: Fraction,
    /// The heaps that a thief takes from one who fails to save, or drops for one who saves.
    pub unsaved_heaps: Number<1, 100>,
}

impl Settings for GoldRules {
    const SECTION: &'static str = "gold";
}

pub(crate) fn largest_heap(world: &World) -> i32 {
    let rules = world.settings::<GoldRules>();
    rules.most.get()
        + rules.per_level.get().saturating_mul(world.resource::<dungeon::Tower>().floor as i32)
}

/// The gold in one heap on this level.
pub fn heap(world: &World, dice: &mut Dice) -> u32 {
    dice.roll(world.settings::<GoldRules>().least.get()..=largest_heap(world)).unsigned_abs()
}

/// The gold in one heap, or in several if the player's saving throw against magic comes out this way.
pub(crate) fn heaps(world: &mut World, several_if_saved: bool) -> u32 {
    let rules = world.settings::<GoldRules>();
    let saved = rolls::saves(world, world.player(), rolls::Save::Magic);
    let count = if saved == several_if_saved { rules.unsaved_heaps.get() } else { 1 };
    let range = rules.least.get()..=largest_heap(world);
    (0..count)
        .map(|_| random(world, "gold").roll(range.clone()).unsigned_abs())
        .fold(0, u32::saturating_add)
}

fn levy(world: &mut World, _: &mut CommandEnds) {
    if world.resource::<Clock>().outcome() == Outcome::Dead {
        let coins = i32::try_from(world.resource::<Purse>().coins).unwrap_or(i32::MAX);
        let lost = world.settings::<GoldRules>().lost_at_death.floor(coins);
        world.resource_mut::<Purse>().traded = -i64::from(lost);
    }
}

/// The gold that the player has collected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gold(pub u32);

impl View for Gold {
    const NAME: &'static str = "gold";
    const OWNER: Owner = Owner::Player;
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        Some(Self(world.resource::<Purse>().coins))
    }

    fn json(seen: &Observation, state: &mut Json) {
        seen.get::<Self>().inspect(|gold| _ = state.player().set(Self::NAME, gold));
    }
}

/// The gold in hand. It is the same as `coins`.
#[content::documented]
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct GivenGold(Option<Amount>);

impl ScenarioField for GivenGold {
    const NAME: &'static str = "gold";
    const RECORD: Record = Record::Player;

    fn stage(&self, world: &mut World, _: Entity) -> Result<(), Mistake> {
        self.0.inspect(|gold| world.resource_mut::<Purse>().coins = gold.unsigned());
        Ok(())
    }

    fn write(_: &World, _: Entity) -> Option<Self> {
        None
    }
}
