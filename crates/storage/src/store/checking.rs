//! Telling whether a database is sound.

use std::path::Path;
use std::sync::LazyLock;

use rules::{Text, text};
use rusqlite::Connection;

use super::database::{self, APPLICATION_ID, Header, SCHEMA};
use super::rows::{DATA, REELS, REPORTS, Table};
use crate::Error;

/// A larger file takes too long to check whole while the player waits.
const LARGEST_CHECKED_AT_ONCE: u64 = 8 << 20;
const SMALLEST_PAGE: u64 = 512;

/// How much of a database is checked.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Depth {
    /// The header and the definitions of the tables.
    Shape,
    /// Also every table but the reports and reels, which are nearly all of a large file.
    Live,
    Whole,
}

impl Depth {
    /// As deep as is quick for a file.
    pub fn at_once(path: &Path) -> Self {
        let is_large = path.metadata().is_ok_and(|it| it.len() > LARGEST_CHECKED_AT_ONCE);
        if is_large { Self::Live } else { Self::Whole }
    }
}

fn require(holds: bool, otherwise: Text) -> Result<(), Error> {
    holds.then_some(()).ok_or(Error::Damaged(otherwise))
}

/// Fails if a database of the current format is damaged.
pub(super) fn check(database: &Connection, path: &Path, depth: Depth) -> Result<(), Error> {
    static EXPECTED: LazyLock<Vec<String>> = LazyLock::new(|| {
        let read = |model: Connection| model.execute_batch(SCHEMA).and(definitions(&model));
        Connection::open_in_memory().and_then(read).unwrap_or_default()
    });
    check_file(database, path)?;
    let found = definitions(database)?;
    require(EXPECTED.iter().all(|it| found.contains(it)), text!("damage-tables"))?;
    database::stamp(database)?;
    let is_bulk = |table: &Table| *table == REPORTS || *table == REELS;
    let is_due = |it: &&Table| depth == Depth::Whole || (depth == Depth::Live && !is_bulk(it));
    if depth == Depth::Whole {
        check_pages(database, None)?;
    }
    for table in DATA.into_iter().filter(is_due) {
        if depth == Depth::Live {
            check_pages(database, Some(table.name))?;
        }
        table.each(database, "", [], |_| Ok(()))?;
    }
    Ok(())
}

/// Fails if the file's size or header is wrong, in any format.
pub(super) fn check_file(database: &Connection, path: &Path) -> Result<(), Error> {
    let id = database::pragma(database, "application_id")?;
    require(id == APPLICATION_ID, text!("damage-foreign"))?;
    require(path.metadata()?.len() % SMALLEST_PAGE == 0, text!("damage-cut-off"))?;
    // SQLite does not complain of these, but then takes the file as read-only or as UTF-16.
    let is_usual = |Header(bytes): Header| {
        matches!(bytes[18..21], [1, 1, 0] | [2, 2, 0]) && bytes[52..60] == [0, 0, 0, 0, 0, 0, 0, 1]
    };
    require(Header::of(path).is_some_and(is_usual), text!("damage-header"))
}

/// Fails if the pages of a table and its indexes, or else of the whole file, do not add up.
pub(super) fn check_pages(database: &Connection, table: Option<&str>) -> Result<(), Error> {
    let sql = format!("PRAGMA integrity_check({})", table.unwrap_or("1"));
    let verdict: String = database.query_row(&sql, [], |row| row.get(0))?;
    require(verdict == "ok", text!("damage-pages"))
}

fn definitions(database: &Connection) -> rusqlite::Result<Vec<String>> {
    let sql = "SELECT concat_ws(' ', type, name, tbl_name, sql) FROM sqlite_schema";
    database.prepare(sql)?.query_map([], |row| row.get(0))?.collect()
}
