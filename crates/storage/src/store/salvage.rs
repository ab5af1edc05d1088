//! Filling a new database with every sound row of the old one and its copy, and saying what is lost.

use std::collections::BTreeSet;

use rules::{Text, text};
use rusqlite::Connection;

use super::database;
use super::rows::{ARCHIVE, DATA, LOOSE_LINES, REELS, REPORTS, RUNS, SAVES, SETTINGS, Table};
use super::source::Source;
use super::{format_1, pieces};
use crate::table::printable;
use crate::{Error, RunId, Score};

/// What two files have given.
struct Gathered {
    /// The tables of which neither file is known to have had everything.
    at_risk: Vec<&'static Table>,
    /// The saves that only the copy had.
    from_copy: BTreeSet<i64>,
}

/// Fills `target`, and lists what is lost. The run that is `in_play` loses no progress.
pub(super) fn fill(
    target: &Connection,
    main: &Source,
    copy: &Source,
    in_play: Option<RunId>,
) -> Result<Vec<Text>, Error> {
    let Gathered { at_risk, from_copy } = gather(target, main, copy)?;
    let risks = |tables: &[&Table]| tables.iter().any(|it| at_risk.contains(it));
    let mut lost = Vec::new();
    target.execute_batch(
        "DELETE FROM saves WHERE run IN (SELECT run FROM runs);
        DELETE FROM reports WHERE number NOT IN (SELECT number FROM runs)",
    )?;

    let pieces_at_risk = risks(&[&REELS, &LOOSE_LINES]);
    SAVES.each(target, "ORDER BY played DESC", [], |row| {
        let (run, recorded) = (RunId(row.number("run")), row.number("recorded"));
        let (kept, farthest) = pieces::keep_chain(target, run, recorded)?;
        let score: Score = serde_json::from_str(row.text("score"))?;
        let name =
            text!("full-name", name = printable(&score.name), clan = printable(&score.clan_name));
        let went_on = farthest > recorded || pieces_at_risk;
        let fell_back = from_copy.contains(&run.0) && risks(&[&SAVES]) && went_on;
        if fell_back && Some(run) != in_play {
            lost.push(text!("lost-turns", name = name, turn = score.turns));
        } else if fell_back || (kept < recorded && pieces_at_risk) {
            lost.push(text!("lost-recording-part", name = name));
        }
        Ok(())
    })?;
    let (mut cut, mut unreported) = (Vec::new(), Vec::new());
    RUNS.each(target, "", [], |row| {
        let (number, recorded) = (row.number("number"), row.number("recorded"));
        let (kept, _) = pieces::keep_chain(target, RunId(row.number("run")), recorded)?;
        cut.extend((kept < recorded && pieces_at_risk).then_some(number));
        let has_report = REPORTS.one(target, "WHERE number = ?1", [number])?.is_some();
        unreported.extend((!has_report && risks(&[&REPORTS])).then_some(number));
        Ok(())
    })?;
    lost.extend(
        cut.first().map(|&first| text!("lost-recordings", count = cut.len(), first = first)),
    );
    lost.extend(
        unreported
            .first()
            .map(|&first| text!("lost-reports", count = unreported.len(), first = first)),
    );

    let ownerless = drop_ownerless_pieces(target)?;
    lost.extend(match ownerless {
        0 if pieces_at_risk && risks(&[&SAVES, &RUNS]) => Some(match copy.database {
            Some(_) => text!("lost-newer-runs"),
            None => text!("lost-unread-runs"),
        }),
        0 => None,
        count => Some(text!("lost-runs", count = count)),
    });
    lost.extend(risks(&[&SETTINGS]).then(|| text!("lost-settings")));
    lost.extend(risks(&[&ARCHIVE]).then(|| text!("lost-archive")));
    Ok(lost)
}

fn gather(target: &Connection, main: &Source, copy: &Source) -> Result<Gathered, Error> {
    let mut gathered = Gathered { at_risk: Vec::new(), from_copy: BTreeSet::new() };
    let mut hurt = Vec::new();
    for table in DATA {
        let rescue = |it| table.rescue(it, |row| row.put_if_absent(target).map(drop));
        let sound = main.database.as_ref().map(rescue).transpose()?.unwrap_or(false);
        hurt.extend((!sound || main.hurt.contains(&table)).then_some(table));
    }
    let Some(from) = copy.database.as_ref().filter(|_| !hurt.is_empty()) else {
        return Ok(Gathered { at_risk: hurt, ..gathered });
    };
    if is_of_other_data(from, target)? {
        return Ok(Gathered { at_risk: hurt, ..gathered });
    }
    let is_current =
        main.writes.is_some() && database::stamp(from).ok().map(|it| it.1) == main.writes;
    for table in DATA {
        let sound = table.rescue(from, |row| {
            if row.put_if_absent(target)? && *table == SAVES {
                gathered.from_copy.insert(row.number("run"));
            }
            Ok(())
        })?;
        let covered = is_current && sound && !copy.hurt.contains(&table);
        gathered.at_risk.extend((hurt.contains(&table) && !covered).then_some(table));
    }
    Ok(gathered)
}

/// Whether the two give one number to different runs, so that the copy is of other data.
fn is_of_other_data(copy: &Connection, main: &Connection) -> Result<bool, Error> {
    let mut differs = false;
    format_1::survives(RUNS.each(copy, "", [], |row| {
        let own = RUNS.one(main, "WHERE number = ?1", [row.number("number")])?;
        differs |= own.is_some_and(|own| own.number("run") != row.number("run"));
        Ok(())
    }))?;
    Ok(differs)
}

/// Drops the recordings of runs that have neither a save nor a score, and counts those runs.
fn drop_ownerless_pieces(database: &Connection) -> Result<i64, Error> {
    const OWNERLESS: &str = "WHERE run NOT IN (SELECT run FROM saves UNION SELECT run FROM runs)";
    let runs = "SELECT run FROM reels UNION SELECT run FROM loose_lines";
    let count = format!("SELECT count(*) FROM ({runs}) {OWNERLESS}");
    let count = database.query_row(&count, [], |row| row.get(0))?;
    let delete = format!("DELETE FROM reels {OWNERLESS}; DELETE FROM loose_lines {OWNERLESS}");
    database.execute_batch(&delete)?;
    Ok(count)
}

/// What is lost, as a sentence.
pub(super) fn sentence(lost: &[Text]) -> Text {
    match lost {
        [] => text!("lost-nothing"),
        _ => text!("lost", list = Text::join(lost, text!("lost-separator"))),
    }
}
