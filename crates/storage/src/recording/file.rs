//! A recording that is written to a file as the run goes.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use rules::{Command, Game, Report};

use super::{Camera, END, Header};
use crate::Start;

/// A file being recorded to. It is whole once [`Self::finish`] has returned.
pub struct RecordingFile {
    file: GzEncoder<File>,
    camera: Camera,
}

impl RecordingFile {
    /// For a game that has had no command yet.
    pub fn begin(path: &Path, start: &Start, game: &Game) -> io::Result<Self> {
        let mut camera = Camera::begin(&Header::of(start, game));
        camera.shoot(game, None, game.opening(), &game.observe());
        Ok(Self::new(File::create(path)?, camera))
    }

    /// For a saved run, after what [`Store::recording_so_far`](crate::Store::recording_so_far) gave.
    pub fn resume(path: &Path, so_far: &[u8], game: &Game) -> io::Result<Self> {
        let mut file = File::create(path)?;
        file.write_all(so_far)?;
        Ok(Self::new(file, Camera::resume(game)))
    }

    fn new(file: File, camera: Camera) -> Self {
        Self { file: GzEncoder::new(file, Compression::default()), camera }
    }

    /// Notes a command that the game has just carried out.
    pub fn note(&mut self, game: &Game, command: &Command, report: &Report) -> io::Result<()> {
        self.camera.shoot(game, Some(command), report, &game.observe());
        self.file.write_all(std::mem::take(&mut self.camera.lines).as_bytes())
    }

    /// Ends the file.
    pub fn finish(mut self, game: &Game) -> io::Result<()> {
        self.camera.vouch(game);
        self.file.write_all((self.camera.lines + END).as_bytes())?;
        self.file.finish().map(drop)
    }
}
