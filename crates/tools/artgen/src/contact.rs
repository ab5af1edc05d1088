//! Lays assets side by side on planks, for judging them by eye.

use crate::catalogue::Asset;
use crate::image::Image;
use crate::tiles;

const WIDTH: i32 = 1500;
const GAP: i32 = 8;
const FLOOR_ZOOM: i32 = 4;

/// The assets in rows, the small ones enlarged the most.
pub fn sheet(assets: &[Asset]) -> Image {
    let (mut x, mut y, mut bottom) = (GAP, GAP, GAP);
    let mut placed = Vec::new();
    for Asset { image, .. } in assets {
        let zoom = match image.width {
            ..=32 => FLOOR_ZOOM,
            33..=128 => 3,
            _ => 2,
        };
        if x + image.width * zoom + GAP > WIDTH {
            (x, y) = (GAP, bottom);
        }
        placed.push((image, (x, y), zoom));
        x += image.width * zoom + GAP;
        bottom = bottom.max(y + image.height * zoom + GAP);
    }
    let floor = tiles::Sheet::PLANKS.image();
    let wrap = |position: i32| position / FLOOR_ZOOM % tiles::SHEET;
    let mut sheet = Image::from_fn(WIDTH, bottom, |x, y| floor.get(wrap(x), wrap(y)));
    for (image, corner, zoom) in placed {
        sheet.draw(image, corner, zoom);
    }
    sheet
}
