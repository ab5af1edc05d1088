//! What finished runs leave, and the settings.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use flate2::Compression;
use rules::{Rules, text};

use super::reserve::Reserve;
use super::rows::{ARCHIVE, REPORTS, RUNS, Row, SAVES, SETTINGS};
use super::{Store, ending, pieces, saving};
use crate::packing::{pack, unpack};
use crate::recording::{END, GAP};
use crate::{ArchiveEntry, Error, Recording, RunId, RunReport, Score, archive, report};

const NUMBERED: &str = "WHERE number = ?1";

fn score_of(row: &Row) -> Result<Score, Error> {
    Ok(Score { number: row.number("number"), ..serde_json::from_str(row.text("score"))? })
}

impl Store {
    /// Every finished run: the ranked ones first, by difficulty and then by score, the highest first.
    pub fn scores(&mut self) -> Result<Vec<Score>, Error> {
        let reserve = Reserve::of(&self.folder);
        let mut scores = self.read(|database| {
            let mut scores = Vec::new();
            RUNS.each(database, "ORDER BY number", [], |row| {
                score_of(&row).map(|it| scores.push(it))
            })?;
            let numbers = scores.last().map_or(1, |last| last.number + 1)..;
            let waiting = ending::unstored(database, &reserve)?.into_iter().zip(numbers);
            scores.extend(waiting.map(|(ending, number)| Score { number, ..ending.score }));
            Ok(scores)
        })?;
        scores.sort_by_key(|it| std::cmp::Reverse((it.ranked, it.difficulty, it.score)));
        Ok(scores)
    }

    /// The report of the finished run with this number.
    pub fn report(&mut self, number: i64) -> Result<Option<RunReport>, Error> {
        self.read(|database| {
            let Some(run) = RUNS.one(database, NUMBERED, [number])? else { return Ok(None) };
            let sections = match REPORTS.one(database, NUMBERED, [number])? {
                Some(row) => report::decode(&unpack(row.bytes("report"))?)?,
                None => report::lost(),
            };
            Ok(Some(RunReport { score: score_of(&run)?, sections }))
        })
    }

    /// The recording of the finished run with this number, as the bytes of a file that plays.
    pub fn recording(&mut self, number: i64) -> Result<Option<Vec<u8>>, Error> {
        let read = self.read(|database| {
            let whole = |it: Row| {
                pieces::read_whole(database, RunId(it.number("run")), it.number("recorded"))
            };
            RUNS.one(database, NUMBERED, [number])?.map(whole).transpose()
        });
        let lost = || Error::Recording(text!("run-recording-damaged", number = number));
        match read {
            Err(Error::Damaged(_)) => Err(lost()),
            // One that lost its start has only an end.
            Ok(Some(file)) if !Recording::has_header(&file) => Err(lost()),
            read => read,
        }
    }

    /// The beginning of a file that records a run in progress.
    pub fn recording_so_far(&mut self, run: RunId) -> Result<Vec<u8>, Error> {
        let file = self.read(|database| {
            let (file, length) = pieces::read(database, run)?;
            let save = SAVES.one(database, "WHERE run = ?1", [run.0])?;
            match save.is_some_and(|save| length < save.number("recorded")) {
                true => Ok([file, pack(GAP, Compression::fast())?].concat()),
                false => Ok(file),
            }
        })?;
        let lost = || Error::Recording(text!("run-recording-start-lost"));
        Recording::has_header(&file).then_some(file).ok_or_else(lost)
    }

    /// The recording of a run in progress.
    pub fn recording_in_progress(&mut self, run: RunId) -> Result<Recording, Error> {
        Recording::read(
            &[self.recording_so_far(run)?, pack(END, Compression::fast())?].concat()[..],
        )
    }

    /// Writes a finished run's report and recording to files, and gives the folder that they are
    /// in. They are named by its number alone, and never take the place of another run's.
    pub fn export(&mut self, number: i64) -> Result<PathBuf, Error> {
        let folder = self.folder.join("runs");
        let missing = || Error::Unavailable(text!("no-such-run", number = number));
        let report = self.report(number)?.ok_or_else(missing)?.to_string().into_bytes();
        let files = [("txt", report), ("replay", self.recording(number)?.ok_or_else(missing)?)];
        fs::create_dir_all(&folder)?;
        let path = |copy: u32, extension| match copy {
            1 => folder.join(format!("run-{number}.{extension}")),
            _ => folder.join(format!("run-{number}-{copy}.{extension}")),
        };
        // A write that was cut short has left the start of the same bytes.
        let is_free = |&copy: &u32| {
            files.iter().all(|(extension, bytes)| {
                fs::read(path(copy, extension)).ok().is_none_or(|old| bytes.starts_with(&old))
            })
        };
        let copy = (1..).find(is_free).unwrap_or(1);
        files.iter().try_for_each(|(extension, bytes)| fs::write(path(copy, extension), bytes))?;
        Ok(folder)
    }

    /// Everything met in any run, those in progress included, by category and then by name. Each
    /// entry is worded by the first of `rules` that has it, and otherwise as it was last seen.
    pub fn archive(&mut self, rules: &[Rules]) -> Result<Vec<ArchiveEntry>, Error> {
        let entries = self.read(|database| {
            let mut all = BTreeMap::<String, ArchiveEntry>::new();
            ARCHIVE.each(database, "", [], |row| {
                all.insert(row.text("id").into(), serde_json::from_str(row.text("entry"))?);
                Ok(())
            })?;
            SAVES.each(database, "", [], |row| {
                for (id, mut entry) in saving::notes_of(&row)?.tally.entries {
                    all.get(&id).inspect(|earlier| entry.add(earlier));
                    all.insert(id, entry);
                }
                Ok(())
            })?;
            Ok(all.into_values().collect::<Vec<_>>())
        })?;
        Ok(archive::shown(entries, rules))
    }

    /// The JSON of a group of settings.
    pub fn setting(&mut self, name: &str) -> Result<Option<String>, Error> {
        let value = |row: Row| row.text("value").to_owned();
        self.read(|database| Ok(SETTINGS.one(database, "WHERE name = ?1", [name])?.map(value)))
    }

    /// Stores the JSON of a group of settings.
    pub fn set_setting(&mut self, name: &str, json: &str) -> Result<(), Error> {
        let row = [name, json].map(|text| text.to_owned().into());
        self.change(|database| SETTINGS.put(database, row.clone()))
    }
}
