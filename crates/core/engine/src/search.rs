//! The search for shortest ways over a grid, breadth first.

use crate::{Exits, Grid, Pos};

const UNREACHED: u16 = u16::MAX;
/// The steps are kept with a margin of one tile, so that every tile has eight neighbours.
const MARGIN: Pos = Pos::new(1, 1);

/// What a search does with a tile that it has reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visit {
    /// Ways go on from the tile.
    Cross,
    /// A way may end on the tile, but none crosses it.
    EndHere,
    /// No way even ends on the tile.
    Avoid,
    /// The search is over.
    Stop,
}

/// The number of steps from the start of a [`Search`] to each tile.
#[derive(Default)]
pub struct StepCounts(Grid<u16>);

impl StepCounts {
    /// The steps to a tile; none if it was not reached.
    #[inline]
    pub fn to(&self, pos: Pos) -> Option<i32> {
        self.0.get(pos + MARGIN).filter(|&&steps| steps != UNREACHED).map(|&steps| steps.into())
    }

    /// The neighbours that have no count yet, of the tile at a place in the grid.
    #[inline]
    fn unreached_around(&self, place: usize) -> Exits {
        let width = self.0.width() as usize;
        let row = |middle: usize| &self.0.cells()[middle - 1..][..3];
        let rows = [row(place - width), row(place), row(place + width)];
        Exits::from_fn(|way| {
            let Pos { x, y } = way.offset() + MARGIN;
            rows[y as usize][x as usize] == UNREACHED
        })
    }
}

/// The shortest ways outward from some tiles. Among equally short ways it takes the one that it
/// found first, trying each tile's exits in the order of [`Direction::ALL`](crate::Direction::ALL).
#[derive(Default)]
pub struct Search {
    counts: StepCounts,
    /// Each tile reached, nearest first, with the place in this list of the tile before it.
    reached: Vec<(Pos, u32)>,
    stopped_at: Option<Pos>,
}

impl Search {
    /// Searches a rectangle of the size of `area`. `visit` is given each tile but the starts, with
    /// the steps to it, nearest first.
    pub fn new<T>(
        area: &Grid<T>,
        starts: impl IntoIterator<Item = Pos>,
        exits: impl Fn(Pos) -> Exits,
        mut visit: impl FnMut(Pos, i32) -> Visit,
    ) -> Self {
        let width = area.width() + 2;
        let mut counts = StepCounts(Grid::filled(width, area.height() + 2, UNREACHED));
        let place = |pos: Pos| ((pos.y + MARGIN.y) * width + pos.x + MARGIN.x) as usize;
        let inside = |pos: &Pos| area.index(*pos).is_some();
        let mut reached = Vec::with_capacity(area.cells().len());
        for start in starts.into_iter().filter(inside) {
            counts.0.cells_mut()[place(start)] = 0;
            reached.push((start, 0));
        }
        let (mut next, mut avoided, mut stopped_at) = (0, Vec::new(), None);
        while let Some(&(from, _)) = reached.get(next).filter(|_| stopped_at.is_none()) {
            let steps = counts.0.cells()[place(from)];
            match if steps == 0 { Visit::Cross } else { visit(from, steps.into()) } {
                Visit::Cross => {
                    let new = exits(from) & counts.unreached_around(place(from));
                    for to in new.tiles(from).filter(inside) {
                        counts.0.cells_mut()[place(to)] = (steps + 1).min(UNREACHED - 1);
                        reached.push((to, next as u32));
                    }
                }
                Visit::EndHere => {}
                Visit::Avoid => avoided.push(from),
                Visit::Stop => stopped_at = Some(from),
            }
            next += 1;
        }
        avoided.into_iter().for_each(|pos| counts.0.set(pos + MARGIN, UNREACHED));
        Self { counts, reached, stopped_at }
    }

    /// The tile whose visit stopped the search.
    pub fn stopped_at(&self) -> Option<Pos> {
        self.stopped_at
    }

    /// The steps to a tile; none if it was not reached.
    #[inline]
    pub fn steps(&self, to: Pos) -> Option<i32> {
        self.counts.to(to)
    }

    /// Keeps only the steps to each tile, which take far less room than the ways.
    pub fn into_counts(self) -> StepCounts {
        self.counts
    }

    /// The tiles that were reached, nearest first, with the steps to each.
    pub fn nearest_first(&self) -> impl Iterator<Item = (Pos, i32)> {
        self.reached.iter().filter_map(|&(pos, _)| Some((pos, self.steps(pos)?)))
    }

    /// The way to a tile, backwards, with that tile and the start. It is empty if there is none.
    pub fn way_back(&self, to: Pos) -> impl Iterator<Item = Pos> {
        let last = self.reached.iter().find(|&&(pos, _)| pos == to);
        let before = |&&(_, before): &&(Pos, u32)| self.reached.get(before as usize);
        let tiles = self.steps(to).map_or(0, |steps| steps as usize + 1);
        std::iter::successors(last, before).take(tiles).map(|&(pos, _)| pos)
    }

    /// The tiles after the start on the way to a tile, with that tile last.
    pub fn path_to(&self, to: Pos) -> Option<Vec<Pos>> {
        let mut tiles =
            Vec::from_iter(self.way_back(to).take(usize::try_from(self.steps(to)?).ok()?));
        tiles.reverse();
        Some(tiles)
    }

    /// The first tile after the start on the way to a tile; none for a start itself.
    pub fn first_step(&self, to: Pos) -> Option<Pos> {
        self.way_back(to).nth(usize::try_from(self.steps(to)? - 1).ok()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Searches from the top left corner. `#` is a wall, and `x` is visited as `marked` says.
    fn search(rows: &[&str], marked: Visit) -> Search {
        let rows: Vec<String> = rows.iter().map(|&row| row.into()).collect();
        let map = Grid::from_rows(&rows, Some).expect("a rectangle");
        // Outside the map too, where the search must not go.
        let exits = |from| Exits::new(from, |pos| map.get(pos) != Some(&'#'));
        let visit = |pos, _| if map.get(pos) == Some(&'x') { marked } else { Visit::Cross };
        Search::new(&map, [Pos::default()], exits, visit)
    }

    #[test]
    fn a_way_goes_round_walls_and_takes_straight_steps_first() {
        let found = search(&["..#.", "..#.", "...."], Visit::Cross);
        let way: Vec<(i32, i32)> = found.way_back(Pos::new(3, 0)).map(Into::into).collect();
        assert_eq!(way, [(3, 0), (3, 1), (2, 2), (1, 1), (0, 0)]);
        assert_eq!(found.first_step(Pos::new(1, 2)), Some(Pos::new(0, 1)));
        assert_eq!(found.first_step(Pos::default()), None);
        assert_eq!(found.nearest_first().count(), 10);
    }

    #[test]
    fn a_visit_decides_whether_a_way_crosses_a_tile_or_ends_on_it() {
        let steps = |marked| [1, 2].map(|x| search(&[".x."], marked).steps(Pos::new(x, 0)));
        assert_eq!(steps(Visit::Cross), [Some(1), Some(2)]);
        assert_eq!(steps(Visit::EndHere), [Some(1), None]);
        assert_eq!(steps(Visit::Avoid), [None, None]);
    }

    #[test]
    fn a_search_stops_at_the_nearest_goal() {
        let found = search(&["...x", "..x."], Visit::Stop);
        assert_eq!(found.stopped_at(), Some(Pos::new(2, 1)));
    }
}
