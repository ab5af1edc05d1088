//! Room that is kept on the disk, so that a run can end when the disk is full.
//!
//! The file is filler, which is given up for the database to grow into. Its first bytes hold the
//! endings that even then could not be stored: writing over them needs no new room.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::{RunId, Score};

const RESERVE: &str = "cursedrl.reserve";
const SIZE: u64 = 512 << 10;
/// The part that is never given up. It holds about fifteen endings with what they earned.
const KEPT: u64 = 32 << 10;

/// A run that is over, though its save may still be in the database.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct UnstoredEnding {
    pub run: RunId,
    pub score: Score,
}

pub(super) struct Reserve(PathBuf);

impl Reserve {
    pub fn of(folder: &Path) -> Self {
        Self(folder.join(RESERVE))
    }

    /// The endings that it holds, oldest first.
    pub fn endings(&self) -> Vec<UnstoredEnding> {
        let mut head = Vec::new();
        _ = File::open(&self.0).and_then(|file| file.take(KEPT).read_to_end(&mut head));
        head.split(|&byte| byte == b'\n').map_while(|it| serde_json::from_slice(it).ok()).collect()
    }

    /// Has it hold just these.
    pub fn hold(&self, endings: &[UnstoredEnding]) -> io::Result<()> {
        let mut text = String::new();
        for ending in endings {
            text += &(serde_json::to_string(ending)? + "\n");
        }
        let mut file = self.open()?;
        file.write_all((text + "\n").as_bytes())?;
        file.sync_data()
    }

    /// Gives its room back to the disk.
    pub fn give_up(&self) -> io::Result<()> {
        let file = self.open()?;
        file.set_len(KEPT.min(file.metadata()?.len()))?;
        file.sync_all()
    }

    /// Takes its room, if the disk has all of that.
    pub fn fill(&self) -> io::Result<()> {
        let mut file = File::options().create(true).append(true).open(&self.0)?;
        let lacking = SIZE.saturating_sub(file.metadata()?.len());
        if lacking == 0 {
            return Ok(());
        }
        // Noise, since a file system that compresses would keep no room for zeros.
        let noise = RandomState::new();
        let filler = (0..lacking.div_ceil(8)).flat_map(|it| noise.hash_one(it).to_le_bytes());
        let filled = file.write_all(&Vec::from_iter(filler)).and_then(|()| file.sync_all());
        filled.inspect_err(|_| _ = self.give_up())
    }

    fn open(&self) -> io::Result<File> {
        File::options().create(true).write(true).truncate(false).open(&self.0)
    }
}
