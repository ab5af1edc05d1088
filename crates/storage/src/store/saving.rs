//! The runs in progress: storing one, listing them and taking one up again.

use flate2::Compression;
use rules::{Game, Rules, Snapshot, text};
use rusqlite::Connection;

use super::backup::Renewal;
use super::checking::Depth;
use super::ending::{self, FinishedRun};
use super::reserve::{Reserve, UnstoredEnding};
use super::rows::{Row, SAVES};
use super::{Store, pieces};
use crate::packing::{pack, unpack};
use crate::recording::{GAP, Recorder};
use crate::run_log::RunNotes;
use crate::{Ending, Error, Header, RunId, RunLog, Score, report};

/// The format of a row of `saves`.
const FORMAT: i64 = 1;
/// The most saves by which the last good copy falls behind.
const SAVES_TO_A_COPY: u32 = 100;

/// A run in progress.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    /// Which.
    pub run: RunId,
    /// How far it has come.
    pub score: Score,
}

/// A row of `saves`, unpacked.
pub(super) struct Save {
    pub score: Score,
    pub notes: RunNotes,
    pub report: String,
    recorded: i64,
    state: String,
}

impl Save {
    pub fn read(database: &Connection, run: RunId) -> Result<Option<Self>, Error> {
        SAVES.one(database, "WHERE run = ?1", [run.0])?.as_ref().map(Self::of).transpose()
    }

    fn of(row: &Row) -> Result<Self, Error> {
        Ok(Self {
            notes: notes_of(row)?,
            score: serde_json::from_str(row.text("score"))?,
            report: unpack(row.bytes("report"))?,
            recorded: row.number("recorded"),
            state: unpack(row.bytes("state"))?,
        })
    }
}

pub(super) fn notes_of(row: &Row) -> Result<RunNotes, Error> {
    (row.number("format") <= FORMAT).then_some(()).ok_or(Error::Newer)?;
    Ok(serde_json::from_str(&unpack(row.bytes("notes"))?)?)
}

impl Store {
    /// The runs in progress, the one that was played last first.
    pub fn saves(&mut self) -> Result<Vec<Saved>, Error> {
        let ended = Reserve::of(&self.folder).endings();
        let mut saves = self.read(|database| {
            let mut saves = Vec::new();
            SAVES.each(database, "", [], |row| {
                let (run, score) =
                    (RunId(row.number("run")), serde_json::from_str(row.text("score"))?);
                saves.push((row.number("played"), Saved { run, score }));
                Ok(())
            })?;
            Ok(saves)
        })?;
        saves.retain(|(_, saved)| ended.iter().all(|it| it.run != saved.run));
        saves.sort_by_key(|&(played, _)| std::cmp::Reverse(played));
        Ok(saves.into_iter().map(|(_, saved)| saved).collect())
    }

    /// How far the run that was played last has come, if any is in progress.
    pub fn saved(&mut self) -> Result<Option<Score>, Error> {
        Ok(self.saves()?.into_iter().next().map(|saved| saved.score))
    }

    /// Takes up the run that was played last, if any is in progress.
    pub fn load(&mut self, rules: &Rules) -> Result<Option<(Game, RunLog)>, Error> {
        self.saves()?.first().map_or(Ok(None), |latest| self.load_run(latest.run, rules))
    }

    /// Takes up a run, unless it is over. Changed content unranks it, once it is saved again.
    pub fn load_run(&mut self, run: RunId, rules: &Rules) -> Result<Option<(Game, RunLog)>, Error> {
        _ = self.claim();
        self.blocked.clone().map_or(Ok(()), Err)?;
        let has_ended = Reserve::of(&self.folder).endings().iter().any(|it| it.run == run);
        let save = self.read(|database| Save::read(database, run))?.filter(|_| !has_ended);
        let Some(Save { mut notes, state, score, .. }) = save else { return Ok(None) };
        if score.ruleset != rules.name() {
            let name = score.ruleset.escape_debug();
            return Err(Error::Unplayable(text!("missing-ruleset", name = name.to_string())));
        }
        let game =
            Game::restore(rules, &Snapshot::from_json(state)).map_err(|why| {
                match score.packs.iter().find(|it| !rules.pack_names().contains(it)) {
                    Some(pack) => Error::Unplayable(text!(
                        "missing-pack",
                        name = pack.escape_debug().to_string(),
                        reason = why
                    )),
                    None => Error::Unplayable(why.into()),
                }
            })?;
        notes.tally.resume(rules);
        let mut run_log = RunLog { notes, recorder: Recorder::resume(&game) };
        if score.ranked && rules.is_modified() {
            run_log.forfeit_rank();
        }
        Ok(Some((game, run_log)))
    }

