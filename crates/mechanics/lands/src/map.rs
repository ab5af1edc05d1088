//! What a run offers. All of it follows from the seed and the content.

use bosses::LairRules;
use dungeon::TowerRules;
use engine::prelude::*;
use engine::{Dice, Seed};
use territories::Territory;

use crate::{Land, Node, RouteRules};

/// The floors up to and with a boss's, which lie in one land.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Stretch {
    pub first: u32,
    pub last: u32,
}

/// One floor on the map of a stretch.
#[derive(Clone)]
pub(crate) struct Place {
    pub node: Id<Node>,
    pub territory: Option<Id<Territory>>,
    /// The places of the next row that its stairs lead to.
    pub ways: Vec<usize>,
}

fn floors(world: &World) -> u32 {
    world.settings::<TowerRules>().floors.unsigned()
}

pub(crate) fn dice(world: &World, name: &str) -> Dice {
    Dice::new(*world.resource::<Seed>(), name)
}

pub(crate) fn stretches(world: &World) -> Vec<Stretch> {
    let (lairs, longest) = (world.settings::<LairRules>(), world.settings::<RouteRules>().longest);
    let (mut all, mut first) = (Vec::new(), 1);
    for last in 1..=floors(world) {
        if lairs.on(last).is_some()
            || last == floors(world)
            || last + 1 - first == longest.unsigned()
        {
            all.push(Stretch { first, last });
            first = last + 1;
        }
    }
    all
}

pub(crate) fn stretch_of(world: &World, floor: u32) -> Option<Stretch> {
    stretches(world).into_iter().find(|it| (it.first..=it.last).contains(&floor))
}

/// The lands that a stretch offers to one who has `taken` others, the default first.
pub(crate) fn lands(world: &World, stretch: Stretch, taken: &[Id<Land>]) -> Vec<Id<Land>> {
    let mut all = Vec::from_iter(world.table::<Land>().iter());
    dice(world, &format!("lands/{}", stretch.first)).shuffle(&mut all);
    all.retain(|it| !taken.contains(&it.0) && !engine::is_withheld(world, it.0));
    let (first, last) = (stretch.first as i32, stretch.last as i32);
    let is_final = stretch.last == floors(world);
    let tests: [&dyn Fn(&Land) -> bool; 3] = [
        &|it| it.last && is_final && it.floors.contains(last),
        &|it| !it.last && it.floors.contains(first),
        // A tower that is taller than its lands goes on through those that were passed over.
        &|it| !it.last && it.floors.first <= first,
    ];
    let fitting = tests.into_iter().map(|fits| Vec::from_iter(all.iter().filter(|it| fits(it.1))));
    let fitting = { fitting }.find(|it| !it.is_empty()).unwrap_or_default();
    let offered = world.settings::<RouteRules>().offered.get() as usize;
    fitting.into_iter().take(offered).map(|it| it.0).collect()
}

/// Whether a land's boss waits on a floor of its stretch.
pub(crate) fn is_boss_floor(world: &World, land: &Land, stretch: Stretch, floor: u32) -> bool {
    let has_lair = world.settings::<LairRules>().on(floor).is_some();
    floor == stretch.last && (has_lair || land.warden(world).is_some())
}

/// The places of each floor of a stretch.
pub(crate) fn rows(world: &World, land: Id<Land>, stretch: Stretch) -> Vec<Vec<Place>> {
    let (rules, itinerary) = (world.settings::<RouteRules>(), territories::itinerary(world));
    let mut dice = dice(world, &format!("map/{land}/{}", stretch.first));
    let mut rows: Vec<Vec<Place>> = Vec::new();
    for floor in stretch.first..=stretch.last {
        let territory = itinerary.iter().find(|it| it.0 == floor).map(|it| it.1);
        let only = |node| vec![Place { node, territory, ways: Vec::new() }];
        let row = if is_boss_floor(world, &world.table()[land], stretch, floor) {
            only(rules.boss)
        } else if floor == 1 {
            only(territory.map_or(rules.opening, |_| rules.territory))
        } else {
            let width = if floor == stretch.first { dice.roll(2..=3) } else { 3 };
            let before = rows.last().map_or(&[][..], Vec::as_slice);
            let mut row =
                draw_row(world, floor, width - i32::from(territory.is_some()), before, &mut dice);
            row.extend(territory.into_iter().flat_map(|_| only(rules.territory)));
            dice.shuffle(&mut row);
            row
        };
        rows.last_mut().into_iter().for_each(|before| join(before, &row, &mut dice));
        rows.push(row);
    }
    rows
}

/// The first is a fight with elites, and no other was offered on the floor before.
fn draw_row(
    world: &World,
    floor: u32,
    width: i32,
    before: &[Place],
    dice: &mut Dice,
) -> Vec<Place> {
    let mut row: Vec<Place> = Vec::new();
    for _ in 0..width {
        let fits = |&(id, it): &(Id<Node>, &Node)| {
            let is_in = |places: &[Place]| places.iter().any(|place| place.node == id);
            it.floors.contains(floor as i32)
                && !engine::is_withheld(world, id)
                && !is_in(&row)
                && (it.elites || !row.is_empty() && !is_in(before))
        };
        let nodes = Vec::from_iter(world.table::<Node>().iter().filter(fits));
        let drawn = dice.weighted(&nodes, |it| it.1.weight.get().min(10_000)).map(|it| it.0);
        let node = drawn.or(row.is_empty().then(|| world.settings::<RouteRules>().opening));
        row.extend(node.map(|node| Place { node, territory: None, ways: Vec::new() }));
    }
    row
}

/// Each place leads to all of the next row but its far side, and always to a territory.
fn join(before: &mut [Place], row: &[Place], dice: &mut Dice) {
    let count = before.len();
    for (column, place) in before.iter_mut().enumerate() {
        let is_left = column == 0 || column + 1 < count && dice.roll(0..=1) == 0;
        let far = (count > 1 && row.len() > 2).then_some(if is_left { row.len() - 1 } else { 0 });
        place.ways =
            (0..row.len()).filter(|&it| Some(it) != far || row[it].territory.is_some()).collect();
    }
}
