//! Sets a [`Page`] as rectangles on whole pixels, so that each pixel of a glyph is one of the screen.

use bevy::prelude::*;

use super::page::{Mark, Page, Style, darkness, middle};
use super::typeface::{ADVANCE, Typeface};

const SHADOW: Vec3 = Vec3::new(0.02, 0.015, 0.04);
/// How much farther apart the letters of a banner stand.
const SPACING: f32 = 1.2;

/// Where the cells are in the camera's viewport. All is in the screen's own pixels.
#[derive(Clone, Copy)]
pub struct Grid {
    pub viewport: Vec2,
    /// The top left corner of tile 0,0.
    pub origin: Vec2,
    pub cell: Vec2,
    /// The size of a cell's glyph.
    pub font: f32,
}

impl Grid {
    fn pixel(self, place: Vec2) -> Vec2 {
        (self.origin + (place + 0.5) * self.cell + 0.25).floor()
    }

    fn pixels(self, rect: Rect) -> Rect {
        Rect { min: self.pixel(rect.min), max: self.pixel(rect.max) }
    }

    /// The breadth of a line.
    fn line(self) -> f32 {
        (self.cell.y / 20.0).round().max(1.0)
    }
}

/// The corners of some rectangles, four to each.
#[derive(Default)]
pub struct Quads {
    /// In clip space.
    pub places: Vec<[f32; 3]>,
    /// In pixels of the typeface's sheet.
    pub texels: Vec<[f32; 2]>,
    pub colours: Vec<[f32; 4]>,
}

impl Quads {
    fn add(&mut self, grid: Grid, pixels: Rect, texels: Rect, colour: Vec4) {
        let corners = |it: Rect| [it.min, it.min.with_y(it.max.y), it.max, it.max.with_y(it.min.y)];
        let clip = |pixel: Vec2| (pixel / grid.viewport * 2.0 - 1.0) * Vec2::new(1.0, -1.0);
        let colour = LinearRgba::from(Srgba::from_vec4(colour.clamp(Vec4::ZERO, Vec4::ONE)));
        self.places.extend(corners(pixels).map(|pixel| clip(pixel).extend(0.0).to_array()));
        self.texels.extend(corners(texels).map(|texel| texel.to_array()));
        self.colours.extend([colour.to_f32_array(); 4]);
    }

    fn fill(&mut self, grid: Grid, pixels: Rect, colour: Vec4) {
        self.add(grid, pixels, Rect::new(0.5, 0.5, 0.5, 0.5), colour);
    }
}

/// The backgrounds, which are opaque, and the ink that is blended over them.
pub fn set(page: &Page, grid: Grid, typeface: &mut Typeface) -> [Quads; 2] {
    let (mut paper, mut ink) = (Quads::default(), Ink { quads: default(), grid, typeface });
    // A mesh may not be empty.
    paper.fill(grid, Rect::default(), Vec4::ZERO);
    ink.quads.fill(grid, Rect::default(), Vec4::ZERO);
    let backdrop = darkness().back;
    for (tile, cell) in page.cells() {
        if cell.back != backdrop {
            paper.fill(grid, grid.pixels(super::page::room(tile)), cell.back.extend(1.0));
        }
        if cell.glyph != ' ' {
            let place = grid.pixel(middle(tile));
            ink.glyph(place, cell.glyph, cell.bold, grid.font, cell.fore.extend(1.0));
        }
    }
    page.marks.iter().for_each(|mark| ink.mark(mark));
    [paper, ink.quads]
}

struct Ink<'a> {
    quads: Quads,
    grid: Grid,
    typeface: &'a mut Typeface,
}

impl Ink<'_> {
    fn glyph(&mut self, middle: Vec2, glyph: char, bold: bool, size: f32, colour: Vec4) {
        let Some(placed) = self.typeface.placed(glyph, bold, size.round() as u32) else { return };
        let from = |min: Vec2| Rect { min, max: min + placed.size.as_vec2() };
        let pixels = from(middle + placed.offset.as_vec2());
        self.quads.add(self.grid, pixels, from(placed.corner.as_vec2()), colour);
    }

    fn mark(&mut self, mark: &Mark) {
        let grid = self.grid;
        match *mark {
            Mark::Patch(rect, _) if rect.is_empty() => {}
            Mark::Patch(rect, colour) => {
                let Rect { min, max } = grid.pixels(rect);
                self.quads.fill(grid, Rect { min, max: max.max(min + 1.0) }, colour);
            }
            Mark::Edge { of, side, colour } => {
                let Rect { min, max } = grid.pixels(of);
                let line = Rect {
                    min: Vec2::select(side.cmpgt(IVec2::ZERO), max - grid.line(), min),
                    max: Vec2::select(side.cmplt(IVec2::ZERO), min + grid.line(), max),
                };
                self.quads.fill(grid, line, colour);
            }
            Mark::Text { middle, ref text, size, colour, style } => {
                self.text(grid.pixel(middle), text, grid.font * size, colour, style);
            }
        }
    }

    fn text(&mut self, middle: Vec2, text: &str, size: f32, colour: Vec4, style: Style) {
        let (grid, count) = (self.grid, text.chars().count() as f32);
        let spacing = ADVANCE * if style == Style::Banner { SPACING } else { 1.0 };
        // Up close, a long title would not fit in the view.
        let size =
            if count > 1.0 { size.min(grid.viewport.x / (count + 4.0) / spacing) } else { size };
        let advance = (size * spacing).round();
        let first = middle - Vec2::X * (advance * (count - 1.0) / 2.0).round();
        let mut passes = Vec::new();
        if style == Style::Banner {
            let half = Vec2::new(advance * (count / 2.0 + 1.0), size * 0.72).round();
            self.quads.fill(
                grid,
                Rect::from_center_half_size(middle, half),
                SHADOW.extend(0.95 * colour.w),
            );
        } else if style == Style::Outlined {
            let around = (0..9).filter(|&it| it != 4).map(|it| IVec2::new(it % 3 - 1, it / 3 - 1));
            let breadth = (size / 14.0).round().max(1.0);
            let shadow = SHADOW.extend(colour.w.powi(3));
            passes.extend(around.map(|way| (way.as_vec2() * breadth, shadow)));
        }
        for (offset, colour) in passes.into_iter().chain([(Vec2::ZERO, colour)]) {
            for (index, glyph) in text.chars().enumerate() {
                let place = first + offset + Vec2::X * advance * index as f32;
                self.glyph(place, glyph, style != Style::Plain, size, colour);
            }
        }
    }
}
