//! The tables. Every row is written with a checksum, and none is read without it.

use flate2::Crc;
use rusqlite::types::{Value, ValueRef};
use rusqlite::{Connection, Params, params_from_iter};

use crate::Error;

/// A table of `schema.sql`.
#[derive(PartialEq)]
pub(super) struct Table {
    pub name: &'static str,
    /// All but `sum`.
    columns: &'static [&'static str],
}

macro_rules! tables {
    ($($table:ident: $name:literal $columns:tt;)*) => {
        $(pub(super) static $table: Table = Table { name: $name, columns: &$columns };)*
    };
}

tables! {
    STAMP: "stamp" ["id", "format", "writes", "copy_of"];
    SAVES: "saves" ["run", "format", "revision", "played", "recorded", "score", "notes", "state", "report"];
    RUNS: "runs" ["number", "run", "recorded", "score"];
    REPORTS: "reports" ["number", "report"];
    REELS: "reels" ["number", "run", "start", "length", "lines"];
    LOOSE_LINES: "loose_lines" ["run", "start", "length", "lines"];
    SETTINGS: "settings" ["name", "value"];
    ARCHIVE: "archive" ["id", "entry"];
}

/// The tables that hold the player's data.
pub(super) static DATA: [&Table; 7] =
    [&SAVES, &RUNS, &REPORTS, &REELS, &LOOSE_LINES, &SETTINGS, &ARCHIVE];

/// A row whose checksum was right, so that each column has the type that was written.
pub(super) struct Row {
    table: &'static Table,
    values: Vec<Value>,
}

impl Row {
    fn get(&self, column: &str) -> Option<&Value> {
        self.values.get(self.table.columns.iter().position(|&it| it == column)?)
    }

    pub fn number(&self, column: &str) -> i64 {
        if let Some(&Value::Integer(number)) = self.get(column) { number } else { 0 }
    }

    pub fn text(&self, column: &str) -> &str {
        if let Some(Value::Text(text)) = self.get(column) { text } else { "" }
    }

    pub fn bytes(&self, column: &str) -> &[u8] {
        if let Some(Value::Blob(bytes)) = self.get(column) { bytes } else { &[] }
    }

    /// Writes it to a database, in place of any row with its key.
    pub fn put(&self, database: &Connection) -> Result<(), Error> {
        self.insert(database, "REPLACE").map(drop)
    }

    /// Writes it unless the database has a row with its key, and says whether it did.
    pub fn put_if_absent(&self, database: &Connection) -> Result<bool, Error> {
        self.insert(database, "IGNORE")
    }

    fn insert(&self, database: &Connection, on_conflict: &str) -> Result<bool, Error> {
        let (name, marks) = (self.table.name, ", ?".repeat(self.values.len()));
        let sql = format!("INSERT OR {on_conflict} INTO {name} VALUES (?{marks})");
        let sum = Value::Integer(self.sum());
        let values = std::iter::once(&sum).chain(&self.values);
        Ok(database.execute(&sql, params_from_iter(values))? > 0)
    }

    fn sum(&self) -> i64 {
        let mut crc = Crc::new();
        let mut add = |kind: u8, bytes: &[u8]| {
            crc.update(&[kind]);
            crc.update(&(bytes.len() as u64).to_le_bytes());
            crc.update(bytes);
        };
        add(0, self.table.name.as_bytes());
        for value in &self.values {
            match value {
                Value::Integer(number) => add(1, &number.to_le_bytes()),
                Value::Text(text) => add(2, text.as_bytes()),
                Value::Blob(bytes) => add(3, bytes),
                Value::Null | Value::Real(_) => add(4, &[]),
            }
        }
        crc.sum().into()
    }
}

impl Table {
    /// Writes a row of these values, in the order of the columns.
    pub fn put<const N: usize>(
        &'static self,
        database: &Connection,
        values: [Value; N],
    ) -> Result<(), Error> {
        Row { table: self, values: values.into() }.put(database)
    }

    /// Visits the rows that a clause such as `WHERE run = ?1` selects. A damaged one is an error.
    pub fn each(
        &'static self,
        database: &Connection,
        clause: &str,
        values: impl Params,
        mut visit: impl FnMut(Row) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let changed = || Error::changed_row(self.name);
        self.scan(database, clause, values, |row| visit(row.ok_or_else(changed)?))
    }

    /// The first row that a clause selects.
    pub fn one(
        &'static self,
        database: &Connection,
        clause: &str,
        values: impl Params,
    ) -> Result<Option<Row>, Error> {
        let mut found = None;
        self.each(database, &format!("{clause} LIMIT 1"), values, |row| {
            found = Some(row);
            Ok(())
        })?;
        Ok(found)
    }

    /// Visits every sound row that can be reached, some perhaps twice. Says whether all were sound.
    pub fn rescue(
        &'static self,
        database: &Connection,
        mut visit: impl FnMut(Row) -> Result<(), Error>,
    ) -> Result<bool, Error> {
        let mut sound = true;
        // A broken page ends a scan, so the rows behind it are reached from the other end.
        for order in ["ORDER BY rowid", "ORDER BY rowid DESC"] {
            let scanned = self.scan(database, order, [], |row| {
                sound &= row.is_some();
                row.map_or(Ok(()), &mut visit)
            });
            match scanned {
                Err(Error::Damaged(_)) => sound = false,
                done => return done.map(|()| sound),
            }
        }
        Ok(false)
    }

    /// The highest value of a column of numbers, or 0.
    pub fn highest(&self, database: &Connection, column: &str) -> Result<i64, Error> {
        let sql = format!("SELECT ifnull(max({column}), 0) FROM {}", self.name);
        Ok(database.query_row(&sql, [], |row| row.get(0))?)
    }

    fn scan(
        &'static self,
        database: &Connection,
        clause: &str,
        values: impl Params,
        mut visit: impl FnMut(Option<Row>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let sql = format!("SELECT sum, {} FROM {} {clause}", self.columns.join(", "), self.name);
        let mut query = database.prepare(&sql)?;
        let mut rows = query.query(values)?;
        while let Some(row) = rows.next()? {
            visit(self.verified(row))?;
        }
        Ok(())
    }

    fn verified(&'static self, stored: &rusqlite::Row) -> Option<Row> {
        let value = |index| match stored.get_ref(index).ok()? {
            ValueRef::Integer(number) => Some(Value::Integer(number)),
            ValueRef::Text(bytes) => Some(Value::Text(str::from_utf8(bytes).ok()?.into())),
            ValueRef::Blob(bytes) => Some(Value::Blob(bytes.into())),
            ValueRef::Null | ValueRef::Real(_) => None,
        };
        let values = (1..=self.columns.len()).map(value).collect::<Option<_>>()?;
        Some(Row { table: self, values }).filter(|row| value(0) == Some(row.sum().into()))
    }
}
