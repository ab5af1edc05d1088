//! The run in progress: storing it, ending it and taking it up again.

use flate2::Compression;
use rules::{Game, Rules, Snapshot};
use rusqlite::{Connection, OptionalExtension, params};

use super::Store;
use crate::chronicle::Notes;
use crate::packing::{pack, unpack};
use crate::recording::{Camera, END};
use crate::tally::ArchiveEntry;
use crate::{Chronicle, Ending, Error, Header, Score, report};

/// The format of a row of `saves`.
const FORMAT: i64 = 1;
/// Loose lines are packed into a reel once they have this many bytes.
const REEL: i64 = 256 << 10;
/// The most saves by which the last good copy falls behind.
const SAVES_TO_A_COPY: u32 = 100;

/// A row of `saves`, unpacked.
pub(super) struct Save {
    pub score: Score,
    pub notes: Notes,
    state: String,
    report: String,
}

impl Save {
    pub fn read(database: &Connection) -> Result<Option<Self>, Error> {
        let query = "SELECT format, score, notes, state, report FROM saves";
        let row = database.query_row(query, [], |row| row.try_into()).optional()?;
        let Some((format, score, notes, state, report)) = row else { return Ok(None) };
        let (format, score, packed): (i64, String, [Vec<u8>; 3]) =
            (format, score, [notes, state, report]);
        if format > FORMAT {
            return Err(Error::Newer);
        }
        let [notes, state, report] = packed.map(|bytes| unpack(&bytes));
        let (score, notes) = (serde_json::from_str(&score)?, serde_json::from_str(&notes?)?);
        Ok(Some(Self { score, notes, state: state?, report: report? }))
    }
}

/// Fails if the save is damaged, so that it never replaces a good copy.
pub(super) fn check(database: &Connection) -> Result<(), Error> {
    Save::read(database).map(drop)
}

impl Store {
    /// How far the saved run has come, if there is one.
    pub fn saved(&mut self) -> Result<Option<Score>, Error> {
        self.read(|database| Ok(Save::read(database)?.map(|save| save.score)))
    }

    /// Takes up the saved run, if there is one.
    pub fn load(&mut self, rules: &Rules) -> Result<Option<(Game, Chronicle)>, Error> {
        self.barred.clone().map_or(Ok(()), Err)?;
        let Some(Save { mut notes, state, score, .. }) = self.read(Save::read)? else {
            return Ok(None);
        };
        if score.ruleset != rules.name() {
            return Err(Error::Unplayable(format!(
                "the ruleset `{}`",
                score.ruleset.escape_debug()
            )));
        }
        let game = Game::restore(rules, &Snapshot::from_json(state))
            .map_err(|why| Error::Unplayable(why.to_string()))?;
        notes.ranked &= !rules.is_modified();
        let camera = Camera::resume(&game);
        Ok(Some((game, Chronicle { notes, camera })))
    }

    /// Stores a run in one transaction, abandoning any other. One that is over gets its score in
    /// place of its save, and this gives the score's number.
    pub fn save(&mut self, chronicle: &mut Chronicle, game: &Game) -> Result<Option<i64>, Error> {
        let first = chronicle.notes.revision == 0;
        let number = self.write(|database| {
            let change = database.transaction()?;
            make_way(&change, chronicle, game)?;
            chronicle.camera.vouch(game);
            change.execute(
                "INSERT INTO loose_lines (lines) VALUES (?1)",
                [&chronicle.camera.lines],
            )?;
            let number = put(&change, chronicle, game)?;
            change.commit()?;
            Ok(number)
        })?;
        chronicle.camera.lines.clear();
        chronicle.notes.revision += 1;
        self.uncopied += 1;
        // An ending is copied at once, or damaging the database would undo a death.
        if first || number.is_some() || self.uncopied.is_multiple_of(SAVES_TO_A_COPY) {
            self.renew_copy();
        }
        Ok(number)
    }
}

