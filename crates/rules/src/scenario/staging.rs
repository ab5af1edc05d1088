//! Turning a scenario into a world.

use std::collections::BTreeMap;

use combat::{Sheets, Stats, Status, add_bonus};
use content::{Document, Extended, Problem, Spanned};
use creatures::{Inert, Label};
use dungeon::{Lying, Terrain, Tower};
use engine::prelude::*;
use engine::{Grid, Seed};
use items::Item;
use scenarios::{Hidden, Placed, Record, Timing, stage_fields};

use super::character::shape_player;
use super::form::{Form, UnitForm};

const LARGEST_SIDE: usize = 128;
pub(super) const PLAYER: char = '@';
/// The player and the lettered units stand on the terrain with this glyph, unless `on` has another.
pub(super) const GROUND: char = '.';

pub(super) fn stage(
    world: &mut World,
    file: &Document,
    form: &Spanned<Extended<Form>>,
    seed: Seed,
    name: &str,
) -> Result<(), Problem> {
    let floor = form.floor.unsigned();
    dungeon::check_floor(world, floor).map_err(|why| file.problem(&form.floor, Text::from(why)))?;
    world.resource_mut::<Tower>().floor = floor;
    let mut places = lay_map(world, file, form)?;

    let start = places.remove(&PLAYER);
    let start = start.ok_or_else(|| file.problem(&form.map, text!("no-player")))?;
    world.insert_resource(seed);
    let player = dungeon::mode(world)
        .create_player(world, name, &form.player.clan, start)
        .map_err(|why| file.problem(&form.player.clan, Text::from(why)))?;
    dungeon::place(world, player, start);
    stage_fields(world, (file, form), (Record::Scenario, player), ..=Timing::Early)?;
    shape_player(world, file, player, &form.player)?;
    stage_fields(world, (file, form), (Record::Scenario, player), Timing::Late..)?;

    for (&letter, unit) in &form.units {
        let absent = || file.problem(unit, text!("letter-not-on-map", letter = letter.to_string()));
        let pos = *places.get(&letter).ok_or_else(absent)?;
        if unit.at.is_some() {
            return Err(file.problem(unit, text!("lettered-with-at")));
        }
        let added = add_unit(world, file, pos, unit)?;
        world.entity_mut(added).insert(Label(letter));
    }
    for unit in &form.others {
        let pos = unit.at.map(|(x, y)| Pos::new(x, y));
        let pos = pos.filter(|&pos| unit.on.is_none() && dungeon::is_open(world, pos));
        let misplaced = text!("other-misplaced");
        let pos = pos.ok_or_else(|| file.problem(unit, misplaced))?;
        add_unit(world, file, pos, unit)?;
    }
    for drop in &form.drops {
        let pos = Pos::new(drop.at.0, drop.at.1);
        if !dungeon::is_walkable(world, pos) && !ask(world, Hidden(pos, false)).1 {
            return Err(file.problem(drop, text!("cannot-lie", pos = pos.to_string())));
        }
        world.resource_mut::<Lying<Item>>().put(pos, Item::new(drop.item));
    }
    run_stages(world, dungeon::Staged);
    Ok(())
}

/// The terrain that a glyph stands for where no legend says otherwise.
pub(super) fn first_with(world: &World, glyph: char) -> Option<Id<Terrain>> {
    world.table::<Terrain>().iter().find(|(_, it)| it.look.glyph == glyph).map(|it| it.0)
}

