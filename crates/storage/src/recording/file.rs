//! A recording that is written to a file as the run goes.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use flate2::write::GzEncoder;
use flate2::{Compression, Crc};
use rules::{Checksum, Command, Game, Report};

use super::{END, Header, Recorder};
use crate::Start;

/// A file being recorded to. However the program ends, it is whole up to the last
/// [`Self::make_whole`].
pub struct RecordingFile {
    file: File,
    /// What it has packed and the file lacks.
    packer: GzEncoder<Vec<u8>>,
    /// Of all the text that was packed.
    crc: Crc,
    /// Where the next bytes go, over the last ending. None for a pipe, which cannot go back.
    end: Option<u64>,
    recorder: Recorder,
}

impl RecordingFile {
    /// For a game that has had no command yet.
    pub fn begin(path: &Path, start: &Start, game: &Game) -> io::Result<Self> {
        let mut recorder = Recorder::begin(&Header::of(start, game));
        recorder.record_frame(game, None, game.opening(), &game.observe());
        Self::new(path, &[], recorder, game)
    }

    /// For a saved run, after what [`Store::recording_so_far`](crate::Store::recording_so_far) gave.
    pub fn resume(path: &Path, so_far: &[u8], game: &Game) -> io::Result<Self> {
        Self::new(path, so_far, Recorder::resume(game), game)
    }

    fn new(path: &Path, so_far: &[u8], recorder: Recorder, game: &Game) -> io::Result<Self> {
        let file = File::create(path)?;
        let end = file.metadata()?.is_file().then_some(0);
        let packer = GzEncoder::new(so_far.into(), Compression::default());
        let mut recording = Self { file, packer, crc: Crc::new(), end, recorder };
        recording.make_whole(game.checksum()).map(|()| recording)
    }

    /// Notes a command that the game has just carried out.
    pub fn note(&mut self, game: &Game, command: &Command, report: &Report) -> io::Result<()> {
        self.recorder.record_frame(game, Some(command), report, &game.observe());
        self.recorder.fresh_checksum().map_or(Ok(()), |checksum| self.make_whole(checksum))
    }

    /// Writes all that was noted, and an ending with the run's present checksum.
    pub fn make_whole(&mut self, checksum: Checksum) -> io::Result<()> {
        let lines = std::mem::take(&mut self.recorder.lines);
        self.crc.update(lines.as_bytes());
        self.packer.write_all(lines.as_bytes())?;
        self.packer.flush()?;
        let packed = std::mem::take(self.packer.get_mut());
        let Some(end) = self.end else { return self.file.write_all(&packed) };
        let ending = self.ending(checksum);
        self.file.seek(SeekFrom::Start(end))?;
        // In one call, which no signal cuts in two.
        self.file.write_all(&[&packed[..], &ending].concat())?;
        self.end = Some(end + packed.len() as u64);
        Ok(())
    }

    /// Ends the file.
    pub fn finish(mut self, game: &Game) -> io::Result<()> {
        let checksum = game.checksum();
        self.make_whole(checksum)?;
        if self.end.is_none() { self.file.write_all(&self.ending(checksum)) } else { Ok(()) }
    }

    /// The last lines as deflate's final, stored block (RFC 1951), and gzip's trailer (RFC 1952).
    /// The packer's own would end its stream, and each command would then be packed alone.
    fn ending(&self, checksum: Checksum) -> Vec<u8> {
        let text = Recorder::checksum_line(checksum) + END;
        let (mut crc, length) = (Crc::new(), text.len() as u16);
        crc.combine(&self.crc);
        crc.update(text.as_bytes());
        let sizes = [length.to_le_bytes(), (!length).to_le_bytes()].concat();
        let trailer = [crc.sum().to_le_bytes(), crc.amount().to_le_bytes()].concat();
        [&[1], &sizes[..], text.as_bytes(), &trailer].concat()
    }
}
