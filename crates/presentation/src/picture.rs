//! PNG files of any colour type and bit depth, as 8-bit RGBA.

use std::borrow::Cow;
use std::io::Cursor;

use png::{Decoder, DecodingError, Transformations};
use text::{Text, text};

use crate::Medium;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// A decoded picture.
pub struct Picture {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// sRGB with straight alpha, four bytes to a pixel, row by row.
    pub pixels: Vec<u8>,
}

impl Picture {
    /// The most pixels along either side.
    pub const LONGEST_SIDE: u32 = 2048;

    pub(crate) fn from_png(bytes: &[u8]) -> Result<Self, Text> {
        if !SIGNATURE.starts_with(&bytes[..bytes.len().min(SIGNATURE.len())]) {
            return Err(text!("not-png"));
        }
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8());
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let (width, height) = decoder.read_header_info().map_err(damage)?.size();
        let most = Self::LONGEST_SIDE;
        if width.max(height) > most {
            return Err(text!("picture-too-large", width = width, height = height, limit = most));
        }
        let mut reader = decoder.read_info().map_err(damage)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples).map_err(damage)?;
        let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
        let pixels = Vec::from_iter(pixels.map(rgba)).into_flattened();
        Ok(Self { width: frame.width, height: frame.height, pixels })
    }
}

impl Medium for Picture {
    const FOLDERS: &[&str] = &["sprites", "portraits", "icons", "tiles", "pictures"];
    const EXTENSION: &str = "png";
    const FOREIGN: &[&str] = &["jpg", "jpeg", "gif", "bmp", "webp", "tga", "tif", "tiff"];

    fn decode(bytes: Cow<'static, [u8]>) -> Result<Self, Text> {
        Self::from_png(&bytes)
    }
}

fn rgba(samples: &[u8]) -> [u8; 4] {
    match *samples {
        [grey] => [grey, grey, grey, u8::MAX],
        [grey, alpha] => [grey, grey, grey, alpha],
        [red, green, blue] => [red, green, blue, u8::MAX],
        _ => samples.try_into().unwrap_or_default(),
    }
}

fn damage(error: DecodingError) -> Text {
    match error {
        DecodingError::IoError(_) => text!("picture-cut-short"),
        _ => text!("picture-damaged"),
    }
}
