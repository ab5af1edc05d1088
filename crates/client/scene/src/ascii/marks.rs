//! What the cells are marked with: omens, the preview of an aim, a path, and the cursors.

use bevy::prelude::*;
use rules::{Observation, Pos};
use session::{Inspection, Run};

use super::cell::{Rgb, from_linear, legible, rgb};
use super::page::{Page, Style, from_world, middle, room};
use crate::marks::{Hover, Preview};
use crate::omens::{COMING, IMMINENT, soonest};
use crate::pulse::Pulse;
use crate::space::{palette, room_of};
use crate::trail::Trail;

/// The middle of an omen's number on a tile that has a glyph of its own.
const CORNER: Vec2 = Vec2::new(-0.36, 0.3);

/// How soon is told by the number, by the depth of the background and by its colour.
pub fn write_omens(run: Res<Run>, mut pulse: Pulse, mut page: ResMut<Page>) {
    let (seen, omens) = (&run.seen, soonest(&run.seen));
    for (&tile, &turns) in &omens {
        let (colour, depth) = if turns <= 1 { (IMMINENT, 0.62) } else { (COMING, 0.32) };
        let (colour, throb) = (rgb(colour), (pulse.seconds() * 6.0).sin());
        let pale = colour.lerp(Rgb::ONE, if turns <= 1 { 0.8 } else { 0.2 });
        let Some(cell) = page.at(tile) else { continue };
        cell.wash(colour * depth * (1.0 + 0.12 * throb), 0.88);
        let is_free = !cell.matters && !is_occupied(seen, tile);
        match char::from_digit(turns, 10).filter(|_| is_free) {
            Some(digit) => {
                cell.offer(digit, pale);
                (cell.bold, cell.matters) = (turns <= 1, true);
            }
            // One number serves for all the tiles of a large unit.
            None if seen.unit_at(tile).is_some_and(|it| it.tiles().iter().min() != Some(&tile)) => {
            }
            None => {
                cell.fore = legible(cell.fore, cell.back);
                page.text(middle(tile) + CORNER, turns, 0.5, pale.extend(1.0), Style::Outlined);
            }
        }
        let rim = colour.lerp(Rgb::ONE, 0.2).extend(1.0);
        page.border(tile, rim, |beside| omens.get(&beside).is_some_and(|&it| it <= turns));
    }
    let here = seen.player.unit.pos;
    if omens.contains_key(&here) && !run.is_over() {
        page.brackets(room(here).inflate(0.06 + 0.06 * (pulse.seconds() * 8.0).sin()), Rgb::ONE);
    }
}

fn is_occupied(seen: &Observation, tile: Pos) -> bool {
    seen.player.unit.pos == tile || seen.unit_at(tile).is_some()
}

pub fn write_aim(preview: Preview, mut page: ResMut<Page>) {
    let (area, colour) = (preview.tiles(), from_linear(preview.colour()));
    for &tile in &area {
        let Some(cell) = page.at(tile) else { continue };
        cell.wash(colour * 0.48, 0.75);
        cell.fore = legible(if cell.matters { cell.fore } else { colour }, cell.back);
        page.border(tile, colour.lerp(Rgb::ONE, 0.3).extend(1.0), |it| area.contains(&it));
    }
}

pub fn write_pointers(
    (run, inspection): (Res<Run>, Res<Inspection>),
    preview: Preview,
    mut hover: Hover,
    mut trail: Trail,
    mut page: ResMut<Page>,
) {
    let hovered = hover.tile();
    for (tile, tint) in trail.dots(hovered) {
        let (Some(cell), colour) = (page.at(tile), from_linear(tint)) else { continue };
        cell.wash(colour, 0.22 * tint.alpha);
        cell.offer('•', cell.fore.lerp(colour, tint.alpha));
    }
    if let Some(tile) = hovered {
        let strength = if run.seen.map.terrain(tile).is_some() { 0.6 } else { 0.03 };
        page.frame(around(tile, &run), rgb(palette::WHITE).extend(strength));
    }
    for tile in preview.targets() {
        page.brackets(around(tile, &run), rgb(palette::WHITE));
    }
    if let Some(tile) = inspection.0 {
        page.at(tile).into_iter().for_each(|cell| cell.wash(rgb(palette::GOLD), 0.18));
        page.brackets(around(tile, &run), rgb(palette::GOLD));
    }
}

/// The whole of the unit on a tile, or else the tile.
fn around(tile: Pos, run: &Run) -> Rect {
    let taken = run.seen.unit_at(tile).map(room_of);
    taken.map_or(room(tile), |(centre, span)| Rect::from_center_size(from_world(centre), span))
}
