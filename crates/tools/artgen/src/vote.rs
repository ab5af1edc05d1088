//! Shrinks an oversampled drawing to pixel art without blending any colours.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::image::Image;
use crate::palette::{Mix, Rgb};

/// Samples along each side of a pixel.
pub const SAMPLES: i32 = 8;

/// The filled samples that a pixel needs. Just under half, so that thin lines survive.
const QUORUM: usize = 30;

/// Gives each pixel the palette colour that most of its samples have.
pub fn shrink(width: i32, height: i32, sample: impl Fn(i32, i32) -> Option<Rgb>) -> Image {
    let mut mixes = HashMap::new();
    Image::from_fn(width, height, |x, y| {
        let cell = (0..SAMPLES * SAMPLES)
            .filter_map(|i| sample(x * SAMPLES + i % SAMPLES, y * SAMPLES + i / SAMPLES));
        let drawn = tally(cell.map(|colour| (colour, 1)));
        let votes = tally(drawn.into_iter().map(|(colour, count)| {
            (mixes.entry(colour).or_insert_with(|| Mix::of(colour)).at(x, y), count)
        }));
        let filled: usize = votes.iter().map(|&(_, count)| count).sum();
        // Ties go to the darker colour, which keeps line work and treats mirrored halves alike.
        let winner = votes.into_iter().max_by_key(|&(Rgb(rgb), count)| (count, Reverse(rgb)));
        winner.filter(|_| filled >= QUORUM).map(|(colour, _)| colour)
    })
}

/// Adds up the counts of equal colours.
fn tally(counts: impl Iterator<Item = (Rgb, usize)>) -> Vec<(Rgb, usize)> {
    let mut totals: Vec<(Rgb, usize)> = Vec::new();
    for (colour, count) in counts {
        match totals.iter_mut().find(|(known, _)| *known == colour) {
            Some((_, total)) => *total += count,
            None => totals.push((colour, count)),
        }
    }
    totals
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::INK;

    const RED: Rgb = Rgb::hex(0xc9302f);

    /// One pixel whose samples are `red` reds, then `ink` inks, then clear.
    fn pixel(red: i32, ink: i32) -> Option<Rgb> {
        let sample = |x, y| match y * SAMPLES + x {
            i if i < red => Some(RED),
            i if i < red + ink => Some(INK),
            _ => None,
        };
        shrink(1, 1, sample).get(0, 0)
    }

    #[test]
    fn the_commonest_colour_wins_and_the_darker_breaks_a_tie() {
        assert_eq!(pixel(33, 31), Some(RED));
        assert_eq!(pixel(32, 32), Some(INK));
    }

    #[test]
    fn all_colours_count_towards_the_quorum() {
        assert_eq!(pixel(20, 10), Some(RED));
        assert_eq!(pixel(20, 9), None);
    }
}
