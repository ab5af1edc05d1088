//! Everything that can stop a run.

use std::io;
use std::path::{Path, PathBuf};

/// Why the art could not be rendered.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// No directory at or above the given one holds the art sources.
    #[error("{} is not inside the repository; pass --root", .0.display())]
    NoRepository(PathBuf),
    /// The `--only` filter selected nothing.
    #[error("no asset name contains '{0}'")]
    NoMatch(String),
    /// A file could not be read or written.
    #[error("{}: {}", .0.display(), .1)]
    Io(PathBuf, io::Error),
    /// A source is not a usable drawing.
    #[error("{}: {}", .0.display(), .1)]
    Drawing(PathBuf, crate::figure::DrawingError),
    /// An image could not be encoded.
    #[error("cannot encode a PNG: {0}")]
    Png(#[from] png::EncodingError),
    /// A file of scores cannot be understood.
    #[error("{}:{}", .0.display(), .1)]
    Score(PathBuf, Box<ron::error::SpannedError>),
    /// A sound could not be encoded.
    #[error("cannot encode a sound: {0}")]
    Vorbis(#[from] vorbis_rs::VorbisError),
}

impl Error {
    /// A `map_err` adapter that names the file behind an I/O failure.
    pub fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Io(path.to_path_buf(), error)
    }
}
