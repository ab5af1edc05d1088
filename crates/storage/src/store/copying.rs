//! When the last good copy is renewed, and when a large database is checked whole.

use rules::text;

use super::backup::{self, Renewal};
use super::checking::{self, Depth};
use super::reserve::Reserve;
use super::{DATABASE, Store};
use crate::Error;

impl Store {
    /// Checks the parts of a large database and its copy that were put off at the opening.
    pub fn finish_checking(&mut self) {
        if self.database.is_some() && self.checked != [Depth::Whole; 2] {
            let path = self.folder.join(DATABASE);
            if self.write(|database| checking::check(database, &path, Depth::Whole)).is_ok() {
                self.checked[0] = Depth::Whole;
                self.renew_copy(Renewal::CatchUp(Depth::Whole));
            }
        }
    }

    /// Renews the last good copy, if it is behind.
    pub(crate) fn catch_up(&mut self) {
        if self.uncopied > 0 {
            self.renew_copy(Renewal::CatchUp(Depth::Shape));
        }
    }

    pub(super) fn renew_copy(&mut self, how: Renewal) {
        if self.write(|_| Ok(())).is_ok()
            && let Err(damage) = self.try_to_renew_copy(how)
            && self.mend(damage).is_ok()
        {
            _ = self.attempt(&mut |_| Ok(()), Some(Renewal::Anew));
        }
    }

    /// Fails only if the database is damaged. A copy that cannot be renewed is still a good one.
    pub(super) fn try_to_renew_copy(&mut self, how: Renewal) -> Result<(), Error> {
        let Some(database) = &self.database else { return Ok(()) };
        match backup::renew(database, &self.folder, how) {
            Ok(notice) => {
                self.notices.extend(notice);
                (self.uncopied, self.told) = (0, None);
                let depth = if let Renewal::CatchUp(depth) = how { depth } else { Depth::Whole };
                if depth > self.checked[1] {
                    self.checked[1] = depth;
                }
            }
            Err(damage @ Error::Damaged(_)) => return Err(damage),
            Err(error) => self.tell_once(text!("copy-behind", error = &error)),
        }
        _ = Reserve::of(&self.folder).fill();
        Ok(())
    }
}
