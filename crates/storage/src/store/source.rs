//! A database file in any state and format, opened for whatever can be read of it.

use std::path::Path;

use rules::text;
use rusqlite::Connection;

use super::checking::{self, Depth};
use super::database::{self, Format, Header};
use super::format_1::{self, survives};
use super::rows::{DATA, Table};
use crate::Error;

pub(super) struct Source {
    /// In the current format. None if nothing can be read.
    pub database: Option<Connection>,
    /// What is wrong with the file.
    pub damage: Option<Error>,
    /// The tables of which some rows may be out of reach.
    pub hurt: Vec<&'static Table>,
    /// How many transactions the file has had, if that can be told.
    pub writes: Option<i64>,
}

impl Source {
    /// Fails only if the file is from a newer version, or the system refuses it.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let unreadable = |damage| Self {
            database: None,
            damage: Some(damage),
            hurt: DATA.into(),
            writes: Header::of(path).map(|header| header.writes()),
        };
        if !database::is_filled(path) {
            return Ok(unreadable(Error::Damaged(text!("damage-missing"))));
        }
        match Self::read(path) {
            Err(damage @ Error::Damaged(_)) => Ok(unreadable(damage)),
            read => read,
        }
    }

    /// A connection that has outlived its file.
    pub fn of_deleted(database: Connection) -> Result<Self, Error> {
        let (damage, hurt) = (Error::Damaged(text!("damage-deleted")), hurt_pages(&database)?);
        Ok(Self { database: Some(database), damage: Some(damage), hurt, writes: None })
    }

    fn read(path: &Path) -> Result<Self, Error> {
        let database = database::connect(path)?;
        let format = database::format(&database, path);
        // The tables are a better witness than a version that may have changed.
        let is_old = !database.table_exists(None, "stamp")?
            && !database.column_exists(None, "saves", "sum")?;
        let checked = format.and_then(|format| match (format, is_old) {
            (Format::First, true) => checking::check_file(&database, path)
                .and_then(|()| checking::check_pages(&database, None)),
            _ => checking::check(&database, path, Depth::Whole),
        });
        let (mut damage, mut hurt) = match checked {
            Ok(()) => (None, Vec::new()),
            Err(damage @ Error::Damaged(_)) => (Some(damage), hurt_pages(&database)?),
            Err(error) => return Err(error),
        };
        if !is_old {
            let writes = Header::of(path).map(|header| header.writes());
            return Ok(Self { database: Some(database), damage, hurt, writes });
        }
        let (database, unread) = database::temporary(|new| format_1::upgrade(&database, new))?;
        let changed = |it: &&Table| Error::changed_row(it.name);
        damage = damage.or(unread.first().map(changed));
        hurt.extend(unread);
        Ok(Self { database: Some(database), damage, hurt, writes: None })
    }
}

fn hurt_pages(database: &Connection) -> Result<Vec<&'static Table>, Error> {
    let mut hurt = Vec::new();
    for table in DATA {
        if !survives(checking::check_pages(database, Some(table.name)))? {
            hurt.push(table);
        }
    }
    Ok(hurt)
}
