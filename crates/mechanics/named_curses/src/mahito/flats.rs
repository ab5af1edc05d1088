//! The layout of the apartments: two corridors of flats, joined by a stairwell. Each corridor has
//! fallen in, so the way leads through people's homes, and ends where he has knocked several into one.

use std::sync::Arc;

use content::Number;
use dungeon::{Blueprint, Layout, Terrain};
use engine::Dice;
use engine::prelude::*;

use crate::canvas::{Canvas, Span, check_terrain, tiles};

/// The mark of the tile on which he waits.
pub(super) const HOST: &str = "mahito";
/// The mark of the tiles on which tenants hide.
pub(super) const TENANTS: &str = "tenants";

const NARROWEST: i32 = 4;
const WIDEST: i32 = 7;
/// The width of his room.
const HALL: i32 = 11;

pub(super) fn plugin(app: &mut App) {
    app.schema().add_member::<dyn Layout, Flats>("Flats", |it| Arc::new(it));
}

/// Two fallen-in corridors of flats and a stairwell, which end in Mahito's room.
#[content::documented]
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Flats {
    /// The floor's width.
    width: Number<36, 128>,
    /// The depth of a flat.
    depth: Number<4, 8>,
    /// The chance that the wall between two flats has a hole.
    #[serde(deserialize_with = "engine::share")]
    broken: Fraction,
    /// The furniture in a flat.
    pieces: Number<0, 12>,
    /// How many flats have someone in them.
    tenants: Number<0, 12>,
    /// The walls' terrain.
    wall: Id<Terrain>,
    /// The flats' terrain.
    floor: Id<Terrain>,
    /// The corridors' terrain.
    corridor: Id<Terrain>,
    /// The terrain of a flat's way in.
    doorway: Id<Terrain>,
    /// The terrain of a hole in a wall.
    rubble: Id<Terrain>,
    /// The terrain that blocks a corridor.
    debris: Id<Terrain>,
    /// Terrain that stands along the walls.
    furniture: Vec<Id<Terrain>>,
}

/// Columns and rows.
type Flat = (Span, Span);

impl Layout for Flats {
    fn draw(&self, dice: &mut Dice) -> Blueprint {
        let (width, depth) = (self.width.get(), self.depth.get());
        let (upper, lower) = (depth + 2, 3 * depth + 7);
        let mut canvas = Canvas::new(width, 4 * depth + 11, self.wall);
        canvas.fill(width - 4..=width - 2, upper..=lower + 1, self.corridor);
        let mut flats = self.wing(&mut canvas, dice, 1, upper, true);
        flats.extend(self.wing(&mut canvas, dice, HALL + 2, lower, false));

        // Where the wings stand back to back: a short cut, but not one that skips the approach.
        let party_wall = tiles(width / 2..=width - 6, 2 * depth + 5..=2 * depth + 5);
        let between_flats =
            |&tile: &Pos| [-1, 1].iter().all(|&y| canvas.is(tile + Pos::new(0, y), self.floor));
        let gaps: Vec<Pos> = party_wall.into_iter().filter(between_flats).collect();
        dice.pick(&gaps).inspect(|&&gap| canvas.set(gap, self.rubble));

        dice.shuffle(&mut flats);
        for (columns, rows) in flats.iter().take(self.tenants.unsigned() as usize) {
            let middle = Pos::new(columns.start() + 2, rows.start() + 2);
            canvas.mark(TENANTS, [middle]);
            canvas.mark(Blueprint::RESERVED, [middle]);
        }
        for flat in flats {
            self.furnish(&mut canvas, dice, &flat, self.pieces.get());
            canvas.add_room(flat.0, flat.1, self.floor);
        }
        self.hall(&mut canvas, dice, lower);
        canvas.mark(Blueprint::ENTRANCE, [Pos::new(1, upper)]);
        canvas.finish(dice)
    }

    fn check(&self, content: &Content) -> Result<(), Text> {
        let ground = [self.floor, self.corridor, self.doorway, self.rubble];
        let (soft, hard): (Vec<_>, Vec<_>) =
            self.furniture.iter().partition(|&&id| content.table()[id].walkable);
        check_terrain(content, &[&ground[..], &soft].concat(), &[self.wall, self.debris])?;
        // Furniture is kept out of the way by what lies round it, so these must be told apart.
        let confused = hard.contains(&self.wall) || ground[1..].contains(&self.floor);
        match confused {
            true => Err(text!("flats-terrain-shared")),
            false => Ok(()),
        }
    }
}

