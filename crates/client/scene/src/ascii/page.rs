//! One frame of the map as cells, and the free marks that lie over them. Places count in cells,
//! with the middle of a tile at its whole number.

use bevy::prelude::*;
use rules::Pos;
use session::MapProjection;

use super::cell::{Cell, Rgb, rgb};
use crate::space::{TILE, palette};

/// The cells in view.
#[derive(Resource, Default)]
pub struct Page {
    first: IVec2,
    size: IVec2,
    cells: Vec<Cell>,
    /// In the order in which they are drawn.
    pub marks: Vec<Mark>,
}

/// Something that is not bound to a cell. A colour's fourth number is its opacity.
pub enum Mark {
    /// A filled rectangle.
    Patch(Rect, Vec4),
    /// A line just inside one side of a rectangle. The side is the way out through it.
    Edge { of: Rect, side: IVec2, colour: Vec4 },
    /// A line of text around a middle, with its size as a multiple of a cell's glyph.
    Text { middle: Vec2, text: String, size: f32, colour: Vec4, style: Style },
}

/// How free text is set.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    Bold,
    /// Bold in a dark outline, so that it can be read over anything.
    Outlined,
    /// Bold and spaced out, on a dark band.
    Banner,
}

const SIDES: [IVec2; 4] = [IVec2::NEG_Y, IVec2::NEG_X, IVec2::Y, IVec2::X];

impl Page {
    /// Every tile in view, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = Pos> + use<> {
        let (first, end) = (self.first, self.first + self.size);
        (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| Pos::new(x, y)))
    }

    /// The same with their cells.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, &Cell)> {
        self.tiles().zip(&self.cells)
    }

    /// The cell of a tile, if it is in view.
    pub fn at(&mut self, tile: Pos) -> Option<&mut Cell> {
        let at = whole(tile) - self.first;
        let inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        self.cells.get_mut(inside.then(|| (at.y * self.size.x + at.x) as usize)?)
    }

    /// Adds free text.
    pub fn text(
        &mut self,
        middle: Vec2,
        text: impl ToString,
        size: f32,
        colour: Vec4,
        style: Style,
    ) {
        self.marks.push(Mark::Text { middle, text: text.to_string(), size, colour, style });
    }

    /// Draws a line around a rectangle.
    pub fn frame(&mut self, of: Rect, colour: Vec4) {
        self.marks.extend(SIDES.map(|side| Mark::Edge { of, side, colour }));
    }

    /// Draws a line along each side of a tile on which an area ends.
    pub fn border(&mut self, tile: Pos, colour: Vec4, is_inside: impl Fn(Pos) -> bool) {
        let open = SIDES.into_iter().filter(|side| !is_inside(tile + Pos::new(side.x, side.y)));
        self.marks.extend(open.map(|side| Mark::Edge { of: room(tile), side, colour }));
    }

    /// Draws an angle in each corner of a rectangle.
    pub fn brackets(&mut self, around: Rect, colour: Rgb) {
        const ARMS: Vec2 = Vec2::new(0.36, 0.27);
        for way in [IVec2::ONE, IVec2::NEG_ONE, IVec2::new(1, -1), IVec2::new(-1, 1)] {
            let corner = around.center() + (around.half_size() + 0.07) * way.as_vec2();
            let of = Rect::from_corners(corner, corner - ARMS * way.as_vec2());
            let edge = |side| Mark::Edge { of, side, colour: colour.extend(1.0) };
            self.marks.extend([way.with_x(0), way.with_y(0)].map(edge));
        }
    }
}

/// A tile's column and row.
pub fn whole(tile: Pos) -> IVec2 {
    IVec2::new(tile.x, tile.y)
}

/// The middle of a tile.
pub fn middle(tile: Pos) -> Vec2 {
    whole(tile).as_vec2()
}

/// The whole of a tile.
pub fn room(tile: Pos) -> Rect {
    Rect::from_center_size(middle(tile), Vec2::ONE)
}

/// The place of a point of the tile display's world.
pub fn from_world(point: Vec2) -> Vec2 {
    point * Vec2::new(1.0, -1.0) / TILE
}

/// The tile that holds a place.
pub fn tile_at(place: Vec2) -> Pos {
    Pos::new(place.x.round() as i32, place.y.round() as i32)
}

/// A cell in which nothing is known.
pub fn darkness() -> Cell {
    Cell { back: rgb(palette::DARKNESS), ..Cell::BLANK }
}

/// Begins a blank page for what the camera has in view.
pub fn turn(projection: Res<MapProjection>, mut page: ResMut<Page>) {
    let place = |point: Vec2| ((point - projection.origin) / projection.tile).floor().as_ivec2();
    (page.first, page.size) = match projection.area {
        area if area.is_empty() => default(),
        area => (place(area.min), place(area.max) - place(area.min) + 1),
    };
    let count = page.size.element_product() as usize;
    page.marks.clear();
    page.cells.clear();
    page.cells.resize(count, darkness());
}
