//! Getting a database to write to: taking the lock, opening it, and mending it if it must be.

use rules::text;
use rusqlite::Connection;

use super::backup::Renewal;
use super::checking::{self, Depth};
use super::database::{self, Format, is_filled};
use super::lock::Lock;
use super::replacing::{self, Replacement};
use super::reserve::Reserve;
use super::source::Source;
use super::{BACKUP, DATABASE, Role, Store, ending};
use crate::Error;

impl Store {
    /// Does some work, and does it once more on a mended database if this one proves damaged.
    pub(super) fn write<T>(
        &mut self,
        mut work: impl FnMut(&mut Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let done = self.take_lock().and_then(|is_new| {
            let opening = is_new.then(|| Renewal::CatchUp(Depth::at_once(&self.path(BACKUP))));
            match self.attempt(&mut work, opening) {
                Err(damage @ Error::Damaged(_)) => {
                    self.mend(damage)?;
                    self.attempt(&mut work, Some(Renewal::Anew))
                }
                done => done,
            }
        });
        self.blocked =
            done.as_ref().err().filter(|it| matches!(it, Error::InUse | Error::Newer)).cloned();
        if done.is_err() {
            // It is opened afresh, since the folder may have changed by the next try.
            self.database = None;
        }
        done
    }

    /// Says whether the lock is new.
    fn take_lock(&mut self) -> Result<bool, Error> {
        if self.role == Role::Visitor {
            return Err(Error::InUse);
        } else if self.lock.as_ref().is_some_and(|lock| lock.guards(&self.folder)) {
            return Ok(false);
        } else if database::is_newer(&self.path(DATABASE)) {
            return Err(Error::Newer);
        }
        // Another program may have made the folder again, and then its database is the one.
        if is_filled(&self.path(DATABASE)) {
            self.database = None;
        }
        self.lock = Some(Lock::take(&self.folder)?);
        self.checked = [Depth::Shape; 2];
        Ok(true)
    }

    pub(super) fn attempt<T>(
        &mut self,
        work: &mut impl FnMut(&mut Connection) -> Result<T, Error>,
        renewal: Option<Renewal>,
    ) -> Result<T, Error> {
        let path = self.path(DATABASE);
        if !is_filled(&path) {
            if self.database.is_some() || is_filled(&self.path(BACKUP)) {
                return Err(Error::Damaged(text!("damage-missing")));
            }
            Replacement::build(&path, 0, |_| Ok(()))?.0.install(None)?;
        }
        let database = match self.database.take() {
            Some(database) => database,
            None => self.connect()?,
        };
        self.database = Some(database);
        renewal.map_or(Ok(()), |how| self.try_to_renew_copy(how))?;
        self.database.as_mut().map_or(Err(Error::InUse), work)
    }

    fn connect(&mut self) -> Result<Connection, Error> {
        let path = self.path(DATABASE);
        if database::format(&database::connect(&path)?, &path)? == Format::First {
            self.notices.extend(replacing::rebuild(&self.folder, Source::open(&path)?, None)?);
        }
        let (mut database, due) = (database::connect(&path)?, Depth::at_once(&path));
        let is_checked = self.checked[0] >= due;
        checking::check(&database, &path, if is_checked { Depth::Shape } else { due })?;
        if !is_checked {
            self.checked[0] = due;
        }
        // On a disk that is still full they wait, and are reckoned with by whatever reads.
        _ = ending::store_reserved(&mut database, &Reserve::of(&self.folder), self.in_play);
        Ok(database)
    }

    /// Makes the database anew. One that proves sound is left alone, so this cannot go on and on.
    pub(super) fn mend(&mut self, damage: Error) -> Result<(), Error> {
        let path = self.path(DATABASE);
        let main = match self.database.take().filter(|_| !path.exists()) {
            Some(database) => Source::of_deleted(database)?,
            None => Source::open(&path)?,
        };
        main.damage.as_ref().ok_or(damage)?;
        self.notices.extend(replacing::rebuild(&self.folder, main, self.in_play)?);
        Ok(())
    }

    /// Does some work as one transaction.
    pub(super) fn change<T>(
        &mut self,
        mut work: impl FnMut(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let done = self.write(|database| database::change(database, 0, &mut work));
        self.uncopied += u32::from(done.is_ok());
        if self.role == Role::Guest {
            self.catch_up();
            (self.database, self.lock) = (None, None);
        }
        done
    }
}
