//! The lands that nobody built.

use engine::Dice;
use engine::prelude::*;

use super::canvas::Paint::{Floor, Ground, Obstacle, Second, Wall};
use super::canvas::{COLUMNS, Canvas, Paint, anywhere, blot, elbow, trail, widened};

/// Stands obstacles on open ground, where they block no way.
fn scatter(canvas: &mut Canvas, tries: u32, paint: Paint, dice: &mut Dice) {
    for _ in 0..tries {
        let tile = anywhere(dice);
        if tile.neighbours().all(|it| canvas.at(it).is_open()) {
            canvas.cells.set(tile, paint);
        }
    }
}

pub(super) fn thicket(dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::new(Wall, 1, dice);
    for centre in canvas.centres.clone() {
        canvas.dig(blot(centre, 3, dice), Floor);
    }
    for (from, to) in canvas.links(3, dice) {
        canvas.dig(trail(from, to, dice), Floor);
    }
    for centre in canvas.centres.clone() {
        let bed = centre + Pos::new(dice.roll(-2..=2), dice.roll(-2..=2));
        canvas.coat(blot(bed, 2, dice), Ground, |it| it == Floor);
        canvas.coat(bed.disc(dice.roll(0..=1)), Second, |it| it == Ground);
    }
    scatter(&mut canvas, 70, Obstacle, dice);
    canvas
}

pub(super) fn islands(dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::new(Obstacle, 1, dice);
    for centre in canvas.centres.clone() {
        let core = centre + Pos::new(dice.roll(-1..=1), 0);
        canvas.paint(centre.disc(3).chain(core.disc(3)), Ground);
        canvas.paint(core.disc(2), Floor);
        // A crag breaks the long views between islands.
        let crag = centre + Pos::new(dice.roll(0..=1) * 8 - 4, dice.roll(0..=1) * 6 - 3);
        canvas.coat(crag.disc(1), Wall, |it| it == Obstacle);
    }
    for (from, to) in canvas.links(3, dice) {
        match dice.roll(0..=2) {
            0 => canvas.dig(elbow(from, to), Ground),
            _ => canvas.dig(widened(elbow(from, to)), Ground),
        }
    }
    canvas
}

pub(super) fn canyon(dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::new(Wall, 1, dice);
    let mut bends = Vec::from_iter(canvas.centres.chunks(COLUMNS).map(<[Pos]>::to_vec));
    bends.iter_mut().skip(dice.roll(0..=1) as usize).step_by(2).for_each(|row| row.reverse());
    let course = bends.concat();
    for pair in course.windows(2) {
        canvas.dig(trail(pair[0], pair[1], dice).into_iter().flat_map(|it| it.disc(1)), Floor);
    }
    for &centre in &course {
        canvas.dig(blot(centre, 3, dice), Floor);
        if dice.roll(1..=4) > 1 {
            canvas.coat(blot(centre, dice.roll(2..=3), dice), Ground, Paint::is_open);
        }
    }
    // Crevasses spare the long way round.
    for row in 0..2 {
        let place = row * COLUMNS + dice.roll(1..=2) as usize;
        canvas.dig(trail(canvas.centres[place], canvas.centres[place + COLUMNS], dice), Floor);
    }
    scatter(&mut canvas, 40, Obstacle, dice);
    canvas
}

pub(super) fn fen(dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::new(Obstacle, 1, dice);
    for _ in 0..14 {
        canvas.paint(blot(anywhere(dice), 2, dice), Wall);
    }
    for centre in canvas.centres.clone() {
        canvas.paint(blot(centre, 3, dice), Ground);
    }
    for (from, to) in canvas.links(4, dice) {
        canvas.dig(widened(trail(from, to, dice)), Ground);
        if dice.roll(0..=1) == 0 {
            canvas.coat(elbow(from, to), Floor, Paint::is_open);
        }
    }
    for centre in canvas.centres.clone() {
        let hummock = centre + Pos::new(dice.roll(-2..=2), dice.roll(-1..=1));
        canvas.coat(hummock.disc(dice.roll(1..=2)), Floor, Paint::is_open);
    }
    canvas
}
