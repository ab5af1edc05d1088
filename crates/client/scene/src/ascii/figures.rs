//! Units as bold glyphs, with their bars, signs, outlines and auras.

use std::f32::consts::TAU;

use bevy::prelude::*;
use presentation::Form;
use rules::{Side, Stance, UnitView};
use session::Run;

use super::cell::{Rgb, brightness, from_linear, legible, rgb};
use super::lamps::falloff;
use super::page::{Mark, Page, Style, from_world, middle};
use crate::omens::soonest;
use crate::shape::Shape;
use crate::space::{palette, room_of};
use crate::units::{Figure, Motion, bars, side_sign};

/// In cells, as are the next three.
const LUNGE_LENGTH: f32 = 0.35;
const BAR: f32 = 0.075;
/// The middle of the first sign, from the top right corner. Statuses run down from there.
const FIRST_SIGN: Vec2 = Vec2::new(0.0, 0.14);
const SIGN_ROW: f32 = 0.36;
const SIGN_SIZE: f32 = 0.5;
/// Marks an enemy that has not noticed the player.
const UNAWARE: char = 'z';
const HOSTILE: Rgb = Rgb::new(0.36, 0.02, 0.05);

pub fn write(
    run: Res<Run>,
    figures: Query<(&Figure, &Motion, &Children)>,
    auras: Query<&Shape>,
    mut page: ResMut<Page>,
) {
    // Omens, aims and cursors lie over the figures.
    let over = std::mem::take(&mut page.marks);
    let mut figures: Vec<_> = figures.iter().collect();
    figures.sort_by_key(|(figure, ..)| (figure.present, figure.is_player(), figure.id()));
    for &(figure, motion, children) in &figures {
        for aura in auras.iter_many(children) {
            surround(&mut page, figure, aura);
        }
        stand(&mut page, figure, motion);
    }
    page.marks.extend(over);
    for (figure, ..) in figures.iter().filter(|(figure, ..)| figure.present) {
        annotate(&mut page, &figure.unit, room(figure));
        if figure.is_player() && soonest(&run.seen).contains_key(&figure.unit.pos) && !run.is_over()
        {
            let above = room(figure).center() - Vec2::Y * 0.8;
            page.text(above, '!', 0.9, rgb(palette::GOLD).extend(1.0), Style::Outlined);
        }
    }
}

fn room(figure: &Figure) -> Rect {
    Rect::from_center_size(from_world(figure.place), room_of(&figure.unit).1)
}

fn stand(page: &mut Page, figure: &Figure, motion: &Motion) {
    let (unit, room, death) = (&figure.unit, room(figure), motion.death());
    let presence = motion.opacity() * (1.0 - death * death);
    let (own, flash) = (rgb(unit.look.colour), motion.flashing());
    let outline = unit.statuses.iter().find(|status| status.outline);
    let backing = match (outline, unit.side) {
        (Some(status), _) => rgb(status.look.colour) * 0.3,
        _ if unit.tiles().len() > 1 => own * 0.3,
        _ if matches!(unit.stance(), Stance::Hunting | Stance::Hostile) => HOSTILE,
        (_, Side::Ally) => rgb(palette::HEALING) * 0.28,
        _ => own * 0.16,
    };
    let mut behind = Rgb::ZERO;
    for &tile in unit.tiles() {
        let Some(cell) = page.at(tile) else { continue };
        cell.wash(backing, 0.5 * presence);
        cell.wash(from_linear(flash), 0.8 * flash.alpha);
        cell.fore = cell.fore.lerp(cell.back, presence);
        behind = if brightness(cell.back) > brightness(behind) { cell.back } else { behind };
    }
    let fore = own.lerp(Rgb::ONE, if figure.is_player() { 0.55 } else { 0.12 });
    let fore = legible(fore, behind.max(Rgb::splat(0.28))).lerp(rgb(palette::HEALTH), death);
    let size = room.size().min_element() * if figure.is_boss() { 1.15 } else { 1.0 };
    let lunge = motion.lunging() * Vec2::new(1.0, -1.0) * LUNGE_LENGTH;
    page.text(room.center() + lunge, unit.look.glyph, size, fore.extend(presence), Style::Bold);
    if unit.tiles().len() > 1 {
        page.frame(room, own.extend(0.7 * presence));
    }
    let outlines = unit.statuses.iter().filter(|status| status.outline);
    for (status, spread) in outlines.zip([0.0, 0.09]) {
        page.frame(room.inflate(spread), rgb(status.look.colour).extend(0.85 * presence));
    }
}

