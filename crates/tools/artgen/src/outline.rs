//! The dark line that lifts a figure off whatever lies behind it.

use crate::image::Image;
use crate::palette::INK;

/// Inks every clear pixel that is directly above, below or beside an opaque one.
pub fn outlined(image: &Image) -> Image {
    Image::from_fn(image.width, image.height, |x, y| {
        let sides = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        let touches = sides.into_iter().any(|(x, y)| image.get(x, y).is_some());
        image.get(x, y).or(touches.then_some(INK))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::Rgb;

    fn picture(rows: [&str; 3]) -> Image {
        Image::from_fn(4, 3, |x, y| match rows[y as usize].as_bytes()[x as usize] {
            b'o' => Some(Rgb::hex(0xf4f1ea)),
            b'#' => Some(INK),
            _ => None,
        })
    }

    #[test]
    fn sides_are_inked_and_corners_are_not() {
        assert_eq!(outlined(&picture(["....", ".o..", "...."])), picture([".#..", "#o#.", ".#.."]));
    }

    #[test]
    fn ink_does_not_wrap_round_the_edge() {
        assert_eq!(outlined(&picture(["...o", "....", "...."])), picture(["..#o", "...#", "...."]));
    }
}
