//! Turning a scenario into a world.

use std::collections::BTreeMap;

use advancement::Progress;
use combat::{Sheets, Stats, Status, add_bonus};
use content::{Document, Problem, Spanned};
use creatures::{Inert, Label};
use dungeon::{Terrain, Tower};
use engine::prelude::*;
use engine::{Grid, Seed};

use super::form::{Form, PlayerForm, UnitForm};
use crate::setup::{check_floor, create_player};

const LARGEST_SIDE: usize = 128;
const PLAYER: char = '@';
/// The player and the lettered units stand on the terrain with this glyph.
const GROUND: char = '.';

pub(super) fn stage(
    world: &mut World,
    file: &Document,
    form: &Form,
    seed: Seed,
    name: &str,
) -> Result<(), Problem> {
    let floor = form.floor.unsigned();
    check_floor(world, floor).map_err(|why| file.problem(&form.floor, why.to_string()))?;
    world.resource_mut::<Tower>().floor = floor;
    let mut places = lay_map(world, file, form)?;

    let start = places.remove(&PLAYER);
    let start =
        start.ok_or_else(|| file.problem(&form.map, "the map has no `@` for the player"))?;
    let player = create_player(world, seed, name, &form.player.clan, start)
        .map_err(|why| file.problem(&form.player.clan, why.to_string()))?;
    dungeon::place(world, player, start);
    shape_player(world, file, player, &form.player)?;

    for (&letter, unit) in &form.units {
        let absent =
            || file.problem(unit, format!("`{letter}` is not a lower-case letter on the map"));
        let pos = *places.get(&letter).ok_or_else(absent)?;
        add_unit(world, letter, pos, unit).map_err(|why| file.problem(unit, why))?;
    }
    bosses::seal_floor(world);
    Ok(())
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
    let with_glyph = |glyph| kinds.iter().find(|(_, it)| it.look.glyph == glyph).map(|it| it.0);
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
            cells.push(with_glyph(if stands { GROUND } else { glyph }).ok_or_else(unknown)?);
        }
    }
    let cell = |pos: Pos| cells[pos.y as usize * width + pos.x as usize];
    dungeon::lay_floor(world, Grid::from_fn(width as i32, form.map.len() as i32, cell));
    Ok(places)
}

fn shape_player(
    world: &mut World,
    file: &Document,
    player: Entity,
    form: &Spanned<PlayerForm>,
) -> Result<(), Problem> {
    let base = *world.stats(player);
    let change = |wanted: Option<i32>, now: i32| wanted.map_or(0, |wanted| wanted - now);
    let bonus = Stats {
        health: change(form.max_hp.map(|it| it.get()), base.health),
        energy: change(form.max_ce.map(|it| it.get()), base.energy),
        attack: change(form.attack.map(|it| it.get()), base.attack),
        efficiency: change(form.efficiency.map(|it| it.get()), base.efficiency),
        generation: change(form.generation.map(|it| it.get()), base.generation),
        power: change(form.power.map(|it| it.get()), base.power),
        close_combat: change(form.close_combat.map(|it| it.get()), base.close_combat),
        ..Stats::default()
    };
    add_bonus(world, player, bonus);
    form.traits.iter().for_each(|&id| advancement::give_trait(world, player, id));
    form.knows.iter().for_each(|&id| abilities::learn(world, player, id));
    for item in &form.items {
        if !items::can_carry(world, player, **item) {
            return Err(file.problem(item, format!("this clan cannot carry `{}`", **item)));
        }
        items::give(world, player, **item, items::slot_is_free(world, player, **item));
    }
    let mut progress = world.resource_mut::<Progress>();
    progress.grade = form.grade;
    (progress.points, progress.earned) = (form.points.unsigned(), form.earned.unsigned());
    set_condition(world, player, form.hp.map(|it| it.get()), form.ce, &form.statuses);
    Ok(())
}

fn add_unit(world: &mut World, letter: char, pos: Pos, form: &UnitForm) -> Result<(), String> {
    let unit = combat::spawn(world, form.kind, pos, Label(letter));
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
    Ok(())
}

/// Health and energy are full unless given, and raise their maximum if they are above it.
fn set_condition(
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
