//! What opens a case: a scene's choice, a weight on a plate, or water.

use drafts::Boon;
use dungeon::{Appearance, Map, Witnessed};
use engine::prelude::*;
use items::Inventory;
use loot::Sort;
use scenes::{Outcome, Terms, add_outcome};
use terrain::part_at;

use crate::Case;
use crate::prizes::Prizes;

/// How far from its case a plate or a scene may be.
const REACH: i32 = 5;
// After the player's action, and again after everyone else's.
const AFTER_PLAYER: i32 = 9;
const AFTER_ENEMIES: i32 = -67;
const DESCRIBE: i32 = Appearance::PROPERTIES - 2;

pub(crate) fn plugin(app: &mut App) {
    add_outcome::<Unlock>(app, "Unlock");
    add_outcome::<Surrender>(app, "Surrender");
    app.add_to_phase(Phase::Afflictions, AFTER_PLAYER, open_those_set_off)
        .add_to_phase(Phase::Recovery, AFTER_ENEMIES, open_those_set_off)
        .add_answer(DESCRIBE, describe);
}

fn open(world: &mut World, tile: Pos) {
    let case = part_at::<Case>(world, tile).filter(|it| world.table()[it.opens].is_ground());
    if let Some(&Case { opens, .. }) = case {
        dungeon::change_terrain(world, &[(tile, opens)]);
        Event::new("case_opened").at(tile).over(vec![tile]).show(world);
    }
}

fn open_those_set_off(world: &mut World) {
    let is_weighed = |tile, plate| {
        let mut near = dungeon::occupants_around(world, tile, REACH).into_iter();
        near.any(|(at, unit)| {
            unit != world.player() && world.resource::<Map>().0.get(at) == Some(&plate)
        })
    };
    let is_set_off = |&tile: &Pos| {
        part_at::<Case>(world, tile).is_some_and(|case| {
            case.plate.is_some_and(|plate| is_weighed(tile, plate))
                || case.floats && tile.neighbours().any(|it| terrain::is_water(world, it))
        })
    };
    let due = Vec::from_iter(world.resource::<Prizes>().all().map(|it| it.0).filter(is_set_off));
    due.into_iter().for_each(|tile| open(world, tile));
}

fn describe(world: &World, appearance: &mut Appearance) {
    if let Some(case) = world.table()[appearance.terrain].parts.get::<Case>() {
        let plate = case.plate.map(|id| text!("case-plate", plate = &world.table()[id].look.name));
        appearance
            .summary
            .extend(plate.into_iter().chain(case.floats.then(|| text!("case-floats"))));
    }
}

/// Opens the nearest vault's case, and refuses if none is shut within five tiles.
#[content::documented]
#[derive(Deserialize)]
struct Unlock;

impl Outcome for Unlock {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let here = world.pos_of(world.player());
        let is_near = |&(tile, _): &(Pos, _)| {
            here.within(REACH, tile) && part_at::<Case>(world, tile).is_some()
        };
        let shut = world.resource::<Prizes>().all().filter(is_near);
        let Some((tile, &relic)) = shut.min_by_key(|it| it.0.distance_squared(here)) else {
            return terms.require(Err(text!("no-case").into()));
        };
        let prize = drafts::describe(world, Boon::Relic(relic));
        terms.boons += i32::from(!world.resource::<drafts::Held>().has(relic));
        let phrase = text!("unlock", name = prize.look.name, summary = prize.summary);
        terms.add(phrase, move |world, _| open(world, tile));
    }
}

/// Takes the newest spare item of a sort, and refuses a player who has none: `Surrender("elixir")`.
#[content::documented]
#[derive(Deserialize)]
struct Surrender(Id<Sort>);

impl Outcome for Surrender {
    fn plan(&self, world: &World, terms: &mut Terms) {
        let (player, sort) = (world.player(), &*world.table()[self.0]);
        let fits = |item: &&items::Item| {
            loot::sort_of(world, item.kind).is_some_and(|it| std::ptr::eq(it, sort))
                && items::spare(world, player, item.kind).is_some()
        };
        let Some(item) = Inventory::of(world, player).iter().rfind(fits) else {
            return terms.require(Err(text!("nothing-of-sort", sort = &sort.name).into()));
        };
        let (kind, phrase) = (item.kind, text!("surrender", item = &item.observed(world).name));
        terms.add(phrase, move |world, player| items::take(world, player, kind));
    }
}