    /// Stores a run in one transaction. One that is over gets its score in place of its save, and
    /// this gives the score's number.
    pub fn save(&mut self, run_log: &mut RunLog, game: &Game) -> Result<Option<i64>, Error> {
        let (run, is_first) = (run_log.run(), run_log.notes.revision == 0);
        self.settle_in();
        self.in_play = Some(run);
        let (seen, reserve) = (game.observe(), Reserve::of(&self.folder));
        let score = run_log.notes.score(&seen, game);
        let report = serde_json::to_string(&report::sections(game.rules(), &seen, &run_log.notes))?;
        let mut put = |database: &Connection| put(database, run_log, game, &score, &report);
        let number = match self.change(&mut put) {
            Err(error @ Error::Unavailable(_)) if score.outcome != Ending::Playing => {
                let mut endings = reserve.endings();
                endings.retain(|it| it.run != run);
                endings.push(UnstoredEnding { run, score: score.clone() });
                // Some file systems need room even to write over old bytes.
                let freed = reserve.give_up();
                reserve.hold(&endings).or(freed).map_err(|_| error)?;
                self.change(&mut put)?
            }
            stored => stored?,
        };
        run_log.recorder.lines.clear();
        run_log.notes.revision += 1;
        // An ending is copied at once, or damaging the database would undo a death.
        if is_first || number.is_some() || self.uncopied.is_multiple_of(SAVES_TO_A_COPY) {
            self.renew_copy(Renewal::CatchUp(Depth::Shape));
        }
        Ok(number)
    }

    /// Gives a run up, and gives its score's number. None if it is not in progress.
    pub fn abandon(&mut self, run: RunId) -> Result<Option<i64>, Error> {
        let number = self.change(|database| {
            let Some(save) = Save::read(database, run)? else { return Ok(None) };
            let outcome = if save.score.depth > 0 { Ending::Won } else { Ending::Abandoned };
            let (score, report) = (&Score { outcome, ..save.score }, &save.report);
            let lines = if pieces::length(database, run)? < save.recorded { GAP } else { "" };
            let finished = FinishedRun { run, score, tally: &save.notes.tally, report, lines };
            ending::finish(database, &finished).map(Some)
        })?;
        self.catch_up();
        Ok(number)
    }
}

fn put(
    database: &Connection,
    run_log: &mut RunLog,
    game: &Game,
    score: &Score,
    report: &str,
) -> Result<Option<i64>, Error> {
    follow_on(database, run_log, game)?;
    run_log.recorder.record_checksum(game);
    let (run, notes, lines) = (run_log.run(), &run_log.notes, &run_log.recorder.lines);
    if score.outcome != Ending::Playing {
        let finished = FinishedRun { run, score, tally: &notes.tally, report, lines };
        return ending::finish(database, &finished).map(Some);
    }
    let notes = RunNotes { revision: notes.revision + 1, ..notes.clone() };
    let recorded = pieces::append(database, run, lines, false)?;
    let played = SAVES.highest(database, "played")?.saturating_add(1);
    let [run, format, revision, played, recorded] =
        [run.0, FORMAT, notes.revision, played, recorded].map(Into::into);
    let quickly = |text: &str| pack(text, Compression::fast()).map(Into::into);
    let (score, notes) = (serde_json::to_string(score)?.into(), serde_json::to_string(&notes)?);
    let (notes, state) = (quickly(&notes)?, quickly(game.snapshot().as_json())?);
    let row = [run, format, revision, played, recorded, score, notes, state, quickly(report)?];
    SAVES.put(database, row).map(|()| None)
}

/// Checks that the run's save is the one that it last wrote, and marks what is missing before it.
fn follow_on(database: &Connection, run_log: &mut RunLog, game: &Game) -> Result<(), Error> {
    let (run, revision) = (run_log.run(), run_log.notes.revision);
    let stored = SAVES.one(database, "WHERE run = ?1", [run.0])?;
    let (stored, recorded) =
        stored.map_or((0, 0), |it| (it.number("revision"), it.number("recorded")));
    if ending::has_ended(database, run)? || stored > revision {
        return Err(Error::Forked);
    }
    let length = pieces::length(database, run)?;
    if stored < revision || length < recorded {
        let header = (length == 0).then(|| Header::of(&run_log.notes.start, game));
        run_log.recorder.record_gap(header.as_ref(), game);
    }
    Ok(())
}
