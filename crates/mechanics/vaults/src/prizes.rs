//! The relic in each case.

use drafts::{Boon, Held, Relic};
use dungeon::{Entered, Lying, Map, NewFloor, Staged, Terrain};
use engine::Dice;
use engine::prelude::*;
use views::{ThingView, Things};

use crate::Case;

const STOCK: i32 = NewFloor::LOOT - 7;
const STOCK_STAGED: i32 = Staged::TERRAIN + 7;
const TAKE: i32 = Entered::LEFT_LYING + 3;
const SHOW: i32 = Things::PICKUPS + 7;
/// After signs.
const NOTICED: i32 = 127;

pub(crate) type Prizes = Lying<Id<Relic>>;

pub(crate) fn plugin(app: &mut App) {
    dungeon::add_lying::<Id<Relic>>(app, "prizes", NOTICED);
    app.add_settings::<VaultRules>()
        .add_stage(STOCK, |world, new: &mut NewFloor| stock(world, new.dice("prizes")))
        .add_stage(STOCK_STAGED, |world, _: &mut Staged| {
            stock(world, Dice::new(*world.resource(), "prizes"));
        })
        .add_stage(TAKE, take)
        .add_answer(SHOW, show);
}

/// What vaults hold.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct VaultRules {
    /// The coins for a relic that the player has already.
    instead: Amount,
}

impl Settings for VaultRules {
    const SECTION: &'static str = "vaults";
}

fn stock(world: &mut World, mut dice: Dice) {
    let table = world.table::<Terrain>();
    let kinds = table.iter().filter(|it| it.1.parts.get::<Case>().is_some()).map(|it| it.0);
    let (cases, map) = (Vec::from_iter(kinds), &world.resource::<Map>().0);
    for tile in map.map(|id| cases.contains(id)).tiles() {
        // Any character can use it, so that the floor does not depend on who comes.
        let suits_all = |it: &Relic| {
            it.curse.is_empty()
                && it.needs.ability.is_none()
                && it.needs.grade.is_none()
                && !it.needs.pack
        };
        let relics = world.table::<Relic>().iter().filter(|it| suits_all(it.1));
        let relics = Vec::from_iter(relics.map(|(id, it)| (id, it.weight(world))));
        if let Some(&(relic, _)) = dice.weighted(&relics, |it| it.1) {
            world.resource_mut::<Prizes>().put(tile, relic);
        }
    }
}

fn take(world: &mut World, &mut Entered(tile): &mut Entered) {
    if world.resource::<Prizes>().all().all(|it| it.0 != tile) {
        return;
    }
    for relic in world.resource_mut::<Prizes>().take(tile, |_| true) {
        if world.resource::<Held>().has(relic) {
            treasure::find_coins(world, world.settings::<VaultRules>().instead.unsigned());
        } else {
            drafts::gain(world, Boon::Relic(relic));
        }
    }
}

fn show(world: &World, things: &mut Things) {
    things.0.extend(world.resource::<Prizes>().noticed().map(|(pos, &relic)| {
        let drafts::BoonView { mut look, sort, summary, .. } =
            drafts::describe(world, Boon::Relic(relic));
        look.description = match world.resource::<Held>().has(relic) {
            true => text!("prize-held", coins = world.settings::<VaultRules>().instead.get()),
            false => Text::sentences([sort.as_sentence(), summary]),
        };
        let mut thing = ThingView::new(pos, look);
        thing.portable = dungeon::is_walkable(world, pos);
        thing
    }));
}
