//! A scenario's darkness, secrets and signs, staged and written.

use content::{Document, Problem};
use dungeon::{Explored, Map};
use engine::prelude::*;

use super::form::{DarkForm, Form, SecretForm, SignForm};
use super::writing::{quoted, tile};
use crate::ruleset::has_mechanic;

/// Call it once the player is complete, since statuses and items change what is seen.
pub(super) fn stage(world: &mut World, file: &Document, form: &Form) -> Result<(), Problem> {
    let mut dark = Vec::new();
    for area in &form.dark {
        dark.extend(rectangle(world, area).map_err(|why| file.problem(area, why))?);
    }
    if has_mechanic(world, "darkness") {
        let explored = &mut world.resource_mut::<Explored>().into_inner().0;
        explored.cells_mut().fill(false);
        darkness::darken(world, dark);
    }
    for secret in &form.secrets {
        hide(world, secret).map_err(|why| file.problem(secret, why))?;
    }
    form.signs.iter().try_for_each(|it| leave(world, it).map_err(|why| file.problem(it, why)))
}

fn needs(world: &World, mechanic: &str) -> Result<(), String> {
    has_mechanic(world, mechanic).then_some(()).ok_or(format!("this ruleset has no {mechanic}"))
}

fn on_the_map(world: &World, (x, y): (i32, i32)) -> Result<Pos, String> {
    let map = &world.resource::<Map>().0;
    let inside = (0..map.width()).contains(&x) && (0..map.height()).contains(&y);
    inside.then_some(Pos::new(x, y)).ok_or(format!("{x},{y} is not on the map"))
}

fn rectangle(world: &World, area: &DarkForm) -> Result<Vec<Pos>, String> {
    needs(world, "darkness")?;
    let (a, b) = (on_the_map(world, area.from)?, on_the_map(world, area.to)?);
    let row = |y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| Pos::new(x, y));
    Ok((a.y.min(b.y)..=a.y.max(b.y)).flat_map(row).collect())
}

fn hide(world: &mut World, secret: &SecretForm) -> Result<(), String> {
    needs(world, "traps")?;
    let behind = secret.behind.iter().map(|it| (it.at, it.is));
    let all = std::iter::once((secret.at, secret.is)).chain(behind);
    let tiles: Result<_, String> = all.map(|(at, is)| Ok((on_the_map(world, at)?, is))).collect();
    traps::hide(world, tiles?).map_err(Into::into)
}

fn leave(world: &mut World, form: &SignForm) -> Result<(), String> {
    needs(world, "telegraphs")?;
    let (pos, sign) = (on_the_map(world, form.at)?, world.table().resolve(&form.sign)?);
    telegraphs::leave_sign(world, pos, sign);
    Ok(())
}

/// Each run of dark tiles in a row, joined with the like runs below it.
pub(super) fn dark(world: &World) -> Vec<String> {
    let mut areas: Vec<(Pos, Pos)> = Vec::new();
    for (y, row) in (0..).zip(darkness::unlit(world).into_iter().flat_map(|it| it.rows())) {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let (from, to) = (Pos::new(x, y), Pos::new(x + run.len() as i32 - 1, y));
            x = to.x + 1;
            let above = |it: &&mut (Pos, Pos)| it.0.x == from.x && it.1 == Pos::new(to.x, y - 1);
            match areas.iter_mut().find(above) {
                _ if !run[0] => {}
                Some(area) => area.1 = to,
                None => areas.push((from, to)),
            }
        }
    }
    areas
        .into_iter()
        .map(|(from, to)| format!("(from: {}, to: {})", tile(from), tile(to)))
        .collect()
}

pub(super) fn secrets(world: &World) -> Vec<String> {
    let write = |secret: &traps::Secret| {
        let mut tiles =
            secret.tiles.iter().map(|&(at, is)| format!("is: {}, at: {}", quoted(is), tile(at)));
        let first = tiles.next().unwrap_or_default();
        let behind: Vec<String> = tiles.map(|it| format!("({it})")).collect();
        match behind.is_empty() {
            true => format!("({first})"),
            false => format!("({first}, behind: [{}])", behind.join(", ")),
        }
    };
    traps::secrets(world).iter().map(write).collect()
}

/// The true ones come back with their secrets.
pub(super) fn false_tells(world: &World) -> Vec<String> {
    let all = if has_mechanic(world, "traps") { traps::all_tells(world) } else { Vec::new() };
    let is_false =
        |tell: &traps::Tell| traps::secrets(world).iter().all(|it| !it.tells.contains(&tell.pos));
    let write = |it: traps::Tell| format!("(sign: {}, at: {})", quoted(it.sign), tile(it.pos));
    all.into_iter().filter(is_false).map(write).collect()
}
