//! Ending a run: its save gives way to a score, a report, a whole recording, archive entries and
//! what it adds to the profile.

use flate2::Compression;
use rusqlite::Connection;

use super::reserve::{Reserve, UnstoredEnding};
use super::rows::{ARCHIVE, REPORTS, RUNS};
use super::saving::Save;
use super::{database, pieces, profile};
use crate::packing::pack;
use crate::recording::{END, GAP};
use crate::tally::Tally;
use crate::{ArchiveEntry, Error, RunId, Score};

/// What a run leaves.
pub(super) struct FinishedRun<'a> {
    pub run: RunId,
    pub score: &'a Score,
    pub tally: &'a Tally,
    pub report: &'a str,
    /// The lines that its recording still lacks, but for the end.
    pub lines: &'a str,
}

pub(super) fn has_ended(database: &Connection, run: RunId) -> Result<bool, Error> {
    Ok(RUNS.one(database, "WHERE run = ?1", [run.0])?.is_some())
}

/// Gives the score's number.
pub(super) fn finish(database: &Connection, finished: &FinishedRun) -> Result<i64, Error> {
    let FinishedRun { run, score, tally, report, lines } = *finished;
    let recorded = pieces::append(database, run, &[lines, END].concat(), true)?;
    database.execute("DELETE FROM saves WHERE run = ?1", [run.0])?;
    let number = profile::settle(database, score, |number| {
        let score = serde_json::to_string(score)?;
        RUNS.put(database, [number.into(), run.0.into(), recorded.into(), score.into()])
    })?;
    REPORTS.put(database, [number.into(), pack(report, Compression::default())?.into()])?;
    for (id, entry) in &tally.entries {
        let mut entry = entry.clone();
        if let Some(earlier) = ARCHIVE.one(database, "WHERE id = ?1", [id])? {
            entry.add(&serde_json::from_str::<ArchiveEntry>(earlier.text("entry"))?);
        }
        ARCHIVE.put(database, [id.clone().into(), serde_json::to_string(&entry)?.into()])?;
    }
    Ok(number)
}

/// The endings in the reserve that the database lacks.
pub(super) fn unstored(
    database: &Connection,
    reserve: &Reserve,
) -> Result<Vec<UnstoredEnding>, Error> {
    let mut unstored = Vec::new();
    for ending in reserve.endings() {
        unstored.extend((!has_ended(database, ending.run)?).then_some(ending));
    }
    Ok(unstored)
}

/// Ends the runs that ended while the disk was full. The one `in_play` still has all that it left,
/// and stores that itself.
pub(super) fn store_reserved(
    database: &mut Connection,
    reserve: &Reserve,
    in_play: Option<RunId>,
) -> Result<(), Error> {
    let mut endings = unstored(database, reserve)?;
    let own = Vec::from_iter(endings.extract_if(.., |it| Some(it.run) == in_play));
    for UnstoredEnding { run, score } in &endings {
        database::change(database, 0, |database| {
            let save = Save::read(database, *run)?;
            let (tally, report) = save.map(|it| (it.notes.tally, it.report)).unwrap_or_default();
            finish(
                database,
                &FinishedRun { run: *run, score, tally: &tally, report: &report, lines: GAP },
            )
        })?;
    }
    if reserve.endings().len() > own.len() {
        reserve.hold(&own)?;
    }
    Ok(())
}