impl Flats {
    /// A corridor whose upper row is `y`, with flats on both sides.
    fn wing(
        &self,
        canvas: &mut Canvas,
        dice: &mut Dice,
        left: i32,
        y: i32,
        top: bool,
    ) -> Vec<Flat> {
        let (width, depth) = (self.width.get(), self.depth.get());
        canvas.fill(1..=width - 2, y..=y + 1, self.corridor);
        let (above, below) = ((y - depth - 1..=y - 2, y - 1), (y + 3..=y + depth + 2, y + 2));
        let sides = if top { [above, below] } else { [below, above] };
        let (mut flats, mut fallen) = (Vec::new(), None);
        for (rows, front) in sides {
            let spans = divide(dice, left..=width - 6);
            let walls: Vec<i32> = spans.iter().skip(1).map(|span| span.start() - 1).collect();
            // The outer side comes first, and is the way round.
            let bypass = fallen.is_none().then(|| dice.pick(&walls).copied()).flatten();
            fallen = fallen.or(bypass);
            for x in walls {
                if bypass == Some(x) || dice.chance(self.broken) {
                    let gap = dice.roll(rows.start() + 1..=rows.end() - 2);
                    canvas.fill(x..=x, gap..=gap + dice.roll(0..=1), self.rubble);
                }
            }
            for columns in spans {
                canvas.fill(columns.clone(), rows.clone(), self.floor);
                let doors: Vec<i32> = columns.clone().filter(|&x| fallen != Some(x)).collect();
                dice.pick(&doors).inspect(|&&x| canvas.set(Pos::new(x, front), self.doorway));
                flats.push((columns, rows.clone()));
            }
        }
        fallen.inspect(|&x| canvas.fill(x..=x, y..=y + 1, self.debris));
        flats
    }

    /// Along the walls, and touching neither an opening nor other furniture: so it blocks nothing.
    fn furnish(&self, canvas: &mut Canvas, dice: &mut Dice, (columns, rows): &Flat, pieces: i32) {
        let mut kinds = self.furniture.clone();
        dice.shuffle(&mut kinds);
        for &piece in kinds.iter().cycle().take(pieces as usize) {
            let walled = |tile| canvas.is(tile, self.wall);
            let mut spots = tiles(columns.clone(), rows.clone());
            spots.retain(|&tile| {
                canvas.is(tile, self.floor)
                    && tile.neighbours().any(walled)
                    && tile.neighbours().all(|next| walled(next) || canvas.is(next, self.floor))
            });
            dice.pick(&spots).inspect(|&&spot| canvas.set(spot, piece));
        }
    }

    /// His room, across the end of the corridor whose upper row is `y`.
    fn hall(&self, canvas: &mut Canvas, dice: &mut Dice, y: i32) {
        let depth = self.depth.get();
        let room = (1..=HALL, y - depth..=y + depth + 1);
        canvas.fill(room.0.clone(), room.1.clone(), self.floor);
        // What is left of the walls that he took out.
        for tile in [y - 1, y + 2].into_iter().flat_map(|row| tiles(1..=HALL, row..=row)) {
            if dice.roll(0..=2) == 0 {
                canvas.set(tile, self.rubble);
            }
        }
        // Furniture keeps clear of the stairs as of any opening, or it could wall a tile in behind them.
        let exit = Pos::new(2, y + 1);
        canvas.set(exit, self.corridor);
        self.furnish(canvas, dice, &room, self.pieces.get() * 3);
        canvas.mark(HOST, [Pos::new(5, y)]);
        canvas.mark(Blueprint::EXIT, [exit]);
        canvas.mark(Blueprint::RESERVED, tiles(1..=HALL + 6, room.1));
    }
}

/// Cuts a row into flats, with a wall between each two. The last takes what is over.
fn divide(dice: &mut Dice, row: Span) -> Vec<Span> {
    let (mut spans, mut left) = (Vec::new(), *row.start());
    while left <= *row.end() {
        let right = left + dice.roll(NARROWEST..=WIDEST) - 1;
        let right = if row.end() - right <= NARROWEST { *row.end() } else { right };
        spans.push(left..=right);
        left = right + 2;
    }
    spans
}
