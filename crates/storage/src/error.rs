//! Why something could not be stored or read, in words for the player.

use std::io;

use rules::{Text, text};
use rusqlite::ErrorCode;

/// Why something could not be stored or read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Text::from(self))]
pub enum Error {
    /// The disk is full, the folder is read-only, or the like. It may pass.
    Unavailable(Text),
    /// The database does not hold what was written to it.
    Damaged(Text),
    /// The database or the save is in a later format.
    Newer,
    /// Another copy of the game holds the folder.
    InUse,
    /// Another copy played this run on, or ended it, while this one could not save.
    Forked,
    /// The save is sound, but these rules cannot continue it.
    Unplayable(Text),
    /// A recording cannot be read.
    Recording(Text),
}

impl Error {
    /// The checksum of a row of this table is wrong.
    pub(crate) fn changed_row(table: &str) -> Self {
        Self::Damaged(text!("damage-row", table = table))
    }
}

impl From<&Error> for Text {
    fn from(error: &Error) -> Self {
        match error {
            Error::Unavailable(why) | Error::Recording(why) => why.clone(),
            Error::Damaged(damage) => text!("damaged", damage = damage),
            Error::Newer => text!("newer"),
            Error::InUse => text!("in-use"),
            Error::Forked => text!("forked"),
            Error::Unplayable(content) => text!("unplayable", content = content),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Unavailable(error.to_string().into())
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string().into())
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{SqlInputError, SqliteFailure};
        let (SqliteFailure(cause, _) | SqlInputError { error: cause, .. }) = &error else {
            // A column held something other than what was written.
            return Self::Damaged(text!("damage-value"));
        };
        match cause.code {
            // Nothing that the game asks of a sound file gives these. The last is a missing table.
            ErrorCode::DatabaseCorrupt
            | ErrorCode::NotADatabase
            | ErrorCode::TooBig
            | ErrorCode::ConstraintViolation
            | ErrorCode::TypeMismatch
            | ErrorCode::Unknown => {
                // SQLite's own words may quote the damaged bytes.
                Self::Damaged(text!("damage-unreadable"))
            }
            // SQLite reads the end of a long value straight from the file, which may be cut off.
            _ if cause.extended_code.get() == rusqlite::ffi::SQLITE_IOERR_SHORT_READ => {
                Self::Damaged(text!("damage-cut-off"))
            }
            ErrorCode::DiskFull => Self::Unavailable(text!("disk-full")),
            ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied => {
                Self::Unavailable(text!("folder-unwritable"))
            }
            _ => Self::Unavailable(error.to_string().into()),
        }
    }
}
