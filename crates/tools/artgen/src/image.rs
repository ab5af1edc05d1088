//! A grid of pixels that are either opaque or clear.

use std::fs;
use std::path::Path;

use crate::error::Error;
use crate::palette::Rgb;

/// Pixel art in memory. `None` is a clear pixel.
#[derive(Debug, PartialEq)]
pub struct Image {
    /// Columns.
    pub width: i32,
    /// Rows.
    pub height: i32,
    pixels: Vec<Option<Rgb>>,
}

impl Image {
    /// Asks `paint` for each pixel, row by row.
    pub fn from_fn(
        width: i32,
        height: i32,
        mut paint: impl FnMut(i32, i32) -> Option<Rgb>,
    ) -> Self {
        let positions = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, pixels: positions.map(|(x, y)| paint(x, y)).collect() }
    }

    /// The pixel at a position. Everything outside the image is clear.
    pub fn get(&self, x: i32, y: i32) -> Option<Rgb> {
        self.index(x, y).and_then(|index| self.pixels[index])
    }

    /// Draws the opaque pixels of `top`, enlarged `zoom` times, with its corner at `(left, up)`.
    pub fn draw(&mut self, top: &Image, (left, up): (i32, i32), zoom: i32) {
        for y in 0..top.height * zoom {
            for x in 0..top.width * zoom {
                if let Some(colour) = top.get(x / zoom, y / zoom)
                    && let Some(index) = self.index(left + x, up + y)
                {
                    self.pixels[index] = Some(colour);
                }
            }
        }
    }

    /// Writes a straight-alpha RGBA PNG, creating its folder if need be.
    pub fn save(&self, path: &Path) -> Result<(), Error> {
        let rgba = |pixel: &Option<Rgb>| pixel.map_or([0; 4], |Rgb([r, g, b])| [r, g, b, 255]);
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels.iter().flat_map(rgba).collect::<Vec<_>>())?;
        writer.finish()?;
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(Error::io(folder))?;
        }
        fs::write(path, bytes).map_err(Error::io(path))
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| (y * self.width + x) as usize)
    }
}
