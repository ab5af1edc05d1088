//! Opening a database file, and telling whether it is sound.

use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use crate::Error;

/// "CuRL", in the header of the file.
const APPLICATION_ID: i64 = 0x4375_524c;
/// Each turns the format of its index into the next.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];
/// A larger file takes too long to check whole, and its damage is found where it is read.
const LARGEST_CHECKED: u64 = 8 << 20;
const SMALLEST_PAGE: u64 = 512;

fn number(database: &Connection, pragma: &str) -> Result<i64, Error> {
    Ok(database.pragma_query_value(None, pragma, |row| row.get(0))?)
}

fn connect(path: &Path, flags: OpenFlags) -> Result<(Connection, usize), Error> {
    // Absolute, because SQLite may read a name that begins with `file:` as a URI.
    let database = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
    match usize::try_from(number(&database, "user_version")?) {
        Ok(version) if version <= MIGRATIONS.len() => Ok((database, version)),
        _ => Err(Error::Newer),
    }
}

/// Opens a database to read it. None if there is none yet.
pub(super) fn read(path: &Path) -> Result<Option<Connection>, Error> {
    if !path.is_file() {
        return Ok(None);
    }
    // Not read-only, or SQLite could not undo the half of a write that a killed program left.
    let (database, version) = connect(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    Ok((version > 0).then_some(database))
}

/// Opens or creates a database, finishes what a killed program left, and brings it up to date.
pub(super) fn write(path: &Path) -> Result<Connection, Error> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE;
    let (mut database, version) = connect(path, flags)?;
    let size = path.metadata()?.len();
    if size > 0 && number(&database, "application_id")? != APPLICATION_ID {
        return Err(Error::Damaged("it is not this game's".into()));
    } else if size % SMALLEST_PAGE != 0 {
        return Err(Error::Damaged("it is cut off".into()));
    } else if size <= LARGEST_CHECKED {
        let verdict: String = database.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(Error::Damaged("its pages do not add up".into()));
        }
    }
    if version < MIGRATIONS.len() {
        let change = database.transaction()?;
        MIGRATIONS[version..].iter().try_for_each(|step| change.execute_batch(step))?;
        change.pragma_update(None, "application_id", APPLICATION_ID)?;
        change.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
        change.commit()?;
    }
    Ok(database)
}
