//! A picture kept as its file, which takes a tenth of the memory.

use std::borrow::Cow;
use std::sync::Arc;

use text::Text;

use crate::{Medium, Picture};

/// The bytes of a picture that is known to be sound. Cheap to clone.
#[derive(Clone)]
pub struct PngFile {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    bytes: Arc<Cow<'static, [u8]>>,
}

impl PngFile {
    /// Decodes it anew.
    pub fn picture(&self) -> Picture {
        Picture::from_png(&self.bytes).unwrap_or(Picture {
            width: 1,
            height: 1,
            pixels: vec![0; 4],
        })
    }
}

impl Medium for PngFile {
    const FOLDERS: &[&str] = Picture::FOLDERS;
    const EXTENSION: &str = Picture::EXTENSION;
    const FOREIGN: &[&str] = Picture::FOREIGN;

    fn decode(bytes: Cow<'static, [u8]>) -> Result<Self, Text> {
        let Picture { width, height, .. } = Picture::from_png(&bytes)?;
        Ok(Self { width, height, bytes: Arc::new(bytes) })
    }
}
