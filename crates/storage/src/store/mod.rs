//! The data folder: one database, its last good copy, and a lock.

mod backup;
mod database;
mod records;
mod saving;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::Error;

const DATABASE: &str = "cursedrl.db";
const BACKUP: &str = "cursedrl.db.backup";
const LOCK: &str = "cursedrl.lock";

/// The platform's folder for this game's data. None for a user with no home.
pub fn default_folder() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "CursedRL")?.data_dir().into())
}

/// A data folder. A failure to write is never final: the next call tries again.
pub struct Store {
    folder: PathBuf,
    /// Open for writing. It comes before the lock, so that it is closed first.
    database: Option<Connection>,
    lock: Option<File>,
    /// Why it will never write.
    barred: Option<Error>,
    notices: Vec<String>,
    /// Writes that the last good copy lacks.
    uncopied: u32,
}

impl Store {
    /// Takes the folder for this program alone, if it can: see [`Self::barred`].
    pub fn open(folder: &Path) -> Self {
        let mut store = Self::new(folder, None);
        store.barred = match database::read(&folder.join(DATABASE)) {
            Err(Error::Newer) => Some(Error::Newer),
            _ => {
                store.write(|_| Ok(())).err().filter(|it| matches!(it, Error::InUse | Error::Newer))
            }
        };
        store.renew_copy();
        store
    }

    /// Reads a folder, which another program may be writing to.
    pub fn visit(folder: &Path) -> Self {
        Self::new(folder, Some(Error::InUse))
    }

    fn new(folder: &Path, barred: Option<Error>) -> Self {
        Self {
            folder: folder.into(),
            database: None,
            lock: None,
            barred,
            notices: Vec::new(),
            uncopied: 0,
        }
    }

    /// Why it will never write: another copy of the game has the folder, or a newer one wrote it.
    pub fn barred(&self) -> Option<&Error> {
        self.barred.as_ref()
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// What the player should be told of, such as a damaged database that was set aside.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn take_lock(&mut self) -> Result<(), Error> {
        if self.lock.is_none() {
            let unwritable = |error| {
                Error::Unavailable(format!("the data folder cannot be written to: {error}"))
            };
            fs::create_dir_all(&self.folder).map_err(unwritable)?;
            let lock = File::options()
                .create(true)
                .append(true)
                .open(self.folder.join(LOCK))
                .map_err(unwritable)?;
            lock.try_lock().map_err(|error| match error {
                TryLockError::WouldBlock => Error::InUse,
                TryLockError::Error(error) => unwritable(error),
            })?;
            self.lock = Some(lock);
        }
        Ok(())
    }

    fn attempt<T>(
        &mut self,
        work: &mut impl FnMut(&mut Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let path = self.folder.join(DATABASE);
        let is_filled = |path: &Path| path.metadata().is_ok_and(|file| file.len() > 0);
        // A connection would go on writing to a file that has been deleted.
        let mut database = match self.database.take().filter(|_| is_filled(&path)) {
            Some(database) => database,
            None if !is_filled(&path) && is_filled(&self.folder.join(BACKUP)) => {
                return Err(Error::Damaged("it is empty or missing".into()));
            }
            None => database::write(&path)?,
        };
        // After a failure it is opened afresh, since the folder may have changed by then.
        let done = work(&mut database)?;
        self.database = Some(database);
        Ok(done)
    }

    /// Does some work, and does it again on the last good copy if the database proves damaged.
    fn write<T>(
        &mut self,
        mut work: impl FnMut(&mut Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.barred.clone().map_or(Ok(()), Err)?;
        self.take_lock()?;
        match self.attempt(&mut work) {
            Err(damage @ Error::Damaged(_)) => {
                self.notices.push(backup::fall_back(&self.folder, &damage)?);
                self.attempt(&mut work)
            }
            done => done,
        }
    }

    /// As [`Self::write`], but it also works where nothing can be written.
    fn read<T: Default>(
        &mut self,
        work: impl Fn(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self.write(|database| work(database)) {
            Err(Error::InUse | Error::Unavailable(_)) => {}
            done => return done,
        }
        let from = |name| database::read(&self.folder.join(name))?.as_ref().map(&work).transpose();
        match from(DATABASE) {
            Err(damage @ Error::Damaged(_)) => {
                let copied = from(BACKUP)?.ok_or(damage.clone())?;
                self.notices.push(format!(
                    "In the data folder, {damage}. This is from its last good copy."
                ));
                Ok(copied)
            }
            Ok(None) => Ok(from(BACKUP)?.unwrap_or_default()),
            done => Ok(done?.unwrap_or_default()),
        }
    }

    /// Renews the last good copy, if it is behind.
    pub(crate) fn catch_up(&mut self) {
        if self.uncopied > 0 {
            self.renew_copy();
        }
    }

    /// A copy that cannot be renewed is still a good one, and is tried again later.
    fn renew_copy(&mut self) {
        let folder = self.folder.clone();
        let renew = |database: &mut Connection| {
            saving::check(database)?;
            Ok(backup::renew(database, &folder).is_ok())
        };
        if self.database.is_some() && self.write(renew) == Ok(true) {
            self.uncopied = 0;
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.catch_up();
    }
}
