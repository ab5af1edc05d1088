//! The profile. Each finished run holds what it earned, and the profile holds the sum of the runs up to
//! a number. So a run counts exactly once, whichever version ended it and whatever was mended since.

use std::fs;
use std::path::PathBuf;

use rules::career::Career;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::reserve::Reserve;
use super::rows::{RUNS, SETTINGS};
use super::{Store, ending};
use crate::{Error, Score, calendar, profile_file};

const SETTING: &str = "profile";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    /// The number of the last run that it has taken in.
    through: i64,
    career: Career,
}

fn take_in(career: &mut Career, score: &Score) {
    if score.ranked {
        career.add_run(&score.earnings());
    }
}

impl Stored {
    /// It with every finished run in it.
    fn read(database: &Connection) -> Result<Self, Error> {
        let row = SETTINGS.one(database, "WHERE name = ?1", [SETTING])?;
        let stored = row.map(|row| serde_json::from_str(row.text("value"))).transpose()?;
        let Self { through, mut career } = stored.unwrap_or_default();
        RUNS.each(database, "WHERE number > ?1 ORDER BY number", [through], |row| {
            take_in(&mut career, &serde_json::from_str(row.text("score"))?);
            Ok(())
        })?;
        // If the last runs were lost with a damaged file, their numbers will be given again.
        Ok(Self { through: RUNS.highest(database, "number")?, career })
    }

    fn write(&self, database: &Connection) -> Result<(), Error> {
        SETTINGS.put(database, [SETTING.to_owned().into(), serde_json::to_string(self)?.into()])
    }
}

/// Adds the run that `put` ends to the profile, within the transaction that ends it.
pub(super) fn settle(
    database: &Connection,
    score: &Score,
    put: impl FnOnce(i64) -> Result<(), Error>,
) -> Result<i64, Error> {
    let mut stored = Stored::read(database)?;
    stored.through += 1;
    put(stored.through)?;
    take_in(&mut stored.career, score);
    stored.write(database).map(|()| stored.through)
}

impl Store {
    /// The profile, with every run that has ended.
    pub fn career(&mut self) -> Result<Career, Error> {
        let reserve = Reserve::of(&self.folder);
        self.read(|database| {
            let mut career = Stored::read(database)?.career;
            ending::unstored(database, &reserve)?
                .iter()
                .for_each(|it| take_in(&mut career, &it.score));
            Ok(career)
        })
    }

    /// Stores some of the player's choices, and gives the profile with them.
    pub fn choose(&mut self, changes: &[(String, u64)]) -> Result<Career, Error> {
        self.change_career(|career| career.choose(changes))
    }

    /// Puts another profile in the place of this one, which is first exported to the file that this gives.
    pub fn replace_career(&mut self, other: &Career) -> Result<Option<PathBuf>, Error> {
        self.write(|_| Ok(()))?;
        let old = Some(self.career()?).filter(|it| *it != Career::default() && it != other);
        let name = |count| format!("profile-{}-{count}.json", calendar::stamp());
        let free = (1..).map(|count: u32| self.path(&name(count))).find(|it| !it.exists());
        let kept = old.zip(free).map(|(old, path)| {
            fs::write(&path, profile_file::write(&old))?;
            fs::File::options().write(true).open(&path)?.sync_all().map(|()| path)
        });
        let kept = kept.transpose()?;
        self.change_career(|career| career.clone_from(other)).map(|_| kept)
    }

    fn change_career(&mut self, change: impl Fn(&mut Career)) -> Result<Career, Error> {
        let career = self.change(|database| {
            let mut stored = Stored::read(database)?;
            change(&mut stored.career);
            stored.write(database).map(|()| stored.career)
        })?;
        self.catch_up();
        Ok(career)
    }
}