/// Lays the terrain, and returns where the player and each letter stand.
fn lay_map(
    world: &mut World,
    file: &Document,
    form: &Form,
) -> Result<BTreeMap<char, Pos>, Problem> {
    let width = form.map.first().map_or(0, |row| row.chars().count());
    if width.max(form.map.len()) > LARGEST_SIDE {
        let limit = text!("map-too-large", limit = LARGEST_SIDE);
        return Err(file.problem(&form.map, limit));
    }
    let kinds = world.table::<Terrain>();
    let with_glyph = |glyph| form.legend.get(&glyph).copied().or_else(|| first_with(world, glyph));
    let (mut places, mut cells) = (BTreeMap::new(), Vec::new());
    for (y, row) in form.map.iter().enumerate() {
        let fault = |message: Text| file.problem(row, message);
        let length = row.chars().count();
        if length != width {
            return Err(fault(text!("uneven-row", length = length, width = width)));
        }
        for (x, glyph) in row.chars().enumerate() {
            let stands = glyph == PLAYER || glyph.is_ascii_lowercase();
            if stands && places.insert(glyph, Pos::new(x as i32, y as i32)).is_some() {
                return Err(fault(text!("glyph-twice", glyph = glyph.to_string())));
            }
            if glyph.is_ascii_lowercase() && !form.units.contains_key(&glyph) {
                return Err(fault(text!("glyph-without-unit", glyph = glyph.to_string())));
            }
            let unknown = || fault(text!("glyph-unknown", glyph = glyph.to_string()));
            let on = match glyph {
                PLAYER => form.player.on,
                letter => form.units.get(&letter).filter(|_| stands).and_then(|unit| unit.on),
            };
            cells.push(match on {
                Some(on) => with_glyph(on).filter(|&id| kinds[id].walkable).ok_or_else(|| {
                    fault(text!("on-unwalkable", glyph = glyph.to_string(), on = on.to_string()))
                })?,
                None => with_glyph(if stands { GROUND } else { glyph }).ok_or_else(unknown)?,
            });
        }
    }
    let cell = |pos: Pos| cells[pos.y as usize * width + pos.x as usize];
    dungeon::lay_floor(world, Grid::from_fn(width as i32, form.map.len() as i32, cell));
    Ok(places)
}

fn add_unit(
    world: &mut World,
    file: &Document,
    pos: Pos,
    form: &Spanned<Extended<UnitForm>>,
) -> Result<Entity, Problem> {
    let kind = form.kind.as_str();
    if !combat::has_room(world, form.kind, pos) {
        return Err(
            file.problem(form, text!("unit-does-not-fit", kind = kind, tile = pos.to_string()))
        );
    }
    let unit = combat::spawn(world, form.kind, pos, ());
    if form.inert {
        world.entity_mut(unit).insert(Inert);
    }
    if let Some(spirit) = form.host_of.filter(|&spirit| !creatures::make_host(world, unit, spirit))
    {
        return Err(
            file.problem(form, text!("cannot-be-possessed", kind = kind, spirit = spirit.as_str()))
        );
    }
    stage_fields(world, (file, form), (Record::Unit, unit), ..=Timing::Early)?;
    form.knows.iter().for_each(|&id| abilities::learn(world, unit, id));
    stage_fields(world, (file, form), (Record::Unit, unit), Timing::Late..)?;
    run_stages(world, Placed { unit, power: None });
    set_condition(world, unit, form.hp.map(|it| it.get()), form.ce, &form.statuses);
    Ok(unit)
}

/// Health and energy are full unless given, and raise their maximum if they are above it.
pub(super) fn set_condition(
    world: &mut World,
    unit: Entity,
    hp: Option<i32>,
    ce: Option<Amount>,
    statuses: &BTreeMap<Id<Status>, Amount>,
) {
    for (&status, amount) in statuses {
        if combat::can_gain(world, unit, status) {
            combat::set_status(world, unit, status, amount.unsigned());
        }
    }
    let Stats { health, energy, .. } = *world.stats(unit);
    let (hp, ce) = (hp.unwrap_or(health), ce.map_or(energy, Amount::get));
    let raise =
        Stats { health: (hp - health).max(0), energy: (ce - energy).max(0), ..Stats::default() };
    add_bonus(world, unit, raise);
    combat::set_health(world, unit, hp);
    combat::gain_energy(world, unit, ce - combat::energy(world, unit));
}
