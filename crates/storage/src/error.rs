//! Why something could not be stored or read, in words for the player.

use std::io;

use rusqlite::ErrorCode;

/// Why something could not be stored or read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The disk is full, the folder is read-only, or the like. It may pass.
    #[error("{0}")]
    Unavailable(String),
    /// The database does not hold what was written to it.
    #[error("the database is damaged ({0})")]
    Damaged(String),
    /// The database or the save is in a later format.
    #[error("the data was written by a newer version of the game, and is left untouched")]
    Newer,
    /// Another copy of the game holds the folder.
    #[error("another copy of the game is using the data folder")]
    InUse,
    /// Another copy played this run on, or ended it, while this one could not save.
    #[error("this run was continued or ended by another copy of the game")]
    Forked,
    /// The save is sound, but these rules cannot continue it.
    #[error("the saved run needs content that is not loaded: {0}")]
    Unplayable(String),
    /// A recording cannot be read.
    #[error("{0}")]
    Recording(String),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{SqlInputError, SqliteFailure};
        let (SqliteFailure(cause, _) | SqlInputError { error: cause, .. }) = &error else {
            // A column held something other than what was written.
            return Self::Damaged("a value in it has changed".into());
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
                Self::Damaged("SQLite cannot read it".into())
            }
            ErrorCode::DiskFull => Self::Unavailable("the disk is full".into()),
            ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied => {
                Self::Unavailable("the data folder cannot be written to".into())
            }
            _ => Self::Unavailable(error.to_string()),
        }
    }
}
