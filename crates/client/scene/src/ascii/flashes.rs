//! Techniques and blows on the cells: their light, flares, shapes, sparks and words.

use bevy::prelude::*;
use rules::Pos;
use session::Run;

use super::cell::{Rgb, capped, deepened, from_linear, legible, rgb};
use super::forms::{Sketch, line};
use super::lamps::{falloff, gather};
use super::page::{Page, Style, from_world, middle, tile_at, whole};
use crate::effects::{Fleeting, Words};
use crate::map::{Flares, Source};
use crate::shape::Shape;
use crate::space::TILE;
use crate::sprite_material::SpriteMaterial;

/// How much farther out than over a sprite a number begins, so that it leaves the glyph in view.
const CLEARANCE: f32 = 0.35;

pub fn light(
    run: Res<Run>,
    flares: Res<Flares>,
    sources: Query<(&Source, &Fleeting)>,
    mut page: ResMut<Page>,
) {
    let shining = |(source, timing): (&Source, &Fleeting)| {
        let colour = deepened(from_linear(source.colour)) * Source::strength(timing.progress());
        (timing.progress() > 0.0).then_some((middle(source.tile), colour, source.reach))
    };
    let lights: Vec<_> = sources.iter().filter_map(shining).collect();
    for tile in page.tiles().filter(|&tile| !lights.is_empty() && run.seen.map.is_visible(tile)) {
        let mut glow = Rgb::ZERO;
        for &(place, colour, reach) in &lights {
            gather(&mut glow, colour * falloff(middle(tile).distance(place), reach + 1.0));
        }
        page.at(tile).into_iter().for_each(|cell| *cell = cell.aglow(glow));
    }
    for (tile, flare) in flares.burning() {
        let colour = capped(from_linear(flare) * (1.0 + flare.alpha));
        page.at(tile).into_iter().for_each(|cell| cell.wash(colour, flare.alpha * 1.5));
    }
}

pub fn write(
    run: Res<Run>,
    shapes: Query<(&Shape, &Transform), With<Fleeting>>,
    sparks: Query<(&Sprite, &Transform), With<Fleeting>>,
    mut page: ResMut<Page>,
) {
    let is_known = |tile| run.seen.map.terrain(tile).is_some();
    for (sprite, transform) in &sparks {
        let (tile, colour) = (tile_at(from_world(transform.translation.xy())), sprite.color);
        let Some(cell) = page.at(tile).filter(|_| is_known(tile) && colour.alpha() > 0.0) else {
            continue;
        };
        let (size, ink) = (sprite.custom_size.unwrap_or_default(), from_linear(colour.into()));
        let glyph = match size {
            _ if size.x > size.y * 4.0 => line(transform.rotation.to_scaled_axis().z),
            _ if size.x > 2.0 || colour.alpha() == 1.0 => '*',
            _ => '∙',
        };
        cell.wash(ink, 0.08 * colour.alpha());
        cell.offer(glyph, cell.fore.lerp(legible(ink, cell.back), colour.alpha()));
    }
    let mut shapes: Vec<_> =
        shapes.iter().filter(|(it, _)| it.opacity * it.colour.alpha > 0.0).collect();
    shapes.sort_by(|a, b| a.1.translation.z.total_cmp(&b.1.translation.z));
    for (shape, transform) in shapes {
        draw(&mut page, shape, from_world(transform.translation.xy()), is_known);
    }
}

fn draw(page: &mut Page, shape: &Shape, centre: Vec2, is_known: impl Fn(Pos) -> bool) {
    let Shape { form, angle, time, .. } = *shape;
    let sketch = Sketch { form, half: shape.size / TILE / 2.0, angle, time };
    let (colour, accent) = (from_linear(shape.colour), from_linear(shape.accent));
    let reach = sketch.half.max_element() + 1.5;
    for tile in page.tiles().filter(|&tile| middle(tile).distance_squared(centre) < reach * reach) {
        let offset = (middle(tile) - centre) * Vec2::new(1.0, -1.0);
        let stroke = sketch.stroke(offset, whole(tile)).filter(|_| is_known(tile));
        let (Some((glyph, strength)), Some(cell)) = (stroke, page.at(tile)) else { continue };
        let strength = strength * shape.opacity;
        // Under reduced flashes the colours are thin, and the glyphs alone tell the shape.
        cell.wash(colour * 0.85, strength * shape.colour.alpha * 0.85);
        if strength > 0.3 && !cell.matters {
            cell.offer(glyph, cell.back.lerp(accent, (strength * 1.4).min(1.0)));
            cell.bold = true;
        }
    }
}

pub fn write_words(words: Query<(&Words, &SpriteMaterial, &Transform)>, mut page: ResMut<Page>) {
    for (words, surface, transform) in
        words.iter().filter(|(_, surface, _)| surface.tint.alpha > 0.0)
    {
        let colour = legible(rgb(words.colour), Rgb::splat(0.3));
        let (size, style) = match words.text.chars().count() {
            _ if words.way == 0.0 => (0.85, Style::Banner),
            ..=2 => (0.68, Style::Outlined),
            _ => (0.52, Style::Outlined),
        };
        let place = from_world(transform.translation.xy()) + Vec2::Y * words.way * CLEARANCE;
        page.text(place, &words.text, size, colour.extend(surface.tint.alpha), style);
    }
}
