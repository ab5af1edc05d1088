//! Reading a database of format 1, which had one save and no checksums. A row counts as sound if
//! what is in it can be read.

use std::collections::BTreeMap;

use flate2::Compression;
use rusqlite::{Connection, Row};
use serde::de::IgnoredAny;

use super::rows::{ARCHIVE, LOOSE_LINES, REELS, REPORTS, RUNS, SAVES, SETTINGS, Table};
use crate::packing::{pack, unpack};
use crate::run_log::RunNotes;
use crate::{ArchiveEntry, Error, Score};

/// Writes what is sound in `old` to an empty database, and gives the tables in which more was not.
pub(super) fn upgrade(old: &Connection, new: &Connection) -> Result<Vec<&'static Table>, Error> {
    let mut hurt = Vec::new();
    let mut each = |table: &'static Table, copy: &mut dyn FnMut(&Row) -> Result<(), Error>| {
        let mut sound = true;
        let mut scan = || {
            let mut query = old.prepare(&format!("SELECT * FROM {} ORDER BY rowid", table.name))?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                sound &= survives(copy(row))?;
            }
            Ok(())
        };
        if !survives(scan())? || !sound {
            hurt.push(table);
        }
        Ok::<(), Error>(())
    };

    // A piece that is damaged still takes its place, so that the hole can be found.
    let mut recorded = BTreeMap::<i64, i64>::new();
    let mut place = |run: i64, length: i64| {
        let end = recorded.entry(run).or_default();
        std::mem::replace(end, *end + length)
    };
    each(&REELS, &mut |row| {
        let (number, run, lines): (i64, i64, Vec<u8>) = row.try_into()?;
        let length = lines.last_chunk().map_or(1, |&size| u32::from_le_bytes(size).into());
        let start = place(run, length);
        unpack(&lines)?;
        REELS.put(new, [number.into(), run.into(), start.into(), length.into(), lines.into()])
    })?;
    let saved: i64 = old.query_row("SELECT run FROM saves", [], |row| row.get(0)).unwrap_or(0);
    each(&LOOSE_LINES, &mut |row| {
        let length = row.get_ref(1)?.as_bytes().map_or(1, |bytes| bytes.len() as i64);
        let (start, lines) = (place(saved, length), row.get::<_, String>(1)?);
        lines.lines().try_for_each(|line| serde_json::from_str::<IgnoredAny>(line).map(drop))?;
        LOOSE_LINES.put(new, [saved.into(), start.into(), length.into(), lines.into()])
    })?;
    each(&SAVES, &mut |row| {
        let (run, format, revision, score, notes, state, report): SaveRow = row.try_into()?;
        let (score, mut notes) =
            (score_of(&score)?, serde_json::from_str::<RunNotes>(&unpack(&notes)?)?);
        notes.daily = score.daily;
        unpack(&state).and(unpack(&report))?;
        let [run, format, revision, played, length] =
            [run, format, revision, 1, place(run, 0)].map(Into::into);
        let (score, notes) = (serde_json::to_string(&score)?, serde_json::to_string(&notes)?);
        let [notes, state, report] =
            [pack(&notes, Compression::fast())?, state, report].map(Into::into);
        SAVES.put(new, [run, format, revision, played, length, score.into(), notes, state, report])
    })?;
    each(&RUNS, &mut |row| {
        let (number, run, score): (i64, i64, String) = row.try_into()?;
        let score = serde_json::to_string(&score_of(&score)?)?;
        RUNS.put(new, [number.into(), run.into(), place(run, 0).max(1).into(), score.into()])
    })?;
    each(&REPORTS, &mut |row| {
        let (number, report): (i64, Vec<u8>) = row.try_into()?;
        unpack(&report)?;
        REPORTS.put(new, [number.into(), report.into()])
    })?;
    each(&SETTINGS, &mut |row| {
        let (name, value): (String, String) = row.try_into()?;
        serde_json::from_str::<IgnoredAny>(&value)?;
        SETTINGS.put(new, [name.into(), value.into()])
    })?;
    each(&ARCHIVE, &mut |row| {
        let (id, entry): (String, String) = row.try_into()?;
        serde_json::from_str::<ArchiveEntry>(&entry)?;
        ARCHIVE.put(new, [id.into(), entry.into()])
    })?;
    Ok(hurt)
}

type SaveRow = (i64, i64, i64, String, Vec<u8>, Vec<u8>, Vec<u8>);

/// Says whether something was read without meeting damage. Any other failure stays one.
pub(super) fn survives(read: Result<(), Error>) -> Result<bool, Error> {
    match read {
        Err(Error::Damaged(_)) => Ok(false),
        other => other.map(|()| true),
    }
}

/// That format kept only the day on which a run was last played.
fn score_of(json: &str) -> Result<Score, Error> {
    let score: Score = serde_json::from_str(json)?;
    Ok(Score { daily: score.seed == score.date.replace('-', ""), ..score })
}
