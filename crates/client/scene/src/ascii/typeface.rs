//! Glyphs drawn from outlines at the very size at which they are shown, and packed on one sheet.

use std::collections::HashMap;

use ab_glyph::{Font, FontArc, FontVec, PxScale, ScaleFont};
use bevy::math::{IVec2, Vec2};

/// The side of the sheet, in pixels.
pub const SHEET: i32 = 2048;
/// How far one glyph is from the next, as a share of the font's size.
pub const ADVANCE: f32 = 0.602;
/// How far the baseline lies below the middle of a line, likewise.
const BASELINE: f32 = 0.335;
/// A wider glyph from another font is shrunk to this, likewise.
const WIDEST: f32 = 0.8;
/// No glyph is drawn larger, so that any fits on the sheet.
const LARGEST: u32 = 1000;
/// Stands for what no font has.
const UNKNOWN: char = '?';

const FILES: [&str; 2] = ["fonts/DejaVuSansMono.ttf", "fonts/DejaVuSansMono-Bold.ttf"];

/// Where a glyph is on the sheet, and how it lies around the middle of its cell, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedGlyph {
    pub corner: IVec2,
    pub size: IVec2,
    pub offset: IVec2,
}

/// The fonts, and the glyphs drawn from them so far.
pub struct Typeface {
    /// The regular and the bold one, then those of the system that have been needed.
    fonts: Vec<FontArc>,
    system: Option<fontdb::Database>,
    /// The characters for which the system has been asked.
    sought: Vec<char>,
    glyphs: HashMap<(char, bool, u32), Option<PlacedGlyph>>,
    /// How much of each pixel is covered. The first is wholly so, for plain rectangles.
    pub sheet: Vec<u8>,
    /// Whether the sheet has changed since this was last reset.
    pub changed: bool,
    /// Whether a glyph has been left out for lack of room.
    pub overflowed: bool,
    pen: IVec2,
    next_row: i32,
}

impl Default for Typeface {
    fn default() -> Self {
        let read = |file| FontArc::try_from_slice(presentation::built_in(file)?).ok();
        let mut typeface = Self {
            fonts: FILES.into_iter().filter_map(read).collect(),
            system: None,
            sought: Vec::new(),
            glyphs: HashMap::new(),
            sheet: vec![0; (SHEET * SHEET) as usize],
            changed: true,
            overflowed: false,
            pen: IVec2::ZERO,
            next_row: 0,
        };
        typeface.clear();
        typeface
    }
}

impl Typeface {
    /// Forgets every glyph, to make room.
    pub fn clear(&mut self) {
        self.glyphs.clear();
        self.sheet.fill(0);
        self.sheet[0] = u8::MAX;
        (self.pen, self.next_row, self.changed, self.overflowed) =
            (IVec2::new(2, 0), 2, true, false);
    }

    /// A glyph at a font size in pixels; none if it leaves no ink.
    pub fn placed(&mut self, glyph: char, bold: bool, size: u32) -> Option<PlacedGlyph> {
        let key = (glyph, bold, size.clamp(1, LARGEST));
        if let Some(&known) = self.glyphs.get(&key) {
            return known;
        }
        let sort = match self.font_with(glyph, bold) {
            _ if glyph.is_whitespace() => None,
            Some(font) => self.draw(&font, glyph, key.2 as f32),
            None if glyph == UNKNOWN => None,
            None => self.placed(UNKNOWN, bold, size),
        };
        self.glyphs.insert(key, sort);
        sort
    }

    fn font_with(&mut self, glyph: char, bold: bool) -> Option<FontArc> {
        let mut loaded = self.fonts.get(usize::from(bold)).into_iter().chain(&self.fonts);
        if let Some(font) = loaded.find(|font| draws(font, glyph)) {
            return Some(font.clone());
        }
        if glyph.is_whitespace() || self.sought.contains(&glyph) {
            return None;
        }
        self.sought.push(glyph);
        let system = self.system.get_or_insert_with(|| {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            system
        });
        let mut faces: Vec<_> = system.faces().collect();
        faces.sort_by_key(|it| (it.style != fontdb::Style::Normal, it.weight.0.abs_diff(400)));
        let open = |bytes: &[u8], index| {
            let font = ab_glyph::FontRef::try_from_slice_and_index(bytes, index).ok()?;
            draws(&font, glyph)
                .then(|| FontVec::try_from_vec_and_index(bytes.into(), index).ok())?
        };
        let font = FontArc::new(faces.iter().find_map(|it| system.with_face_data(it.id, open)?)?);
        self.fonts.push(font.clone());
        Some(font)
    }

    fn draw(&mut self, font: &FontArc, glyph: char, size: f32) -> Option<PlacedGlyph> {
        let (id, em) = (font.glyph_id(glyph), font.units_per_em()?);
        let size = size * (WIDEST * em / font.h_advance_unscaled(id)).min(1.0);
        let scale = PxScale::from(size * font.height_unscaled() / em);
        // The baseline is on a whole pixel, which keeps the feet of the letters sharp.
        let start =
            Vec2::new(-font.as_scaled(scale).h_advance(id) / 2.0, (size * BASELINE).round());
        let outline = font.outline_glyph(id.with_scale_and_position(scale, (start.x, start.y)))?;
        let bounds = outline.px_bounds();
        let size = Vec2::new(bounds.width(), bounds.height()).as_ivec2();
        let corner = self.find_room(size)?;
        outline.draw(|x, y, cover| {
            let index = (corner.y + y as i32) * SHEET + corner.x + x as i32;
            if let Some(pixel) = self.sheet.get_mut(index as usize) {
                *pixel = (cover * 255.0).round() as u8;
            }
        });
        self.changed = true;
        Some(PlacedGlyph { corner, size, offset: Vec2::new(bounds.min.x, bounds.min.y).as_ivec2() })
    }

    fn find_room(&mut self, size: IVec2) -> Option<IVec2> {
        if size.max_element() >= SHEET {
            return None;
        }
        if self.pen.x + size.x > SHEET {
            self.pen = IVec2::new(0, self.next_row);
        }
        if self.pen.y + size.y > SHEET {
            self.overflowed = true;
            return None;
        }
        let corner = self.pen;
        self.pen.x += size.x + 1;
        self.next_row = self.next_row.max(corner.y + size.y + 1);
        Some(corner)
    }
}

/// A font of coloured pictures may list a character and have no outline for it.
fn draws(font: &impl Font, glyph: char) -> bool {
    let id = font.glyph_id(glyph);
    id.0 != 0 && font.outline(id).is_some()
}
