//! Who lives alone on a new floor, and what every ordinary enemy of it is found doing.

use std::collections::BTreeMap;

use combat::{Kind, Sheets, Spawned, Status, set_status};
use dungeon::NewFloor;
use engine::Dice;
use engine::prelude::*;

use crate::natives::{self, Habit, Native, Wildlife};
use creatures::is_ordinary;
use creatures::is_safe;

/// After the unit has its state.
const BORN_PLACID: i32 = 81;

pub(crate) fn plugin(app: &mut App) {
    app.add_stage(NewFloor::LONERS, place_loners)
        .add_stage(NewFloor::HABITS, settle_in)
        .add_stage(BORN_PLACID, be_born_placid);
}

/// Work done before a lone enemy is spawned. A stage may put it on the floor in another form.
pub struct LonerPlacement {
    /// The enemy's kind.
    pub kind: Id<combat::Creature>,
    /// The tile chosen for it.
    pub tile: Pos,
    /// The floor's dice for lone enemies.
    pub dice: Dice,
    /// Whether a stage has placed it.
    pub placed: bool,
}

impl LonerPlacement {
    /// A kind that hides is laid down as something else.
    pub const DISGUISE: i32 = 0;
}

fn place_loners(world: &mut World, new: &mut NewFloor) {
    let (rules, mut dice) = (world.settings::<Wildlife>(), new.dice("loners"));
    let steps = dungeon::distances(world, new.entrance);
    let mut tiles = new.plain_tiles(world);
    let roomy = dungeon::walkable(world).interior();
    tiles.retain(|&tile| {
        roomy.has(tile) && steps.to(tile).is_some_and(|it| it >= rules.clearance.get())
    });
    dice.shuffle(&mut tiles);
    let mut met = Vec::new();
    for _ in 0..new.crowd.round(rules.loners.on(new.floor as i32)) {
        // None comes twice while another could come.
        let fresh = natives::draw(world, &mut dice, |it| !met.contains(&it.kind));
        let Some(kind) = fresh.or_else(|| natives::draw(world, &mut dice, |_| true)) else { break };
        met.push(kind);
        let fits = |tile| creatures::safe_starts(world, kind, new.entrance)(tile);
        let index = tiles.iter().rposition(|&tile| fits(tile) && is_safe(world, tile));
        let Some(tile) = index.map(|it| tiles.remove(it)) else { break };
        let placement = run_stages(world, LonerPlacement { kind, tile, dice, placed: false });
        dice = placement.dice;
        if !placement.placed {
            combat::spawn(world, kind, tile, ());
        }
    }
}

fn native_of(world: &World, unit: Entity) -> Option<&Native> {
    Native::of(world, world.of::<Kind>(unit).0)
}

fn settle_in(world: &mut World, new: &mut NewFloor) {
    let mut dice = new.dice("habits");
    let all = world.units().filter(|&it| is_ordinary(world, it) && native_of(world, it).is_some());
    // A group shares a habit, so that it stays together.
    let mut companies = BTreeMap::<Result<u32, UnitId>, Vec<Entity>>::new();
    for unit in all.collect::<Vec<_>>() {
        natives::roll_health(world, unit, &mut dice);
        // One that lies in wait has its orders already.
        if world.stats(unit).awareness > 0 {
            let company = creatures::band_of(world, unit).ok_or(world.id_of(unit));
            companies.entry(company).or_default().push(unit);
        }
    }
    companies.values().for_each(|company| roll_habit(world, company, &mut dice));
}

fn roll_habit(world: &mut World, company: &[Entity], dice: &mut Dice) {
    let weight =
        |world: &World, unit, habit| native_of(world, unit).map_or(0, |it| it.weight(habit));
    let total = |habit| company.iter().map(|&unit| weight(world, unit, habit)).sum::<i32>();
    // A territory is a stage that is set, and a group does not walk off without one of its own.
    let roams = !dungeon::is_special_floor(world)
        && company.iter().all(|&unit| weight(world, unit, Habit::Wandering) > 0);
    let weights =
        Habit::ALL.map(|it| (it, if it == Habit::Wandering && !roams { 0 } else { total(it) }));
    let Some(&(habit, _)) = dice.weighted(&weights, |it| it.1) else { return };
    let rules = world.settings::<Wildlife>();
    let (status, amount) = match habit {
        Habit::Asleep => (rules.asleep, Status::ENDLESS),
        Habit::Wandering => (rules.wandering, 1),
        Habit::Placid => (rules.placid, 1),
        Habit::OnWatch => return,
    };
    for &unit in company {
        if weight(world, unit, habit) > 0 && combat::can_gain(world, unit, status) {
            set_status(world, unit, status, amount);
        }
    }
}

/// A kind that knows no other habit is placid wherever it comes from, a scenario too.
fn be_born_placid(world: &mut World, &mut Spawned(unit): &mut Spawned) {
    let only_placid =
        |it: &Native| Habit::ALL.into_iter().all(|h| h == Habit::Placid || it.weight(h) == 0);
    if native_of(world, unit).is_some_and(only_placid) {
        set_status(world, unit, world.settings::<Wildlife>().placid, 1);
    }
}
