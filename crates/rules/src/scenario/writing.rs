//! Turning a world into a scenario.

use std::collections::{BTreeMap, BTreeSet};

use combat::{Bonuses, Kind, Reinforcement, Sheets, Stats, Statuses};
use content::Source;
use creatures::Inert;
use dungeon::{Lying, Map, Terrain, Tower};
use engine::prelude::*;
use engine::{Clock, Grid, Seed};
use items::{Inventory, Item};
use scenarios::{Class, ClassOf, LIMIT, Record, Tile, write_fields};

use super::Scenario;
use super::record::Fields;
use super::staging::{GROUND, PLAYER, first_with};
use crate::{Rules, Ruleset};

fn tile(pos: Pos) -> Tile {
    (pos.x, pos.y)
}

/// The text, which is known to read back.
pub(crate) fn write(world: &World) -> Result<String, Refusal> {
    let cannot = |reason: Text| text!("cannot-describe", reason = reason);
    let body = record(world)?.to_ron().map_err(|error| cannot(error.to_string().into()))?;
    let (rules, mut preface) = (Rules::of(world), vec![text!("preface")]);
    if rules.name() != Ruleset::all()[0].name() {
        preface.push(text!("preface-ruleset", ruleset = rules.name()));
    }
    let comment: String =
        preface.iter().flat_map(|it| it.lines()).map(|line| format!("// {line}\n")).collect();
    let text = format!("{comment}{body}\n");
    let read = Scenario::read(rules, &Source::new("scenario", text.clone().into_bytes()));
    read.and_then(|all| all.iter().try_for_each(|it| it.start(None, "").map(|_| ())))
        .map_err(|problem| cannot(problem.message))?;
    Ok(text)
}

fn record(world: &World) -> Result<Fields, Refusal> {
    let (floor, player) = (world.resource::<Tower>().floor, world.player());
    let (mut map, legend) = draw(world);
    let mut stand = |unit, glyph, fields: &mut Fields| {
        fields.add("on", map.get(world.pos_of(unit)).copied().filter(|&under| under != GROUND));
        map.set(world.pos_of(unit), glyph);
    };
    let mut character = character(world, player)?;
    stand(player, PLAYER, &mut character);

    // The oldest take the letters, so that all still act in the same order.
    let (mut letters, mut lettered, mut others) = ('a'..='z', Vec::new(), Vec::new());
    for unit in world.units().filter(|&unit| unit != player && is_on_its_own_side(world, unit)) {
        let mut fields = creature(world, unit);
        if let Some(letter) = letters.next() {
            stand(unit, letter, &mut fields);
            lettered.push((letter, fields));
        } else {
            fields.add("at", Some(tile(world.pos_of(unit))));
            others.push(fields);
        }
    }
    let drop = |(pos, item): (Pos, &Item)| {
        Fields(vec![("item", Box::new(item.kind)), ("at", Box::new(tile(pos)))])
    };

    let (mut all, turn) = (Fields::default(), world.resource::<Clock>().turn);
    all.add("name", Some(text!("scenario-name", floor = floor, turn = turn)));
    all.add("seed", Some(world.resource::<Seed>().0));
    all.add("floor", Some(floor));
    all.list("map", map.rows().map(String::from_iter));
    all.collect::<BTreeMap<_, _>, _>("legend", legend);
    all.add("player", Some(character));
    all.collect::<BTreeMap<_, _>, _>("units", lettered);
    all.list("others", others);
    all.list("drops", world.resource::<Lying<Item>>().all().map(drop));
    all.0.extend(write_fields(world, Record::Scenario, player));
    Ok(all)
}

/// The map as glyphs, and a legend for the special terrain that its glyph would not bring back.
fn draw(world: &World) -> (Grid<char>, Vec<(char, Id<Terrain>)>) {
    let mut spare = ('A'..='Z').filter(|&letter| first_with(world, letter).is_none());
    let (mut glyphs, mut legend) = (BTreeMap::new(), Vec::new());
    let mut choose = |id: Id<Terrain>| {
        let Terrain { look, sprite, feature, parts, .. } = &*world.table()[id];
        let special = *sprite || *feature || !parts.is_empty();
        let lost = special && first_with(world, look.glyph) != Some(id);
        let letter = lost.then(|| spare.next()).flatten();
        legend.extend(letter.map(|letter| (letter, id)));
        letter.unwrap_or(look.glyph)
    };
    let map = world.resource::<Map>().0.map(|&id| *glyphs.entry(id).or_insert_with(|| choose(id)));
    (map, legend)
}

