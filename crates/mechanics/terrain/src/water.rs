//! Water: it puts out fire, carries lightning and boils.

use std::collections::BTreeSet;

use abilities::{AreaEffect, Casting, Effect, Summary, Target, add_effect};
use bevy_ecs::query::{QueryState, Without};
use combat::{Gone, Hit, Statuses, hostile, set_status, status_amount};
use dungeon::Witnessed;
use engine::prelude::*;
use engine::{Position, Search, Subject, Visit};

use crate::appearance::report;
use crate::elements::{Elements, part_at};
use crate::{fire, temporary};

/// Before a status can bite.
const WATER_DOUSES: i32 = -17;

pub(crate) fn plugin(app: &mut App) {
    add_effect::<Flood>(app, "Flood");
    app.add_part::<Water>().add_to_phase(Phase::Afflictions, WATER_DOUSES, douse);
}

/// On terrain: it ends burning, carries lightning and boils.
#[content::documented]
#[derive(Deserialize)]
pub(crate) struct Water;

impl Part for Water {
    const NAME: &'static str = "water";
    const WORKS_ON: &'static [Holder] = &[Holder::Terrain];
}

/// Whether a tile is under water.
pub fn is_water(world: &World, pos: Pos) -> bool {
    part_at::<Water>(world, pos).is_some()
}

/// Puts the open ground among these tiles under water for some turns, which puts out its fire.
pub fn flood(world: &mut World, tiles: &[Pos], turns: u32) {
    let water = world.settings::<Elements>().water;
    let open = |&&pos: &&Pos| {
        dungeon::terrain_at(world, pos).is_some_and(|it| it.is_ground() && !it.opaque)
            && !is_water(world, pos)
    };
    let quenched = tiles.iter().copied().filter(|&pos| fire::is_fire(world, pos)).collect();
    let cover = |&pos: &Pos| temporary::covering(world, pos, water, turns);
    let covers = tiles.iter().filter(open).filter_map(cover).collect();
    let flooded = temporary::begin(world, covers);
    report(world, "flooded", flooded);
    report(world, "quenched", quenched);
}

pub(crate) fn boil(world: &mut World, tiles: &[Pos]) {
    let rules = world.settings::<Elements>();
    let wet = |&&pos: &&Pos| is_water(world, pos) && dungeon::is_walkable(world, pos);
    let cover =
        |&pos: &Pos| temporary::covering(world, pos, rules.steam, rules.steam_turns.unsigned());
    let covers: Vec<_> = tiles.iter().filter(wet).filter_map(cover).collect();
    // While it can still be seen.
    report(world, "boiled", covers.iter().map(|&(pos, _)| pos).collect());
    temporary::begin(world, covers);
}

/// All the water that is joined to these tiles, and who stands in it that was not struck already.
pub(crate) fn current(world: &World, target: &Target) -> (Vec<Pos>, Vec<Entity>) {
    let starts = target.tiles.iter().copied().filter(|&pos| is_water(world, pos));
    let visit = |pos, _| if is_water(world, pos) { Visit::Cross } else { Visit::Avoid };
    let search =
        Search::new(dungeon::walkable(world), starts, |pos| dungeon::exits(world, pos), visit);
    let body: BTreeSet<Pos> = search.nearest_first().map(|(pos, _)| pos).collect();
    let mut waders: Vec<Entity> = dungeon::occupants(world, body.iter().copied()).collect();
    waders.retain(|unit| world.side_of(*unit) != Side::Neutral && !target.victims.contains(unit));
    waders.sort_by_cached_key(|&unit| world.id_of(unit));
    waders.dedup();
    (body.into_iter().collect(), waders)
}

pub(crate) fn conduct(world: &mut World, swept: &AreaEffect) {
    let (body, waders) = current(world, &swept.target);
    report(world, "conducted", body);
    for victim in waders {
        let hit = Hit::new(Some(swept.user), victim, swept.subject.clone(), swept.damage);
        let hit = Hit { cursed: true, ..hit }.land(world);
        let dose = swept.on_hit.filter(|_| !hit.stopped && hostile(world, swept.user, victim));
        dose.inspect(|dose| dose.inflict(world, victim));
    }
}

type Afflicted =
    QueryState<(&'static UnitId, Entity, &'static Position), (With<Statuses>, Without<Gone>)>;

fn douse(world: &mut World, afflicted: &mut Afflicted) {
    let wading = afflicted.iter(world).filter(|(.., position)| is_water(world, position.0));
    let mut wading: Vec<_> = wading.map(|(&id, unit, _)| (id, unit)).collect();
    wading.sort_by_key(|&(id, _)| id);
    for (_, unit) in wading {
        for &status in &world.settings::<Elements>().puts_out {
            if status_amount(world, unit, status) > 0 {
                set_status(world, unit, status, 0);
                let subject = Subject::of(status, &world.table()[status].look);
                Event::new("doused").on(world, unit).about(subject).show(world);
            }
        }
    }
}

/// Puts the tiles covered under water, which puts out their fire.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Flood {
    /// How long the water stays.
    turns: Count,
}

impl Effect for Flood {
    fn apply(&self, world: &mut World, _: &Casting, target: &Target) {
        flood(world, &target.tiles, self.turns.unsigned());
    }

    fn summarise(&self, _: &World, _: &Casting, summary: &mut Summary) {
        summary.phrases.push(text!("flood", turns = self.turns.unsigned()));
    }
}
