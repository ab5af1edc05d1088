//! The lands that somebody built.

use engine::Dice;
use engine::prelude::*;

use super::canvas::Paint::{Floor, Ground, Obstacle, Second, Wall};
use super::canvas::{COLUMNS, Canvas, HEIGHT, Paint, WIDTH, anywhere, blot, elbow, rect, widened};

pub(super) fn basins(dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::new(Wall, 0, dice);
    for centre in canvas.centres.clone() {
        let (across, down) = (dice.roll(3..=4), dice.roll(2..=3));
        canvas.paint(rect(centre, across, down), Floor);
        match dice.roll(1..=6) {
            1 => {}
            2 => canvas
                .paint(rect(centre, across - 1, down - 1).filter(|it| it.x != centre.x), Ground),
            _ => canvas.paint(rect(centre, across - 1, down - 1), Ground),
        }
        if down == 3 && dice.roll(0..=1) == 0 {
            canvas.coat(rect(centre + Pos::new(1, 1), 1, 0), Obstacle, |it| it == Ground);
        }
    }
    for (from, to) in canvas.links(3, dice) {
        let paint = if dice.roll(0..=2) == 0 { Ground } else { Floor };
        canvas.coat(widened(elbow(from, to)), paint, |it| it == Wall);
    }
    canvas
}

pub(super) fn mansion(dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::new(Wall, 0, dice);
    let centres = canvas.centres.clone();
    let (left, right) = (centres[0].x - 2, centres[COLUMNS - 1].x + 2);
    for y in [10, 20] {
        canvas.paint(elbow(Pos::new(left, y), Pos::new(right, y)), Ground);
    }
    canvas.paint(elbow(Pos::new(WIDTH / 2, 10), Pos::new(WIDTH / 2, 20)), Ground);
    for &centre in &centres {
        canvas.paint(
            rect(centre, 4, 3).filter(|it| it.y != centre.y + 3 && it.y != centre.y - 3),
            Floor,
        );
        // A room has a strip of the same boards, or a screen to hide behind.
        let shift = Pos::new(dice.roll(-2..=2), 0);
        match dice.roll(1..=4) {
            1 => canvas.paint(rect(centre + shift + Pos::new(0, 1), 0, 1), Obstacle),
            2 => canvas.paint(rect(centre, 4, 0), Ground),
            _ => canvas.paint(rect(centre + shift, 1, 2), Ground),
        }
        let side = match centre.y {
            ..10 => 1,
            21.. => -1,
            _ => dice.roll(0..=1) * 2 - 1,
        };
        let porch = centre + Pos::new(dice.roll(-1..=1), side * 4);
        canvas.paint(rect(centre + Pos::new(0, side * 3), 2, 0), Obstacle);
        canvas.paint(rect(centre + Pos::new(0, side * 4), 2, 0), Ground);
        canvas.cells.set(porch - Pos::new(0, side), Second);
    }
    // The quiet way leads from room to room.
    for (from, to) in canvas.links(2, dice).into_iter().filter(|it| it.0.y == it.1.y) {
        let y = from.y + dice.roll(-1..=1);
        canvas.coat(elbow(Pos::new(from.x + 5, y), Pos::new(to.x - 5, y)), Floor, |it| it == Wall);
        canvas.cells.set(Pos::new(from.x + 5, y), Second);
    }
    canvas
}

pub(super) fn galleries(dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::new(Wall, 0, dice);
    let centres = canvas.centres.clone();
    for row in centres.chunks(COLUMNS) {
        let middle = Pos::new(WIDTH / 2, row[0].y);
        canvas.paint(rect(middle, WIDTH / 2 - 2, 2), Floor);
        for pair in row.windows(2) {
            // A pier between two ovens, and a channel that runs through it.
            let pier = Pos::new((pair[0].x + pair[1].x) / 2, middle.y);
            canvas.paint(rect(pier + Pos::new(0, dice.roll(0..=1) * 4 - 2), 1, 1), Wall);
            canvas.paint(rect(pier, dice.roll(2..=3), 0), Obstacle);
        }
    }
    for &centre in &centres {
        canvas.paint(rect(centre, 2, 3), Floor);
        let bed: fn(Pos) -> bool = match dice.roll(1..=4) {
            1 => |it| it.x.abs() % 2 == 1,
            2 => |it| it.y.abs() >= 1 && it.y.abs() <= 2,
            3 => |it| it.x.abs().max(it.y.abs()) == 2,
            _ => |it| it.x.abs() <= 1 || it.y == 0,
        };
        canvas.coat(rect(centre, 3, 2).filter(|&it| bed(it - centre)), Ground, |it| it == Floor);
    }
    for row in 0..2 {
        let first = dice.roll(0..=1) as usize;
        for place in [first, first + 2].map(|it| row * COLUMNS + it) {
            canvas.dig(elbow(centres[place], centres[place + COLUMNS]), Floor);
        }
    }
    canvas
}