/// A scenario would make an enemy's summon the player's. A unique one that has turned begins again.
fn is_on_its_own_side(world: &World, unit: Entity) -> bool {
    let kind = world.of::<Kind>(unit).0;
    world.side_of(unit) == world.table()[world.table()[kind].faction].side
        || ask(world, ClassOf(kind, Class::Ordinary)).1 == Class::Unique
}

fn character(world: &World, player: Entity) -> Result<Fields, Refusal> {
    let (clan, mut fields) = (world.of::<Kind>(player).0, Fields::default());
    fields.add("clan", Some(clan));
    // A scenario gives these as they are before traits and items add to them.
    let mut scratch = Rules::of(world).world();
    let newborn =
        dungeon::mode(world).create_player(&mut scratch, "", clan.as_str(), Pos::default())?;
    let (base, bonus) = (scratch.stats(newborn), bonuses(world, player));
    let stats: [(&'static str, fn(&Stats) -> i32); 7] = [
        ("max_hp", |it| it.health),
        ("max_ce", |it| it.energy),
        ("attack", |it| it.attack),
        ("efficiency", |it| it.efficiency),
        ("generation", |it| it.generation),
        ("power", |it| it.power),
        ("close_combat", |it| it.close_combat),
    ];
    for (name, of) in stats {
        fields.add(name, (of(&bonus) != 0).then(|| of(base) + of(&bonus)));
    }
    condition(world, player, Stats::default(), &mut fields);
    fields.list("knows", abilities::learned_abilities(world, player).iter().copied());
    for (name, equipped) in [("items", true), ("spare", false)] {
        let items = Inventory::of(world, player).iter().filter(|item| item.equipped == equipped);
        fields.list(name, items.map(|item| item.kind));
    }
    dungeon::mode(world).give_kit(&mut scratch, newborn);
    let has_kit = !Inventory::of(&scratch, newborn).is_empty();
    let is_bare = Inventory::of(world, player).iter().all(|item| !item.equipped);
    fields.add("items", (has_kit && is_bare).then_some(Vec::<Id<items::ItemKind>>::new()));
    fields
        .add("reinforcement", world.get::<Reinforcement>(player).map(|it| (it.attack, it.defence)));
    fields.0.extend(write_fields(world, Record::Player, player));
    Ok(fields)
}

fn creature(world: &World, unit: Entity) -> Fields {
    let mut fields = Fields::default();
    fields.add("kind", Some(world.of::<Kind>(unit).0));
    fields.add("host_of", creatures::possessor(world, unit));
    fields.0.extend(write_fields(world, Record::Unit, unit));
    condition(world, unit, bonuses(world, unit), &mut fields);
    fields.list(
        "knows",
        BTreeSet::from_iter(abilities::learned_abilities(world, unit).iter().copied()),
    );
    fields.add("inert", world.get::<Inert>(unit).map(|_| true));
    fields
}

fn bonuses(world: &World, unit: Entity) -> Stats {
    world.get::<Bonuses>(unit).map(|bonuses| bonuses.0).unwrap_or_default()
}

/// Health and energy are left out if they are full, unless their maximum was `raised`.
fn condition(world: &World, unit: Entity, raised: Stats, fields: &mut Fields) {
    let (most, hp, ce) =
        (world.stats(unit), combat::health(world, unit), combat::energy(world, unit));
    fields.add("hp", (hp != most.health || raised.health != 0).then_some(hp));
    fields.add("ce", (ce != most.energy || raised.energy != 0).then_some(ce));
    let statuses = Statuses::of(world, unit).map(|(id, amount)| (id, amount.min(LIMIT)));
    fields.collect::<BTreeMap<_, _>, _>("statuses", statuses);
}
