//! How long it is until the ground turns.

use engine::prelude::*;
use views::{AddViews, Json, Observation, View};

use crate::cycles::Cycle;

pub(crate) fn plugin(app: &mut App) {
    app.add_view::<Timetable>();
}

/// When each kind of ground that has a cycle turns. It holds for every floor, so it gives none away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timetable(Vec<Stage>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Stage {
    terrain: String,
    /// What it is heading for, past any stage that only warns.
    goal: Look,
    /// It ends in each turn that leaves `ends` over when divided by `period`.
    ends: u64,
    period: u64,
    /// The turns from its end to the goal; none if it is the goal.
    warning: Option<u64>,
    in_fights: bool,
}

/// The next change of the ground in sight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Countdown<'a> {
    /// What it becomes.
    pub to: &'a Look,
    /// The player's actions until then. It is 0 while a gust or the like is there.
    pub turns: u64,
}

impl<'a> Countdown<'a> {
    /// None if no ground with a cycle is in sight, or if it waits for a fight.
    pub fn of(seen: &'a Observation) -> Option<Self> {
        let (stages, player) = (&seen.get::<Timetable>()?.0, seen.player.unit.pos);
        let is_fight = seen.enemies().any(|it| it.aware);
        let stage =
            |id: &str| stages.iter().find(|it| it.terrain == id && (is_fight || !it.in_fights));
        let tiles = seen.map.tiles_where(|it| stage(&it.id).is_some());
        let due = tiles.filter(|it| seen.map.is_visible(it.0)).filter_map(|(tile, terrain)| {
            let stage = stage(&terrain.id)?;
            Some((Self { to: &stage.goal, turns: stage.turns_left(seen.turn)? }, tile))
        });
        // A technique puts tiles out of step, so the nearest need not be the next.
        due.min_by_key(|(it, tile)| (it.turns, tile.distance_squared(player))).map(|it| it.0)
    }
}

impl Stage {
    /// None for numbers that only a damaged recording could hold.
    fn turns_left(&self, turn: u64) -> Option<u64> {
        let Some(warning) = self.warning else { return Some(0) };
        let now = turn.checked_rem(self.period)?;
        let ahead = self.ends.checked_add(self.period - 1 - now)? % self.period + 1;
        ahead.checked_add(warning)
    }
}

fn stages(world: &World, cycle: &Cycle) -> Vec<Stage> {
    let turns = |places: std::ops::Range<usize>| -> u64 {
        cycle.stages.get(places).into_iter().flatten().map(|it| u64::from(it.1.unsigned())).sum()
    };
    let last = cycle.stages.len().saturating_sub(1);
    Vec::from_iter(cycle.stages.iter().enumerate().map(|(place, &(terrain, _))| {
        // What follows a gust is only the wait for the next.
        let goal = if place < last || cycle.in_fights { last } else { 0 };
        Stage {
            terrain: terrain.to_string(),
            goal: world.table()[cycle.stages[goal].0].look.clone(),
            ends: turns(0..place + 1),
            period: turns(0..last + 1),
            warning: (place != goal).then(|| turns(place + 1..last)),
            in_fights: cycle.in_fights && place == 0,
        }
    }))
}

impl View for Timetable {
    const NAME: &'static str = "timetable";
    const STEADY: bool = true;

    fn observe(world: &World) -> Option<Self> {
        let all = Vec::from_iter(world.table::<Cycle>().iter().flat_map(|it| stages(world, it.1)));
        (!all.is_empty()).then_some(Self(all))
    }

    fn json(seen: &Observation, state: &mut Json) {
        let next = Countdown::of(seen);
        state.set("ground", next.map(|it| views::record!(to: &it.to.name, turns: it.turns)));
    }
}
