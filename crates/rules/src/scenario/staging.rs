//! Turning a scenario into a world.

use std::collections::BTreeMap;

use combat::{Sheets, Stats, Status, add_bonus};
use content::{Document, Problem};
use creatures::{Inert, Label};
use dungeon::{Lying, Terrain, Tower};
use engine::prelude::*;
use engine::{Grid, Seed};
use items::Item;

use super::character::shape_player;
use super::form::{Form, UnitForm};
use super::hiding;
use crate::ruleset::has_mechanic;
use crate::setup::create_player;

const LARGEST_SIDE: usize = 128;
pub(super) const PLAYER: char = '@';
/// The player and the lettered units stand on the terrain with this glyph, unless `on` has another.
pub(super) const GROUND: char = '.';

pub(super) fn stage(
    world: &mut World,
    file: &Document,
    form: &Form,
    seed: Seed,
    name: &str,
) -> Result<(), Problem> {
    let floor = form.floor.unsigned();
    dungeon::check_floor(world, floor).map_err(|why| file.problem(&form.floor, why.to_string()))?;
    world.resource_mut::<Tower>().floor = floor;
    let mut places = lay_map(world, file, form)?;
    if !form.territory.is_empty() {
        let known =
            has_mechanic(world, "territories").then(|| world.table().resolve(&form.territory));
        let known = known.unwrap_or_else(|| Err("this ruleset has no territories".into()));
        territories::enter(world, known.map_err(|why| file.problem(&form.territory, why))?);
    }

    let start = places.remove(&PLAYER);
    let start =
        start.ok_or_else(|| file.problem(&form.map, "the map has no `@` for the player"))?;
    let player = create_player(world, seed, name, &form.player.clan, start)
        .map_err(|why| file.problem(&form.player.clan, why.to_string()))?;
    dungeon::place(world, player, start);
    shape_player(world, file, player, &form.player)?;
    hiding::stage(world, file, form)?;

    for (&letter, unit) in &form.units {
        let absent =
            || file.problem(unit, format!("`{letter}` is not a lower-case letter on the map"));
        let pos = *places.get(&letter).ok_or_else(absent)?;
        if unit.at.is_some() {
            return Err(file.problem(unit, "a unit with a letter stands there, and takes no `at`"));
        }
        let added = add_unit(world, pos, unit).map_err(|why| file.problem(unit, why))?;
        world.entity_mut(added).insert(Label(letter));
    }
    for unit in &form.others {
        let pos = unit.at.map(|(x, y)| Pos::new(x, y));
        let pos = pos.filter(|&pos| unit.on.is_none() && dungeon::is_open(world, pos));
        let misplaced = "each of `others` needs `at: (X, Y)` with an open tile, and takes no `on`";
        let pos = pos.ok_or_else(|| file.problem(unit, misplaced))?;
        add_unit(world, pos, unit).map_err(|why| file.problem(unit, why))?;
    }
    for drop in &form.drops {
        let pos = Pos::new(drop.at.0, drop.at.1);
        if !dungeon::is_walkable(world, pos) && !traps::is_hidden(world, pos) {
            return Err(file.problem(drop, format!("nothing can lie on {pos}")));
        }
        world.resource_mut::<Lying<Item>>().put(pos, Item::new(drop.item));
    }
    bosses::seal_floor(world);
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
        let limit = format!("a map can be at most {LARGEST_SIDE} tiles wide and high");
        return Err(file.problem(&form.map, limit));
    }
    let kinds = world.table::<Terrain>();
    let with_glyph = |glyph| form.legend.get(&glyph).copied().or_else(|| first_with(world, glyph));
    let (mut places, mut cells) = (BTreeMap::new(), Vec::new());
    for (y, row) in form.map.iter().enumerate() {
        let fault = |message: String| file.problem(row, message);
        let length = row.chars().count();
        if length != width {
            return Err(fault(format!("this row has {length} tiles, and the first has {width}")));
        }
        for (x, glyph) in row.chars().enumerate() {
            let stands = glyph == PLAYER || glyph.is_ascii_lowercase();
            if stands && places.insert(glyph, Pos::new(x as i32, y as i32)).is_some() {
                return Err(fault(format!("`{glyph}` is on the map twice")));
            }
            if glyph.is_ascii_lowercase() && !form.units.contains_key(&glyph) {
                return Err(fault(format!("`{glyph}` is on the map but not in `units`")));
            }
            let unknown =
                || fault(format!("`{glyph}` is no terrain, and units are lower-case letters"));
            let on = match glyph {
                PLAYER => form.player.on,
                letter => form.units.get(&letter).filter(|_| stands).and_then(|unit| unit.on),
            };
            cells.push(match on {
                Some(on) => with_glyph(on).filter(|&id| kinds[id].walkable).ok_or_else(|| {
                    fault(format!("`{glyph}` is `on` `{on}`, which is no walkable terrain"))
                })?,
                None => with_glyph(if stands { GROUND } else { glyph }).ok_or_else(unknown)?,
            });
        }
    }
    let cell = |pos: Pos| cells[pos.y as usize * width + pos.x as usize];
    dungeon::lay_floor(world, Grid::from_fn(width as i32, form.map.len() as i32, cell));
    Ok(places)
}

fn add_unit(world: &mut World, pos: Pos, form: &UnitForm) -> Result<Entity, String> {
    if !combat::has_room(world, form.kind, pos) {
        return Err(format!(
            "`{}` does not fit at {pos}: a unit of many tiles needs them all plain and empty",
            form.kind
        ));
    }
    let unit = combat::spawn(world, form.kind, pos, ());
    if form.inert {
        world.entity_mut(unit).insert(Inert);
    }
    if let Some(spirit) = form.host_of.filter(|&spirit| !creatures::make_host(world, unit, spirit))
    {
        return Err(format!("`{}` cannot be possessed by `{spirit}`", form.kind));
    }
    if form.power.is_some() && !bosses::is_boss(world, unit) {
        return Err(format!("only a boss takes `power`, and `{}` is none", form.kind));
    }
    bosses::empower(world, unit, form.power.unwrap_or_default().unsigned(), None);
    form.knows.iter().for_each(|&id| abilities::learn(world, unit, id));
    shikigami::adopt(world, unit);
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