/// Each aura glows on the cells around, and has marks of its own so that no colour is needed.
fn surround(page: &mut Page, figure: &Figure, aura: &Shape) {
    let (room, seconds) = (room(figure), aura.time);
    let (colour, accent) = (from_linear(aura.colour), from_linear(aura.accent));
    let colour = if brightness(colour) < 0.1 { accent } else { colour };
    let (reach, throb) = (room.width() / 2.0 + 1.2, 0.85 + 0.15 * (seconds * 4.0).sin());
    for tile in figure.unit.pos.disc(reach as i32 * 2) {
        let strength = falloff(middle(tile).distance(room.center()), reach) * throb * aura.opacity;
        if let Some(cell) = page.at(tile).filter(|cell| cell.glyph != ' ') {
            *cell = cell.aglow(colour * strength * 0.7);
        }
    }
    let ink = legible(colour.lerp(accent, 0.3), Rgb::splat(0.25)).extend(aura.opacity * throb);
    let flanks = match aura.form {
        Form::Bubble => ['(', ')'],
        Form::Circle => ['‹', '›'],
        Form::Lattice => ['{', '}'],
        Form::Web => ['╳', '╳'],
        Form::Sigil => ['«', '»'],
        form => {
            for third in [0.0, 1.0, 2.0].map(|it| it / 3.0) {
                let (turn, top) =
                    ((seconds * 0.7 + third).fract(), room.center().with_y(room.min.y));
                let (glyph, offset, opacity) = match form {
                    Form::Stars => ('*', Vec2::from_angle(turn * TAU) * Vec2::new(0.45, 0.1), 1.0),
                    _ => (
                        '^',
                        Vec2::new((third * 3.0 - 1.0) * 0.4, 0.25 - turn * 0.5),
                        1.0 - turn * turn,
                    ),
                };
                page.text(top + offset, glyph, 0.55, ink.with_w(ink.w * opacity), Style::Bold);
            }
            return;
        }
    };
    for (glyph, side) in flanks.into_iter().zip([-1.0, 1.0]) {
        let place = room.center() + Vec2::X * side * (room.width() / 2.0 + 0.16);
        page.text(place, glyph, 1.0, ink, Style::Plain);
    }
}

fn annotate(page: &mut Page, unit: &UnitView, room: Rect) {
    let dark = rgb(palette::OUTLINE).extend(1.0);
    for (row, (filled, colour)) in bars(unit).into_iter().enumerate() {
        let top = room.max.y - BAR + row as f32 * BAR * 1.4;
        let bar = Rect::new(room.min.x + 0.08, top, room.max.x - 0.08, top + BAR);
        let until = |share: f32| bar.min.x + bar.width() * share;
        page.marks.extend([
            Mark::Patch(bar.inflate(BAR * 0.4), dark),
            Mark::Patch(bar, rgb(palette::OBSIDIAN).extend(1.0)),
            Mark::Patch(
                Rect { max: bar.max.with_x(until(filled)), ..bar },
                rgb(colour).extend(1.0),
            ),
        ]);
        for notch in [0.25, 0.5, 0.75].into_iter().filter(|_| colour == palette::ENERGY) {
            let gap = Rect::new(until(notch) - 0.02, bar.min.y, until(notch) + 0.02, bar.max.y);
            page.marks.push(Mark::Patch(gap, dark));
        }
    }
    let statuses = unit.statuses.iter().enumerate().map(|(row, status)| {
        let place = room.min.with_x(room.max.x) + FIRST_SIGN + Vec2::Y * SIGN_ROW * row as f32;
        (place, (status.look.glyph, status.look.colour))
    });
    let unaware = (unit.stance() == Stance::Unaware).then_some((UNAWARE, palette::STEEL));
    let own = side_sign(unit.side).or(unaware).map(|sign| (room.min + FIRST_SIGN, sign));
    for (place, (glyph, colour)) in statuses.chain(own) {
        let pale = rgb(colour).lerp(Rgb::ONE, 0.35).extend(1.0);
        page.text(place, glyph, SIGN_SIZE, pale, Style::Outlined);
    }
}
