//! What finished runs leave, and the settings.

use std::collections::BTreeMap;
use std::path::PathBuf;

use flate2::Compression;
use rusqlite::{Connection, OptionalExtension};

use super::Store;
use super::saving::{Save, loose_lines};
use crate::packing::{pack, unpack};
use crate::recording::END;
use crate::{ArchiveEntry, Error, Recording, Score, report};

fn score_of(number: i64, json: &str) -> Result<Score, Error> {
    Ok(Score { number, ..serde_json::from_str(json)? })
}

/// Gzip files that follow one another are one gzip file.
fn reels(database: &Connection, run: i64) -> Result<Vec<u8>, Error> {
    let mut query = database.prepare("SELECT lines FROM reels WHERE run = ?1 ORDER BY number")?;
    Ok(query.query_map([run], |row| row.get(0))?.collect::<Result<Vec<Vec<u8>>, _>>()?.concat())
}

impl Store {
    /// Every finished run: the ranked ones first, and among them the highest score.
    pub fn scores(&mut self) -> Result<Vec<Score>, Error> {
        let mut scores = self.read(|database| {
            let mut query = database.prepare("SELECT number, score FROM runs ORDER BY number")?;
            let rows =
                query.query_and_then([], |row| score_of(row.get(0)?, &row.get::<_, String>(1)?))?;
            rows.collect::<Result<Vec<_>, _>>()
        })?;
        scores.sort_by_key(|it| std::cmp::Reverse((it.ranked, it.score)));
        Ok(scores)
    }

    /// The report of the finished run with this number.
    pub fn report(&mut self, number: i64) -> Result<Option<String>, Error> {
        self.read(|database| {
            let query =
                "SELECT score, report FROM runs JOIN reports USING (number) WHERE number = ?1";
            let row: Option<(String, Vec<u8>)> =
                database.query_row(query, [number], |row| row.try_into()).optional()?;
            row.map(|(score, body)| Ok(report::whole(&score_of(number, &score)?, &unpack(&body)?)))
                .transpose()
        })
    }

    /// The recording of the finished run with this number, as the bytes of a file.
    pub fn recording(&mut self, number: i64) -> Result<Option<Vec<u8>>, Error> {
        self.read(|database| {
            let run =
                database.query_row("SELECT run FROM runs WHERE number = ?1", [number], |row| {
                    row.get(0)
                });
            run.optional()?.map(|run| reels(database, run)).transpose()
        })
    }

    /// The beginning of a file that records the saved run. It is empty if there is none.
    pub fn recording_so_far(&mut self) -> Result<Vec<u8>, Error> {
        self.read(|database| {
            let Some(run) =
                database.query_row("SELECT run FROM saves", [], |row| row.get(0)).optional()?
            else {
                return Ok(Vec::new());
            };
            Ok([reels(database, run)?, pack(&loose_lines(database)?, Compression::default())?]
                .concat())
        })
    }

    /// The recording of the saved run.
    pub fn recording_in_progress(&mut self) -> Result<Recording, Error> {
        Recording::read(&[self.recording_so_far()?, pack(END, Compression::fast())?].concat()[..])
    }

    /// Writes a finished run's report and recording to files, and gives the folder that they are
    /// in. They are named by its number alone.
    pub fn export(&mut self, number: i64) -> Result<PathBuf, Error> {
        let folder = self.folder.join("runs");
        let missing = || Error::Unavailable(format!("there is no run {number}"));
        let (report, recording) = (
            self.report(number)?.ok_or_else(missing)?,
            self.recording(number)?.ok_or_else(missing)?,
        );
        std::fs::create_dir_all(&folder)?;
        std::fs::write(folder.join(format!("run-{number}.txt")), report)?;
        std::fs::write(folder.join(format!("run-{number}.replay")), recording)?;
        Ok(folder)
    }

    /// Everything met in any run, the saved one included, by shelf and then by name.
    pub fn archive(&mut self) -> Result<Vec<ArchiveEntry>, Error> {
        let mut entries = self.read(|database| {
            let mut query = database.prepare("SELECT id, entry FROM archive")?;
            let rows = query.query_and_then([], |row| {
                Ok((row.get(0)?, serde_json::from_str(&row.get::<_, String>(1)?)?))
            })?;
            let mut all = rows.collect::<Result<BTreeMap<String, ArchiveEntry>, Error>>()?;
            for (id, mut entry) in
                Save::read(database)?.map(|save| save.notes.tally.entries).unwrap_or_default()
            {
                all.get(&id).inspect(|earlier| entry.add(earlier));
                all.insert(id, entry);
            }
            Ok(all.into_values().collect::<Vec<_>>())
        })?;
        entries.sort_by(|a, b| a.identity().cmp(&b.identity()));
        entries.dedup_by(|other, kept| {
            let same = other.identity() == kept.identity();
            if same {
                kept.add(other);
            }
            same
        });
        Ok(entries)
    }

    /// The JSON of a group of settings.
    pub fn setting(&mut self, name: &str) -> Result<Option<String>, Error> {
        let query = "SELECT value FROM settings WHERE name = ?1";
        self.read(|database| Ok(database.query_row(query, [name], |row| row.get(0)).optional()?))
    }

    /// Stores the JSON of a group of settings.
    pub fn set_setting(&mut self, name: &str, json: &str) -> Result<(), Error> {
        self.write(|database| {
            Ok(database.execute("INSERT OR REPLACE INTO settings VALUES (?1, ?2)", [name, json])?)
        })?;
        self.uncopied += 1;
        Ok(())
    }
}