/// Abandons another run's save, and checks that this run's is the one that it last wrote.
fn make_way(database: &Connection, chronicle: &mut Chronicle, game: &Game) -> Result<(), Error> {
    let Notes { run, revision, .. } = chronicle.notes;
    let stored: Option<(i64, i64)> = database
        .query_row("SELECT run, revision FROM saves", [], |row| row.try_into())
        .optional()?;
    let ended =
        database.query_row("SELECT EXISTS (SELECT 1 FROM runs WHERE run = ?1)", [run], |row| {
            row.get(0)
        })?;
    let own = stored.filter(|&(other, _)| other == run).map(|(_, revision)| revision);
    if ended || own > Some(revision) {
        return Err(Error::Forked);
    }
    if own.is_none()
        && let Some(mut other) = Save::read(database)?
    {
        other.score.outcome = Ending::Abandoned;
        match other.score.turns {
            0 => forget(database)?,
            _ => _ = finish(database, &other.score, &other.notes, &other.report)?,
        }
    }
    // The last good copy has taken the database's place, and lacks part of the recording.
    if own.unwrap_or(0) < revision {
        let header = own.is_none().then(|| Header::of(&chronicle.notes.start, game));
        chronicle.camera.jump(header.as_ref(), game);
    }
    Ok(())
}

fn put(database: &Connection, chronicle: &Chronicle, game: &Game) -> Result<Option<i64>, Error> {
    let (notes, seen) = (&chronicle.notes, game.observe());
    let (score, report) =
        (Score::of(&seen, game.rules().name(), notes.ranked), report::body(&seen, notes));
    if score.outcome != Ending::Playing {
        return finish(database, &score, notes, &report).map(Some);
    }
    let notes = Notes { revision: notes.revision + 1, ..notes.clone() };
    let quickly = |text: &str| pack(text, Compression::fast());
    database.execute(
        "INSERT OR REPLACE INTO saves VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)",
        params![
            notes.run,
            FORMAT,
            notes.revision,
            serde_json::to_string(&score)?,
            quickly(&serde_json::to_string(&notes)?)?,
            quickly(game.snapshot().as_json())?,
            quickly(&report)?
        ],
    )?;
    let loose: i64 =
        database
            .query_row("SELECT sum(octet_length(lines)) FROM loose_lines", [], |row| row.get(0))?;
    if loose >= REEL {
        wind_reel(database, notes.run, "")?;
    }
    Ok(None)
}

pub(super) fn loose_lines(database: &Connection) -> Result<String, Error> {
    let mut query = database.prepare("SELECT lines FROM loose_lines ORDER BY number")?;
    Ok(query.query_map([], |row| row.get::<_, String>(0))?.collect::<Result<_, _>>()?)
}

fn wind_reel(database: &Connection, run: i64, last_line: &str) -> Result<(), Error> {
    let reel = pack(&(loose_lines(database)? + last_line), Compression::default())?;
    database.execute("INSERT INTO reels (run, lines) VALUES (?1, ?2)", params![run, reel])?;
    Ok(database.execute_batch("DELETE FROM loose_lines")?)
}

fn forget(database: &Connection) -> Result<(), Error> {
    Ok(database.execute_batch("DELETE FROM saves; DELETE FROM loose_lines")?)
}

fn finish(database: &Connection, score: &Score, notes: &Notes, report: &str) -> Result<i64, Error> {
    wind_reel(database, notes.run, END)?;
    forget(database)?;
    database.execute(
        "INSERT INTO runs (run, score) VALUES (?1, ?2)",
        params![notes.run, serde_json::to_string(score)?],
    )?;
    let number = database.last_insert_rowid();
    database.execute(
        "INSERT INTO reports VALUES (?1, ?2)",
        params![number, pack(report, Compression::default())?],
    )?;
    for (id, entry) in &notes.tally.entries {
        let mut entry = entry.clone();
        let earlier = database.query_row("SELECT entry FROM archive WHERE id = ?1", [id], |row| {
            row.get::<_, String>(0)
        });
        if let Some(earlier) = earlier.optional()? {
            entry.add(&serde_json::from_str::<ArchiveEntry>(&earlier)?);
        }
        database.execute(
            "INSERT OR REPLACE INTO archive VALUES (?1, ?2)",
            [id, &serde_json::to_string(&entry)?],
        )?;
    }
    Ok(number)
}
