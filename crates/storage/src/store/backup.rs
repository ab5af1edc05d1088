//! The last good copy: keeping it up to date, and falling back on it.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::{BACKUP, DATABASE, database};
use crate::{Error, calendar};

/// Copies only what is new, so that it costs the same however many runs are stored.
const CATCH_UP: &str = "
    INSERT INTO copy.runs SELECT * FROM main.runs WHERE number > (SELECT ifnull(max(number), 0) FROM copy.runs);
    INSERT INTO copy.reports SELECT * FROM main.reports WHERE number > (SELECT ifnull(max(number), 0) FROM copy.reports);
    INSERT INTO copy.reels SELECT * FROM main.reels WHERE number > (SELECT ifnull(max(number), 0) FROM copy.reels);
    DELETE FROM copy.saves;       INSERT INTO copy.saves SELECT * FROM main.saves;
    DELETE FROM copy.loose_lines; INSERT INTO copy.loose_lines SELECT * FROM main.loose_lines;
    DELETE FROM copy.settings;    INSERT INTO copy.settings SELECT * FROM main.settings;
    DELETE FROM copy.archive;     INSERT INTO copy.archive SELECT * FROM main.archive;";

/// Whether the copy's last finished run is also the database's. If not, a file was swapped.
const SAME_HISTORY: &str = "
    SELECT NOT EXISTS (SELECT number, run FROM copy.runs WHERE number = (SELECT max(number) FROM copy.runs)
        EXCEPT SELECT number, run FROM main.runs WHERE number = (SELECT max(number) FROM copy.runs))
    AND (SELECT ifnull(max(number), 0) FROM copy.reels) <= (SELECT ifnull(max(number), 0) FROM main.reels)";

/// Brings the copy up to the database. A copy that is damaged, or of other data, is set aside.
pub(super) fn renew(database: &mut Connection, folder: &Path) -> Result<(), Error> {
    let path = std::path::absolute(folder.join(BACKUP))?;
    if let Err(Error::Damaged(_)) = database::write(&path) {
        set_aside(&path, "damaged")?;
    }
    if !catch_up(database, &path)? {
        set_aside(&path, "other")?;
        catch_up(database, &path)?;
    }
    Ok(())
}

fn catch_up(database: &mut Connection, path: &Path) -> Result<bool, Error> {
    if !path.is_file() {
        database::write(path)?;
    }
    // As bytes, since a path need not be UTF-8.
    database.execute("ATTACH CAST(?1 AS TEXT) AS copy", [path.as_os_str().as_encoded_bytes()])?;
    let copied = database.transaction().and_then(|change| {
        let same = change.query_row(SAME_HISTORY, [], |row| row.get(0))?;
        if same {
            change.execute_batch(CATCH_UP)?;
        }
        change.commit().map(|()| same)
    });
    database.execute_batch("DETACH copy")?;
    Ok(copied?)
}

/// Sets the database aside and puts the copy in its place. Says what was done.
pub(super) fn fall_back(folder: &Path, why: &Error) -> Result<String, Error> {
    let (path, copy) = (folder.join(DATABASE), folder.join(BACKUP));
    let mut notice = format!("In the data folder, {why}.");
    if path.exists() {
        let kept = set_aside(&path, "damaged")?;
        notice += &format!(
            " It has been set aside as {}.",
            kept.file_name().unwrap_or_default().display()
        );
    }
    match copy.is_file().then(|| database::write(&copy)) {
        None => return Ok(notice + " There is no copy to go back to."),
        Some(Err(Error::Damaged(_))) => {
            set_aside(&copy, "damaged")?;
            return Ok(notice + " Its copy is damaged too.");
        }
        Some(opened) => drop(opened?),
    }
    // Under another name first, so that half a copy never passes for the database.
    let part = folder.join(format!("{DATABASE}.part"));
    fs::copy(&copy, &part)?;
    fs::OpenOptions::new().write(true).open(&part)?.sync_all()?;
    fs::rename(&part, &path)?;
    Ok(notice + " The last good copy has taken its place.")
}

/// Renames a database, with its journal, to a name that nothing has.
fn set_aside(path: &Path, reason: &str) -> Result<PathBuf, Error> {
    let suffixed = |path: &Path, suffix: &str| {
        let mut name = path.as_os_str().to_owned();
        name.push(suffix);
        PathBuf::from(name)
    };
    let mut names =
        (1..).map(|count| suffixed(path, &format!(".{reason}-{}-{count}", calendar::stamp())));
    let kept = names.find(|name| !name.exists()).unwrap_or_default();
    let journal = suffixed(path, "-journal");
    if journal.exists() {
        fs::rename(journal, suffixed(&kept, "-journal"))?;
    }
    fs::rename(path, &kept)?;
    Ok(kept)
}
