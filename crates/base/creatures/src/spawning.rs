//! The spawn table.

use std::ops::RangeInclusive;

use combat::{Creature, Sheets, Stats};
use content::Number;
use dungeon::{NewFloor, sees};
use engine::Dice;
use engine::prelude::*;

/// The most creatures that the rows together may put on one floor.
const MOST_SPAWNED: i32 = 2_000;

pub(crate) fn plugin(app: &mut App) {
    app.add_section::<Spawn>()
        .add_lint(|world, warnings| {
            dungeon::lint_unreached(world, warnings, |it: &Spawn| it.from_floor.get())
        })
        .save_component::<Label>("label")
        .add_stage(NewFloor::SPAWNS, populate);
}

/// The letter that a scenario gave a unit.
#[derive(Component, Clone, Serialize, Deserialize)]
pub struct Label(pub char);

/// The rows of the spawn table. Floor F gets (`times` × F + `plus`) / `over` units of a row,
/// rounded down, and up to `spread` more.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spawn {
    /// Each unit is one of these, evenly.
    pub kinds: Vec<Id<Creature>>,
    /// The first floor that gets any.
    #[serde(default)]
    from_floor: Count,
    /// The last floor that gets any; no floor is the last if left out.
    #[serde(default)]
    until_floor: Option<Count>,
    /// How fast the count grows with the floor.
    times: Number<0, 100>,
    /// Added before dividing.
    #[serde(default)]
    plus: Number<-1000, 1000>,
    /// Divides the sum, for rows that grow by less than one a floor.
    #[serde(default)]
    over: Count,
    /// The most that chance adds.
    #[serde(default)]
    spread: Number<0, 1000>,
    /// Keeps this row's units away from some of those in earlier rows.
    #[serde(default)]
    out_of_sight_of: Option<Apart>,
}

/// Keeps a row's units out of sight of those, from earlier rows, that have a tag.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Apart {
    /// They start out of sight of units with this tag.
    tag: Id<Tag>,
    /// The last floor on which that holds.
    until_floor: Count,
}

impl Definition for Spawn {
    const SECTION: &'static str = "spawns";
    const NOUN: &'static str = "spawn";

    fn check(&self, content: &Content) -> Result<(), impl Into<Text>> {
        let floor = content.settings::<dungeon::TowerRules>().floors.get();
        let rows = || content.table::<Self>().iter().map(|(_, row)| row.most(floor));
        let total = rows().fold(0, i32::saturating_add);
        // The largest row takes the blame.
        if total > MOST_SPAWNED && rows().max() == Some(self.most(floor)) {
            return Err(text!(
                "too-many-spawns",
                floor = floor,
                total = total,
                limit = MOST_SPAWNED
            ));
        }
        Ok(())
    }
}

impl Spawn {
    fn most(&self, floor: i32) -> i32 {
        self.range(floor).map_or(0, |range| 0.max(*range.end()))
    }

    /// The fewest and the most that a floor gets; none outside the row's floors.
    pub fn range(&self, floor: i32) -> Option<RangeInclusive<i32>> {
        let least = (self.times.get() * floor + self.plus.get()) / self.over.get();
        let is_over = self.until_floor.is_some_and(|last| floor > last.get());
        (floor >= self.from_floor.get() && !is_over).then(|| least..=least + self.spread.get())
    }

    fn count(&self, floor: i32, dice: &mut Dice) -> i32 {
        self.range(floor).map_or(0, |range| dice.roll(range))
    }
}

/// Tells the tiles on which a unit of this kind would be neither seen nor aware as the player arrives.
pub fn safe_starts(world: &World, kind: Id<Creature>, entrance: Pos) -> impl Fn(Pos) -> bool {
    let base = world.settings::<combat::CombatRules>().base_stats.awareness;
    let awareness = base + world.table()[kind].parts.get::<Stats>().map_or(0, |it| it.awareness);
    let (seen, has_room) = (dungeon::sight_from(world, entrance), combat::room_for(world, kind));
    move |tile| !entrance.within(awareness, tile) && !seen(tile) && has_room(tile)
}

fn populate(world: &mut World, new: &mut NewFloor) {
    let mut dice = new.dice("spawns");
    let mut tiles = new.plain_tiles(world);
    dice.shuffle(&mut tiles);

    let floor = new.floor as i32;
    for row in world.table::<Spawn>().iter().map(|(id, _)| id).collect::<Vec<_>>() {
        let row = world.def(row);
        let apart = row.out_of_sight_of.as_ref().filter(|it| floor <= it.until_floor.get());
        let watchers: Vec<Pos> = (world.units())
            .filter(|&unit| apart.is_some_and(|apart| world.sheet(unit).is(apart.tag)))
            .map(|unit| world.pos_of(unit))
            .collect();
        for _ in 0..new.crowd.round(row.count(floor, &mut dice)) {
            let Some(&kind) = dice.pick(&row.kinds) else { break };
            let (view, watchers) = (&*world, &watchers);
            let safe = safe_starts(world, kind, new.entrance);
            let fits =
                move |&tile: &Pos| safe(tile) && !watchers.iter().any(|&it| sees(view, it, tile));
            let Some(index) = tiles.iter().rposition(fits) else { break };
            combat::spawn(world, kind, tiles.remove(index), ());
        }
    }
}
