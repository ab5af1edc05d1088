//! A run's recording in the database: loose lines, which are packed into reels as they mount up.

use flate2::Compression;
use rules::text;
use rusqlite::Connection;

use super::rows::{LOOSE_LINES, REELS};
use crate::packing::pack;
use crate::{Error, RunId};

/// Loose lines are packed into a reel once they have this many bytes.
const REEL: i64 = 256 << 10;

const OF_RUN: &str = "WHERE run = ?1 ORDER BY start";

/// Where the reels end, and where the loose lines do.
fn ends(database: &Connection, RunId(run): RunId) -> Result<(i64, i64), Error> {
    let sql = "SELECT (SELECT ifnull(max(start + length), 0) FROM reels WHERE run = ?1),
        (SELECT ifnull(max(start + length), 0) FROM loose_lines WHERE run = ?1)";
    Ok(database.query_row(sql, [run], |row| row.try_into())?)
}

/// The length of the text that is stored.
pub(super) fn length(database: &Connection, run: RunId) -> Result<i64, Error> {
    ends(database, run).map(|(reels, loose)| reels.max(loose))
}

/// Adds lines, and gives the new length. The `last` of a run leave nothing loose.
pub(super) fn append(
    database: &Connection,
    run: RunId,
    lines: &str,
    last: bool,
) -> Result<i64, Error> {
    let (packed, loose) = ends(database, run)?;
    let (start, length) = (packed.max(loose), lines.len() as i64);
    let end = start.saturating_add(length);
    if last || end - packed >= REEL {
        let text = loose_text(database, run, packed)? + lines;
        let (number, reel) =
            (REELS.highest(database, "number")? + 1, pack(&text, Compression::default())?);
        let length = text.len() as i64;
        REELS.put(
            database,
            [number.into(), run.0.into(), packed.into(), length.into(), reel.into()],
        )?;
        database.execute("DELETE FROM loose_lines WHERE run = ?1", [run.0])?;
    } else if length > 0 {
        let lines = lines.to_owned().into();
        LOOSE_LINES.put(database, [run.0.into(), start.into(), length.into(), lines])?;
    }
    Ok(end)
}

fn missing() -> Error {
    Error::Damaged(text!("damage-recording"))
}

fn loose_text(database: &Connection, run: RunId, from: i64) -> Result<String, Error> {
    let mut text = String::new();
    LOOSE_LINES.each(database, OF_RUN, [run.0], |row| {
        let follows = row.number("start") == from + text.len() as i64;
        follows.then(|| text += row.text("lines")).ok_or_else(missing)
    })?;
    Ok(text)
}

/// The recording as the bytes of a file, and the length of its text. Gzip files that follow one
/// another are one gzip file.
pub(super) fn read(database: &Connection, run: RunId) -> Result<(Vec<u8>, i64), Error> {
    let (mut file, mut end) = (Vec::new(), 0);
    REELS.each(database, OF_RUN, [run.0], |row| {
        (row.number("start") == end).then_some(()).ok_or_else(missing)?;
        end += row.number("length");
        file.extend(row.bytes("lines"));
        Ok(())
    })?;
    let loose = loose_text(database, run, end)?;
    if !loose.is_empty() {
        file.extend(pack(&loose, Compression::default())?);
    }
    Ok((file, end + loose.len() as i64))
}

/// The whole recording of a finished run, which had this length.
pub(super) fn read_whole(database: &Connection, run: RunId, length: i64) -> Result<Vec<u8>, Error> {
    let (file, found) = read(database, run)?;
    (found == length).then_some(file).ok_or_else(missing)
}

/// Of pieces that were gathered from several files, keeps those that follow one another from the
/// start up to `limit`. Gives where they end, and where the last of all did.
pub(super) fn keep_chain(
    database: &Connection,
    run: RunId,
    limit: i64,
) -> Result<(i64, i64), Error> {
    let (farthest, mut end) = (length(database, run)?, 0);
    for table in [REELS.name, LOOSE_LINES.name] {
        let sql = format!("SELECT rowid, start, length FROM {table} {OF_RUN}");
        let pieces: Vec<(i64, i64, i64)> = (database.prepare(&sql)?)
            .query_map([run.0], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        for (row, start, length) in pieces {
            if start == end && start + length <= limit {
                end += length;
            } else {
                database.execute(&format!("DELETE FROM {table} WHERE rowid = ?1"), [row])?;
            }
        }
    }
    Ok((end, farthest))
}
