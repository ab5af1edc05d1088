//! Making, opening and changing a database file.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use rules::text;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::rows::STAMP;
use crate::Error;

/// "CuRL", in the header of the file.
pub(super) const APPLICATION_ID: i64 = 0x4375_524c;
pub(super) const SCHEMA: &str = include_str!("schema.sql");
const FORMAT: i64 = 2;

/// `EXTRA` also syncs the folder once the journal is deleted, which is the commit. Without
/// `fullfsync`, macOS leaves a write in the drive's cache.
const DURABLE: &str = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON";

/// The formats that can be read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    First,
    Current,
}

/// The first bytes of a file, which are SQLite's own.
pub(super) struct Header(pub [u8; 100]);

impl Header {
    /// Closing any handle drops the process's locks on a file, so this is not for a transaction.
    pub fn of(path: &Path) -> Option<Self> {
        let mut bytes = [0; 100];
        File::open(path).and_then(|mut file| file.read_exact(&mut bytes)).ok()?;
        Some(Self(bytes))
    }

    /// SQLite's count of the transactions that have changed the file.
    pub fn writes(&self) -> i64 {
        u32::from_be_bytes([self.0[24], self.0[25], self.0[26], self.0[27]]).into()
    }
}

pub(super) fn is_filled(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}

pub(super) fn pragma(database: &Connection, name: &str) -> Result<i64, Error> {
    Ok(database.pragma_query_value(None, name, |row| row.get(0))?)
}

/// Opens a file, and undoes the half of a write that a killed program left in it.
pub(super) fn connect(path: &Path) -> Result<Connection, Error> {
    // Absolute, because SQLite may read a name that begins with `file:` as a URI.
    let path = std::path::absolute(path)?;
    let database = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    database.execute_batch(DURABLE)?;
    Ok(database)
}

/// The format that a file says it has.
pub(super) fn format(database: &Connection, path: &Path) -> Result<Format, Error> {
    let stamp = STAMP.one(database, "", []).ok().flatten();
    // A later version cannot raise the number without a transaction that the stamp lacks.
    let is_unchanged = || {
        let counted = Header::of(path).map(|header| header.writes());
        stamp
            .as_ref()
            .is_some_and(|it| it.number("format") == FORMAT && Some(it.number("writes")) == counted)
    };
    match pragma(database, "user_version")? {
        FORMAT => Ok(Format::Current),
        1 if stamp.is_none() => Ok(Format::First),
        later if later > FORMAT && !is_unchanged() => Err(Error::Newer),
        _ => Err(Error::Damaged(text!("damage-version"))),
    }
}

/// Whether a later version of the game wrote a file.
pub(super) fn is_newer(path: &Path) -> bool {
    is_filled(path) && connect(path).and_then(|it| format(&it, path)) == Err(Error::Newer)
}

/// How many transactions a database has had, and how many of its original's it has, if a copy.
pub(super) fn stamp(database: &Connection) -> Result<(i64, i64), Error> {
    let row = STAMP.one(database, "", [])?.ok_or(Error::Damaged(text!("damage-stamp")))?;
    Ok((row.number("writes"), row.number("copy_of")))
}

fn put_stamp(database: &Connection, writes: i64, copy_of: i64) -> Result<(), Error> {
    STAMP.put(database, [1, FORMAT, writes, copy_of].map(Into::into))
}

/// Does some work as one transaction. `copy_of` is 0 except in the copy.
pub(super) fn change<T>(
    database: &mut Connection,
    copy_of: i64,
    work: impl FnOnce(&Connection) -> Result<T, Error>,
) -> Result<T, Error> {
    let change = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let done = work(&change)?;
    put_stamp(&change, stamp(&change)?.0 + 1, copy_of)?;
    change.commit()?;
    Ok(done)
}

fn create<T>(
    database: &mut Connection,
    copy_of: i64,
    fill: impl FnOnce(&Connection) -> Result<T, Error>,
) -> Result<T, Error> {
    let change = database.transaction()?;
    change.execute_batch(SCHEMA)?;
    change.pragma_update(None, "application_id", APPLICATION_ID)?;
    change.pragma_update(None, "user_version", FORMAT)?;
    put_stamp(&change, 1, copy_of)?;
    let filled = fill(&change)?;
    change.commit()?;
    Ok(filled)
}

/// A database that lasts until it is closed.
pub(super) fn temporary<T>(
    fill: impl FnOnce(&Connection) -> Result<T, Error>,
) -> Result<(Connection, T), Error> {
    let mut database = Connection::open("")?;
    let filled = create(&mut database, 0, fill)?;
    Ok((database, filled))
}

/// Writes a new database, in place of any file at `path`. A failure leaves nothing there.
pub(super) fn build<T>(
    path: &Path,
    copy_of: i64,
    fill: impl FnOnce(&Connection) -> Result<T, Error>,
) -> Result<T, Error> {
    File::create(path)?;
    let built = connect(path).and_then(|mut database| create(&mut database, copy_of, fill));
    built.inspect_err(|_| _ = fs::remove_file(path))
}
