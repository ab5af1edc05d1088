//! The data folder: one database, its last good copy, a reserve of room and a lock.

mod backup;
mod checking;
mod copying;
mod database;
mod ending;
mod format_1;
mod lock;
mod pieces;
mod profile;
mod reading;
mod records;
mod replacing;
mod reserve;
mod rows;
mod salvage;
mod saving;
mod source;
mod writing;

use std::path::{Path, PathBuf};

use rules::Text;
use rusqlite::Connection;

use self::checking::Depth;
use self::lock::Lock;
pub use self::saving::Saved;
use crate::{Error, RunId};

const DATABASE: &str = "cursedrl.db";
const BACKUP: &str = "cursedrl.db.backup";

/// The platform's folder for this game's data. None for a user with no home.
pub fn default_folder() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "CursedRL")?.data_dir().into())
}

/// What a store wants of its folder.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It holds the lock whenever it can.
    Owner,
    /// It takes the lock for one write at a time, until it has a run to save.
    Guest,
    /// It never writes.
    Visitor,
}

/// A data folder. A failure to write is never final: the next call tries again.
pub struct Store {
    folder: PathBuf,
    role: Role,
    /// Open for writing. It comes before the lock, so that it is closed first.
    database: Option<Connection>,
    lock: Option<Lock>,
    /// Why its last try could not write, if that is not the disk.
    blocked: Option<Error>,
    /// How deep the database, and its copy, have been checked since the lock was taken.
    checked: [Depth; 2],
    /// The run that it saved last.
    in_play: Option<RunId>,
    notices: Vec<Text>,
    /// A notice that would otherwise be given again and again.
    told: Option<Text>,
    /// Writes that the last good copy lacks.
    uncopied: u32,
}

impl Store {
    /// Takes the folder for this program alone, if it can: see [`Self::blocked`].
    pub fn open(folder: &Path) -> Self {
        let mut store = Self::new(folder, Role::Owner);
        _ = store.claim();
        store
    }

    /// Opens a folder for a program that only watches, and leaves it free for others meanwhile.
    pub fn borrow(folder: &Path) -> Self {
        Self::new(folder, Role::Guest)
    }

    /// Reads a folder, which another program may be writing to.
    pub fn visit(folder: &Path) -> Self {
        Self::new(folder, Role::Visitor)
    }

    fn new(folder: &Path, role: Role) -> Self {
        Self {
            folder: folder.into(),
            role,
            database: None,
            lock: None,
            blocked: None,
            checked: [Depth::Shape; 2],
            in_play: None,
            notices: Vec::new(),
            told: None,
            uncopied: 0,
        }
    }

    /// Why it cannot write: another copy of the game has the folder, or a newer one wrote it.
    pub fn blocked(&self) -> Option<&Error> {
        self.blocked.as_ref()
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// What the player should be told of, such as a damaged database that was set aside.
    pub fn take_notices(&mut self) -> Vec<Text> {
        std::mem::take(&mut self.notices)
    }

    /// Sees whether it is still [blocked](Self::blocked).
    pub(crate) fn try_again(&mut self) -> Result<(), Error> {
        if self.role == Role::Owner { self.claim() } else { Ok(()) }
    }

    /// Takes the folder, if it has not yet, and keeps it from now on.
    fn claim(&mut self) -> Result<(), Error> {
        self.settle_in();
        self.write(|_| Ok(()))
    }

    fn settle_in(&mut self) {
        if self.role == Role::Guest {
            self.role = Role::Owner;
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    fn tell_once(&mut self, notice: Text) {
        if self.told.replace(notice.clone()).as_ref() != Some(&notice) {
            self.notices.push(notice);
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.catch_up();
    }
}
