//! Keeping the last good copy up to date. Only rows with a right checksum reach it.

use std::collections::BTreeSet;
use std::path::Path;

use rules::{Text, text};
use rusqlite::Connection;

use super::checking::{self, Depth};
use super::database::{self, Format};
use super::replacing::Replacement;
use super::rows::{ARCHIVE, DATA, LOOSE_LINES, REELS, REPORTS, RUNS, SAVES, SETTINGS, Table};
use super::source::Source;
use super::{BACKUP, DATABASE};
use crate::Error;

/// What the copy's own newer rows have taken the place of. Nothing else is ever deleted from it, so
/// that a row which the database has lost is not lost twice.
const DROP_SUPERSEDED: &str = "
    DELETE FROM saves WHERE EXISTS (SELECT 1 FROM runs WHERE runs.run = saves.run);
    DELETE FROM loose_lines WHERE start < (SELECT max(start + length) FROM reels WHERE reels.run = loose_lines.run)";

/// How a copy is to be renewed.
#[derive(Clone, Copy)]
pub(super) enum Renewal {
    /// With what it lacks, once it is checked this deep.
    CatchUp(Depth),
    /// From scratch, because the database was.
    Anew,
}

enum State {
    Renewed,
    /// It is missing, or has nothing that the database lacks.
    Replaceable,
    /// It has what the database does not.
    Other,
}

/// Brings the copy up to the database, and says what the player should be told. An error of damage
/// is the database's own.
pub(super) fn renew(main: &Connection, folder: &Path, how: Renewal) -> Result<Option<Text>, Error> {
    let path = folder.join(BACKUP);
    let aside = match update(main, &path, how) {
        Ok(State::Renewed) => return Ok(None),
        Ok(State::Replaceable) => None,
        Ok(State::Other) | Err(Error::Newer) => Some("other"),
        Err(Error::Damaged(_)) => Some("damaged"),
        Err(error) => return Err(error),
    };
    // Either file may have been at fault.
    checking::check(main, &folder.join(DATABASE), Depth::Whole)?;
    let fill = |new: &Connection| {
        DATA.iter().try_for_each(|table| table.each(main, "", [], |row| row.put(new)))
    };
    let (new, ()) = Replacement::build(&path, database::stamp(main)?.0, fill)?;
    let kept = new.install(aside)?;
    Ok(kept.map(|file| match aside {
        Some("other") => text!("copy-other", file = file),
        _ => text!("copy-damaged", file = file),
    }))
}

fn update(main: &Connection, path: &Path, how: Renewal) -> Result<State, Error> {
    if !database::is_filled(path) {
        return Ok(State::Replaceable);
    }
    let mut copy = database::connect(path)?;
    let (Renewal::CatchUp(depth), Format::Current) = (how, database::format(&copy, path)?) else {
        let Source { database, damage, .. } = Source::open(path)?;
        damage.map_or(Ok(()), Err)?;
        let covered = database.map_or(Ok(true), |copy| is_covered(&copy, main))?;
        return Ok(if covered { State::Replaceable } else { State::Other });
    };
    checking::check(&copy, path, depth)?;
    if !is_covered(&copy, main)? || !shares_last_row(&REELS, &copy, main)? {
        return Ok(State::Other);
    }
    let (writes, _) = database::stamp(main)?;
    if database::stamp(&copy)?.1 != writes {
        database::change(&mut copy, writes, |copy| catch_up(main, copy))?;
    }
    Ok(State::Renewed)
}

/// Whether the database has every run of the copy, at least as far on. If not, a file was swapped.
fn is_covered(copy: &Connection, main: &Connection) -> Result<bool, Error> {
    let known = "SELECT EXISTS (SELECT 1 FROM saves WHERE run = ?1 AND revision >= ?2)
        OR EXISTS (SELECT 1 FROM runs WHERE run = ?1)";
    let mut saves = copy.prepare("SELECT run, revision FROM saves")?;
    for save in saves.query_map([], |row| <(i64, i64)>::try_from(row))? {
        if !main.query_row(known, save?, |row| row.get(0))? {
            return Ok(false);
        }
    }
    let Some(last) = RUNS.one(copy, "ORDER BY number DESC", [])? else { return Ok(true) };
    let own = RUNS.one(main, "WHERE number = ?1", [last.number("number")])?;
    Ok(own.is_some_and(|own| own.number("run") == last.number("run")))
}

fn shares_last_row(table: &Table, copy: &Connection, main: &Connection) -> Result<bool, Error> {
    let sql = format!("SELECT (SELECT sum FROM {} WHERE number = ?1)", table.name);
    let last = table.highest(copy, "number")?;
    let sum = |it: &Connection| it.query_row(&sql, [last], |row| row.get::<_, Option<i64>>(0));
    Ok(sum(copy)? == sum(main)?)
}

/// Copies only what is new or changed, so that it costs the same however many runs are stored.
fn catch_up(main: &Connection, copy: &Connection) -> Result<(), Error> {
    for table in [&RUNS, &REPORTS, &REELS] {
        let last = table.highest(copy, "number")?;
        table.each(main, "WHERE number > ?1", [last], |row| row.put(copy))?;
    }
    for table in [&SAVES, &LOOSE_LINES, &SETTINGS, &ARCHIVE] {
        let had: BTreeSet<i64> = sums(table, copy)?.into_iter().map(|(_, sum)| sum).collect();
        for (row, _) in sums(table, main)?.into_iter().filter(|(_, sum)| !had.contains(sum)) {
            table.each(main, "WHERE rowid = ?1", [row], |row| row.put(copy))?;
        }
    }
    Ok(copy.execute_batch(DROP_SUPERSEDED)?)
}

fn sums(table: &Table, database: &Connection) -> Result<Vec<(i64, i64)>, Error> {
    let mut query = database.prepare(&format!("SELECT rowid, sum FROM {}", table.name))?;
    Ok(query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
}