pub(super) fn cubicles(dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::new(Wall, 0, dice);
    let centres = canvas.centres.clone();
    for &centre in &centres {
        canvas.paint(rect(centre, dice.roll(3..=4), dice.roll(2..=3)), Floor);
    }
    for (from, to) in canvas.links(3, dice) {
        if from.y == to.y && dice.roll(0..=1) == 0 {
            // The wall between two rooms has been taken out.
            canvas.paint(rect(Pos::new((from.x + to.x) / 2, from.y), 3, 2), Floor);
        } else {
            let hall = Vec::from_iter(elbow(from, to).filter(|&it| canvas.at(it) == Wall));
            canvas.paint(hall.iter().copied(), Floor);
            canvas.paint(hall.first().copied(), Second);
        }
    }
    for &centre in &centres {
        let stain = centre + Pos::new(dice.roll(-2..=2), dice.roll(-1..=1));
        canvas.coat(blot(stain, 2, dice), Ground, |it| it == Floor);
        let side = dice.roll(0..=1) * 2 - 1;
        for y in [-1, 1].into_iter().take(dice.roll(0..=2) as usize) {
            canvas.paint([1, 2].map(|x| centre + Pos::new(x * side, y)), Obstacle);
        }
    }
    canvas
}

pub(super) fn kaleidoscope(dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::new(Wall, 0, dice);
    let centres = canvas.centres.clone();
    let diamond = |centre: Pos, size: i32| {
        rect(centre, size, size.min(4))
            .filter(move |it| (it.x - centre.x).abs() + (it.y - centre.y).abs() <= size)
    };
    // Only the north-west quarter counts.
    for centre in [0, 1, COLUMNS, COLUMNS + 1].map(|it| centres[it]) {
        let size = dice.roll(4..=5);
        canvas.paint(diamond(centre, size), Floor);
        canvas.paint(diamond(centre, size - 1), Ground);
        canvas.paint(diamond(centre, dice.roll(1..=2)), Floor);
        let (x, y) = [(2, 0), (0, 2), (2, 1)][dice.roll(0..=2) as usize];
        canvas.paint([centre + Pos::new(x, y), centre - Pos::new(x, y)], Obstacle);
    }
    let (from, way) = if dice.roll(0..=1) == 0 { (centres[0], 1) } else { (centres[1], -1) };
    canvas.coat(widened((0..10).map(|step| from + Pos::new(step * way, step))), Floor, |it| {
        it == Wall
    });
    for row in [0, COLUMNS] {
        canvas
            .coat(elbow(centres[row], Pos::new(WIDTH / 2, centres[row].y)), Floor, |it| it == Wall);
    }
    let mirrored =
        |tile: Pos| Pos::new(tile.x.min(WIDTH - 1 - tile.x), tile.y.min(HEIGHT - 1 - tile.y));
    canvas.cells = engine::Grid::from_fn(WIDTH, HEIGHT, |tile| canvas.at(mirrored(tile)));
    canvas
}

pub(super) fn terraces(dice: &mut Dice) -> Canvas {
    let mut canvas = Canvas::new(Obstacle, 0, dice);
    let (centres, middle) = (canvas.centres.clone(), Pos::new(WIDTH / 2, HEIGHT / 2));
    let ring = |across: i32, down: i32| {
        rect(middle, across, down).filter(move |it| {
            (it.x - middle.x).abs() > across - 2 || (it.y - middle.y).abs() > down - 2
        })
    };
    canvas.paint(ring(17, 10).chain(ring(6, 4)), Floor);
    for &centre in &centres {
        canvas.paint(rect(centre, 3, 2).chain(rect(centre, 2, 3)), Floor);
        canvas.paint(
            [(3, 3), (3, -3), (-3, 3), (-3, -3)]
                .map(|(x, y)| centre + Pos::new(x, y))
                .into_iter()
                .filter(|_| dice.roll(0..=2) > 0),
            Wall,
        );
    }
    let mut flights = [
        (1, COLUMNS + 1),
        (2, COLUMNS + 2),
        (COLUMNS, COLUMNS + 1),
        (COLUMNS + 3, COLUMNS + 2),
        (2 * COLUMNS + 1, COLUMNS + 1),
        (2 * COLUMNS + 2, COLUMNS + 2),
    ];
    dice.shuffle(&mut flights);
    for &(from, to) in &flights[..3] {
        canvas.dig(widened(elbow(centres[from], centres[to])), Floor);
    }
    for centre in centres.into_iter().chain([anywhere(dice), anywhere(dice)]) {
        let (shift, paints) =
            (Pos::new(2, dice.roll(-1..=1)), [[Ground, Second], [Second, Ground]]);
        let [east, west] = paints[dice.roll(0..=1) as usize];
        canvas.coat((centre + shift).disc(2), east, Paint::is_open);
        canvas.coat((centre - shift).disc(dice.roll(1..=2)), west, Paint::is_open);
    }
    canvas
}
