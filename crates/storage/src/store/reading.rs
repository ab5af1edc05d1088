//! Reading, which needs no lock and changes no file.

use rules::text;
use rusqlite::Connection;

use super::checking::{self, Depth};
use super::database::{self, Format, is_filled};
use super::source::Source;
use super::{BACKUP, DATABASE, Role, Store, salvage};
use crate::Error;

impl Store {
    /// As [`Self::write`], but it also works where nothing can be written.
    pub(super) fn read<T: Default>(
        &mut self,
        work: impl Fn(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if self.role == Role::Owner {
            match self.write(|database| work(database)) {
                Err(Error::InUse | Error::Unavailable(_)) => {}
                done => return done,
            }
        }
        let (path, copy) = (self.path(DATABASE), self.path(BACKUP));
        if !is_filled(&path) && !is_filled(&copy) {
            return Ok(T::default());
        }
        let plainly = || {
            let mut database = database::connect(&path)?;
            if database::format(&database, &path)? != Format::Current {
                return Ok(None);
            }
            checking::check(&database, &path, Depth::at_once(&path))?;
            work(&*database.transaction()?).map(Some)
        };
        match is_filled(&path).then(plainly) {
            None | Some(Ok(None) | Err(Error::Damaged(_))) => {}
            Some(Ok(Some(done))) => return Ok(done),
            Some(Err(error)) => return Err(error),
        }
        let (main, copy) = (Source::open(&path)?, Source::open(&copy)?);
        let (whole, lost) = database::temporary(|it| salvage::fill(it, &main, &copy, None))?;
        if let Some(damage) = main.damage {
            let lost = salvage::sentence(&lost);
            self.tell_once(text!("read-round-damage", damage = &damage, lost = lost));
        }
        work(&whole)
    }
}
