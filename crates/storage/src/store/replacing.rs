//! Putting a new database file in the place of one that is damaged, old or missing.

use std::fs;
use std::path::{Path, PathBuf};

use rules::{Text, text};
use rusqlite::Connection;

use super::source::Source;
use super::{BACKUP, DATABASE, database, salvage};
use crate::{Error, RunId, calendar};

pub(super) fn suffixed(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// A new database, which is whole before it takes the place of another.
pub(super) struct Replacement<'a>(&'a Path);

impl<'a> Replacement<'a> {
    pub fn build<T>(
        path: &'a Path,
        copy_of: i64,
        fill: impl FnOnce(&Connection) -> Result<T, Error>,
    ) -> Result<(Self, T), Error> {
        Ok((Self(path), database::build(&suffixed(path, ".part"), copy_of, fill)?))
    }

    /// Takes the place. With a `reason`, the old file is kept, and this gives its new name.
    pub fn install(self, reason: Option<&str>) -> Result<Option<String>, Error> {
        let (path, journal) = (self.0, suffixed(self.0, "-journal"));
        let name =
            |reason, count| suffixed(path, &format!(".{reason}-{}-{count}", calendar::stamp()));
        let free = |reason| (1..).map(|count| name(reason, count)).find(|it| !it.exists());
        let kept = reason.filter(|_| path.exists()).and_then(free);
        // SQLite would play the old file's journal back into the new one.
        match &kept {
            Some(kept) if journal.exists() => fs::rename(journal, suffixed(kept, "-journal"))?,
            None if journal.exists() => fs::remove_file(journal)?,
            _ => {}
        }
        kept.iter().try_for_each(|kept| fs::rename(path, kept))?;
        fs::rename(suffixed(path, ".part"), path)?;
        // The new name must outlive a power cut. Not every system lets a folder be opened.
        _ = path.parent().map(|folder| fs::File::open(folder).and_then(|it| it.sync_all()));
        Ok(kept.map(|kept| kept.file_name().unwrap_or_default().display().to_string()))
    }
}

/// Makes the folder's database anew from `main` and the copy. Says what the player should be told.
pub(super) fn rebuild(
    folder: &Path,
    main: Source,
    in_play: Option<RunId>,
) -> Result<Option<Text>, Error> {
    let (path, copy) = (folder.join(DATABASE), Source::open(&folder.join(BACKUP))?);
    let (new, lost) = Replacement::build(&path, 0, |it| salvage::fill(it, &main, &copy, in_play))?;
    let (damage, has_copy) = (main.damage.clone(), copy.database.is_some());
    let is_gone = !path.exists();
    // Windows renames no file that is open.
    drop((main, copy));
    let kept = new.install(damage.as_ref().map(|_| "damaged"))?;
    Ok(damage.map(|damage| {
        let lost = salvage::sentence(&lost);
        if is_gone {
            return text!("database-deleted", lost = lost);
        }
        let found = text!("database-damaged", damage = &damage);
        let kept = kept.map(|file| text!("database-set-aside", file = file));
        let made = text!("database-rebuilt", has_copy = has_copy);
        Text::sentences([found, kept.unwrap_or_default(), made, lost])
    }))
}
