//! A lobby, two long corridors lined with wards, and the nest that both end in.

use std::sync::Arc;

use content::Number;
use dungeon::{Blueprint, Layout, Terrain};
use engine::Dice;
use engine::prelude::*;

use crate::canvas::{Canvas, Span, check_terrain, tiles};

const HEIGHT: i32 = 29;
/// The upper row of each corridor, which is two wide.
const CORRIDORS: [i32; 2] = [8, 19];
/// The last column of the lobby.
const LOBBY: i32 = 6;
const NEST_RADIUS: i32 = 7;
/// The columns before the nest over which its lining thins out.
const SPREAD: i32 = 12;
const STATIONS: i32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.schema().add_member::<dyn Layout, Hospital>("Hospital", |it| Arc::new(it));
}

/// A lobby, two corridors lined with wards, and a round nest. It marks `station_1` to `station_3`,
/// the `threshold`, `bedsides`, and in the nest its middle `nest`, the `clutch` and the `cots`.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hospital {
    /// The columns before the nest.
    length: Number<28, 100>,
    /// What surrounds it all.
    wall: Id<Terrain>,
    /// The ground of the rooms.
    floor: Id<Terrain>,
    /// The ground of the corridors.
    corridor: Id<Terrain>,
    /// What hangs in each doorway.
    curtain: Id<Terrain>,
    /// What lines a ward.
    bed: Id<Terrain>,
    /// What stands in a theatre.
    table: Id<Terrain>,
    /// What lines a morgue.
    cabinet: Id<Terrain>,
    /// The ground of the nest, which spreads down the corridors.
    flesh: Id<Terrain>,
    /// What stands in the nest.
    growth: Id<Terrain>,
}

/// Cuts columns into rooms that are five to nine wide, with a wall between each two.
fn partition(columns: Span, dice: &mut Dice) -> Vec<Span> {
    let (mut rooms, mut first, last) = (Vec::new(), *columns.start(), *columns.end());
    while last - first >= 10 {
        let width = dice.roll(5..=(last - first - 5).min(9));
        rooms.push(first..=first + width - 1);
        first += width + 1;
    }
    rooms.push(first..=last);
    rooms
}

/// Both corridors, in these columns.
fn corridors(columns: &Span) -> impl Iterator<Item = Pos> {
    CORRIDORS.into_iter().flat_map(|top| tiles(columns.clone(), top..=top + 1))
}

impl Layout for Hospital {
    fn draw(&self, dice: &mut Dice) -> Blueprint {
        let (length, [upper, lower]) = (self.length.get(), CORRIDORS);
        let heart = Pos::new(length + 2 + NEST_RADIUS, HEIGHT / 2);
        let mut canvas = Canvas::new(heart.x + NEST_RADIUS + 2, HEIGHT, self.wall);
        canvas.fill(1..=LOBBY, upper..=lower + 1, self.floor);
        canvas.add_room(1..=LOBBY, upper..=lower + 1, self.floor);
        // The waiting room's benches.
        for tile in [upper + 3, lower - 2].into_iter().flat_map(|y| tiles(3..=4, y..=y)) {
            canvas.set(tile, self.bed);
        }
        canvas.mark(Blueprint::ENTRANCE, [Pos::new(2, heart.y)]);
        for tile in corridors(&(LOBBY + 1..=heart.x - 2)) {
            let lined = dice.roll(1..=SPREAD) > length + 2 - tile.x;
            canvas.set(tile, if lined { self.flesh } else { self.corridor });
        }
        let wing = LOBBY + 2..=length;
        for (rows, doors) in [
            (1..=upper - 2, &[upper - 1][..]),
            (upper + 3..=lower - 2, &[upper + 2, lower - 1]),
            (lower + 3..=HEIGHT - 2, &[lower + 2]),
        ] {
            for columns in partition(wing.clone(), dice) {
                self.room(&mut canvas, columns, rows.clone(), doors, dice);
            }
        }
        for station in 1..=STATIONS {
            let first = LOBBY + 2 + (station - 1) * (length - LOBBY - 3) / STATIONS;
            canvas.mark(&format!("station_{station}"), corridors(&(first..=first + 2)));
        }
        canvas.mark("threshold", corridors(&(length - 1..=length + 1)));
        canvas.mark(Blueprint::RESERVED, corridors(&(length - 1..=heart.x)));
        self.nest(&mut canvas, heart, dice);
        canvas.finish(dice)
    }

    fn check(&self, content: &Content) -> Result<(), Text> {
        let ground = [self.floor, self.corridor, self.curtain, self.flesh];
        let solid = [self.wall, self.bed, self.table, self.cabinet, self.growth];
        check_terrain(content, &ground, &solid)
    }
}

impl Hospital {
    /// A ward, a theatre or a morgue, with a curtain in each of the rows `doors`. Furniture keeps
    /// to the side walls or to the middle, so that it blocks no way.
    fn room(&self, canvas: &mut Canvas, columns: Span, rows: Span, doors: &[i32], dice: &mut Dice) {
        let (left, right, top, bottom) =
            (*columns.start(), *columns.end(), *rows.start(), *rows.end());
        canvas.fill(columns.clone(), rows.clone(), self.floor);
        for &y in doors {
            canvas.set(Pos::new(dice.roll(left + 1..=right - 1), y), self.curtain);
        }
        match dice.roll(0..=5) {
            0 => canvas.set(Pos::new((left + right) / 2, (top + bottom) / 2), self.table),
            1 => [left, right]
                .into_iter()
                .for_each(|x| canvas.fill(x..=x, rows.clone(), self.cabinet)),
            _ => {
                for tile in [left, right].into_iter().flat_map(|x| tiles(x..=x, rows.clone())) {
                    if (tile.y - top) % 2 == 0 {
                        canvas.set(tile, self.bed);
                    } else if 2 * tile.x > self.length.get() {
                        canvas.mark("bedsides", [tile]);
                    }
                }
            }
        }
        canvas.add_room(columns, rows, self.floor);
    }

    fn nest(&self, canvas: &mut Canvas, heart: Pos, dice: &mut Dice) {
        let whole: Vec<Pos> = heart.disc(NEST_RADIUS).collect();
        whole.iter().for_each(|&tile| canvas.set(tile, self.flesh));
        // No two of these tiles touch each other or the wall, so any of them may be filled.
        let mut posts: Vec<Pos> = (heart.disc(NEST_RADIUS - 2))
            .filter(|&it| (it.x - heart.x) % 2 == 0 && (it.y - heart.y) % 2 == 0)
            .filter(|&it| !it.within(3, heart))
            .collect();
        dice.shuffle(&mut posts);
        for (tile, terrain) in posts.into_iter().zip([self.bed, self.bed, self.growth].repeat(3)) {
            canvas.set(tile, terrain);
            if terrain == self.bed {
                let inward = Direction::towards(tile, heart);
                canvas.mark("cots", inward.map(|way| tile + way));
            }
        }
        canvas.mark("nest", [heart]);
        canvas.mark("clutch", heart.disc(2).filter(|it| !it.within(1, heart)));
        canvas.mark(Blueprint::EXIT, [heart + Pos::new(NEST_RADIUS, dice.roll(-1..=1))]);
        canvas.mark(Blueprint::RESERVED, whole);
    }
}
