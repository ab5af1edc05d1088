//! How much of a status takes hold, what each stack gives, and how stacks wear off.

use combat::{
    Explained, SheetBuilder, Sheets, Stats, Status, StatusLimit, Statuses, add_explained,
    end_status, status_amount, take_status,
};
use dungeon::Arrived;
use engine::Clock;
use engine::prelude::*;

use creatures::is_elite;

/// After timers have run down.
const STACKS_FADE: i32 = 81;
const ADD_STACKS: i32 = SheetBuilder::CHANGES + 11;

pub(crate) fn plugin(app: &mut App) {
    add_explained::<Limits>(app);
    add_explained::<EachStack>(app);
    add_explained::<Fades>(app);
    app.save_component::<Fading>("fading")
        .add_answer(StatusLimit::LIMIT, limit)
        .add_answer(ADD_STACKS, add_stacks)
        .add_stage(Arrived::STATUSES, shake_off)
        .add_to_phase(Phase::Recovery, STACKS_FADE, fade);
}

/// On a status: who can have how much of it.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Limits {
    /// The most turns or stacks.
    #[serde(default)]
    most: Option<Count>,
    /// The most for a boss or a named curse; 0 makes them immune.
    #[serde(default)]
    mighty: Option<Amount>,
    /// Whether a unit that has it can gain no more.
    #[serde(default)]
    once: bool,
    /// Whether it takes hold on nobody else.
    #[serde(default)]
    enemies_only: bool,
}

impl Part for Limits {
    const NAME: &'static str = "limits";
    const WORKS_ON: &'static [Holder] = &[Holder::Status];
}

impl Explained for Limits {
    fn explain(&self, _: &World) -> Text {
        let most = self.most.map(|most| text!("limit-most", most = most.get()));
        let once = self.once.then(|| text!("limit-once"));
        let mighty = self.mighty.map(|most| match most.get() {
            0 => text!("elites-immune"),
            most => text!("limit-for-elites", most = most),
        });
        Text::phrases([most, once, mighty].into_iter().flatten())
    }
}

fn limit(world: &World, tolerance: &mut StatusLimit) {
    let StatusLimit { unit, status, most } = *tolerance;
    let Some(limits) = world.table()[status].parts.get::<Limits>() else { return };
    let barred = (limits.once && status_amount(world, unit, status) > 0)
        || (limits.enemies_only && world.side_of(unit) != Side::Enemy);
    let mighty = limits.mighty.filter(|_| is_elite(world, unit)).map(Amount::unsigned);
    let caps = [barred.then_some(0), mighty, limits.most.map(Count::unsigned)];
    tolerance.most = caps.into_iter().flatten().fold(most, u32::min);
}

/// On a status: stats that are added once for each stack.
#[content::documented]
#[derive(Deserialize)]
#[serde(transparent)]
struct EachStack(Stats);

impl Part for EachStack {
    const NAME: &'static str = "each_stack";
    const WORKS_ON: &'static [Holder] = &[Holder::Status];
}

impl Explained for EachStack {
    fn explain(&self, _: &World) -> Text {
        text!("each-stack", stats = self.0.summary())
    }
}

fn add_stacks(world: &World, draft: &mut SheetBuilder) {
    for (id, stacks) in Statuses::of(world, draft.unit) {
        let Some(&EachStack(mut step)) = world.table()[id].parts.get() else { continue };
        let mut all = Stats::default();
        // By doubling, since a scenario may give a million stacks.
        for bit in 0..u32::BITS - stacks.leading_zeros() {
            if stacks >> bit & 1 == 1 {
                all += step;
            }
            let same = step;
            step += same;
        }
        draft.add_stats(&world.table()[id].look, all);
    }
}

/// On a status: its stacks wear off. They are counted every fifth turn.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fades {
    /// The turns that each stack takes.
    every: Count,
    /// Whether all go as the bearer reaches a floor for the first time.
    #[serde(default)]
    on_new_floor: bool,
}

impl Part for Fades {
    const NAME: &'static str = "fades";
    const WORKS_ON: &'static [Holder] = &[Holder::Status];
}

impl Explained for Fades {
    fn explain(&self, _: &World) -> Text {
        let turns = self.every.get();
        match self.on_new_floor {
            true => text!("fades-and-ends", turns = turns),
            false => text!("fades", turns = turns),
        }
    }
}

/// For each status that fades, the turns for which a unit has had it since it last lost a stack.
#[derive(Component, Clone, Default, Serialize, Deserialize)]
struct Fading(std::collections::BTreeMap<Id<Status>, u32>);

/// Each status of a unit that has a part, with its amount.
pub fn statuses_with<T: Part>(
    world: &World,
    unit: Entity,
) -> impl Iterator<Item = (Id<Status>, u32, &T)> {
    Statuses::of(world, unit)
        .filter_map(|(id, amount)| Some((id, amount, world.table()[id].parts.get::<T>()?)))
}

fn fade(world: &mut World) {
    // Looking in every turn would cost too much for what is so rarely there.
    const LOOK_EVERY: u32 = 5;
    if !(world.resource::<Clock>().turn + 1).is_multiple_of(LOOK_EVERY.into()) {
        return;
    }
    let fading: Vec<_> = world.units().filter(|&it| world.sheet(it).has::<Fades>()).collect();
    for unit in fading {
        let all = statuses_with::<Fades>(world, unit).map(|(id, _, it)| (id, it.every.unsigned()));
        for (status, every) in all.collect::<Vec<_>>() {
            let mut entity = world.entity_mut(unit);
            let ages = &mut entity.entry::<Fading>().or_default().into_mut().into_inner().0;
            let age = ages.get(&status).map_or(LOOK_EVERY, |age| age.saturating_add(LOOK_EVERY));
            ages.insert(status, age % every);
            if age >= every {
                take_status(world, unit, status, age / every);
            }
        }
    }
}

fn shake_off(world: &mut World, arrived: &mut Arrived) {
    for &unit in arrived.travellers.iter().filter(|_| arrived.turns_away.is_none()) {
        let all = statuses_with::<Fades>(world, unit).filter(|(.., it)| it.on_new_floor);
        for status in all.map(|(id, ..)| id).collect::<Vec<_>>() {
            end_status(world, unit, status);
        }
    }
}
