//! A 5×7 pixel font, for floating numbers and for the glyphs that stand in for missing sprites.

use bevy::prelude::*;
use rules::Colour;

use super::{paint, solid};
use crate::space::{TILE_PIXELS, palette};

/// Blocks of eight lines: a row of characters, and their shapes below them.
const SHEET: &str = include_str!("font.txt");

const LETTER: IVec2 = IVec2::new(5, 7);

/// From one letter to the next, here and in the sheet.
const ADVANCE: i32 = LETTER.x + 1;

/// No more letters are drawn, since a texture's width has a limit.
const LONGEST_LINE: usize = 120;

/// A line of outlined text.
pub fn lettering(text: &str, colour: Colour) -> Image {
    let letters: Vec<_> = text.chars().take(LONGEST_LINE).map(Letter::of).collect();
    let size = IVec2::new(letters.len() as i32 * ADVANCE + 1, LETTER.y + 2);
    outlined(size.as_uvec2(), colour, |at| {
        let at = at - 1;
        let letter = letters.get((at.x / ADVANCE) as usize);
        letter.is_some_and(|letter| letter.covers(at.with_x(at.x % ADVANCE)))
    })
}

/// One large character in the middle of a tile.
pub fn glyph_tile(glyph: char, colour: Colour) -> Image {
    const SCALE: IVec2 = IVec2::splat(3);
    let (letter, size) = (Letter::of(glyph), UVec2::splat(TILE_PIXELS));
    let corner = (size.as_ivec2() - LETTER * SCALE) / 2;
    outlined(size, colour, |at| letter.covers((at - corner).div_euclid(SCALE)))
}

fn outlined(size: UVec2, colour: Colour, covers: impl Fn(IVec2) -> bool) -> Image {
    paint(size, |at| {
        if covers(at) {
            solid(colour)
        } else if (0..9).any(|index| covers(at + IVec2::new(index % 3, index / 3) - 1)) {
            solid(palette::OUTLINE)
        } else {
            [0; 4]
        }
    })
}

/// A character's rows in the sheet.
struct Letter(Vec<&'static str>);

impl Letter {
    /// A character that the sheet lacks is shown as a question mark.
    fn of(character: char) -> Self {
        let lines: Vec<_> = SHEET.lines().collect();
        let find = |character| {
            lines.chunks(LETTER.y as usize + 1).find_map(|block| {
                let (names, rows) = block.split_first()?;
                let column = names.find(character)?;
                rows.iter().map(|row| row.get(column..column + LETTER.x as usize)).collect()
            })
        };
        let rows = if character == ' ' { None } else { find(character).or_else(|| find('?')) };
        Self(rows.unwrap_or_default())
    }

    fn covers(&self, at: IVec2) -> bool {
        let row = self.0.get(at.y as usize);
        row.and_then(|row| row.as_bytes().get(at.x as usize)) == Some(&b'#')
    }
}
