//! Playing all the runs, and adding them up.

use std::io;
use std::path::PathBuf;

use rules::Text;

use crate::baseline::Brief;
use crate::comparison::Comparison;
use crate::totals::Totals;
use crate::{Baseline, Entry, Plan, Summary, pool};

/// How many faults the report lists.
const FAULTS_LISTED: usize = 20;

/// What a plan is compared with, run by run.
#[derive(Clone, Copy)]
pub enum Before<'a> {
    /// Another plan, which is played too.
    Plan(&'a Plan),
    /// Saved runs, which must be those of the entries.
    Saved(&'a Baseline),
}

/// Where recordings go.
pub enum Recordings {
    /// To this file, for a simulation of one run.
    File(PathBuf),
    /// To `SEED-CLAN.replay` in this folder, with `-before` or `-after` if two plans are played.
    Folder(PathBuf),
}

impl Recordings {
    fn path(&self, entry: &Entry, side: Option<&str>) -> PathBuf {
        match self {
            Self::File(path) => path.clone(),
            Self::Folder(folder) => {
                let clan = entry.clan.replace(|letter: char| !letter.is_alphanumeric(), "_");
                let side = side.map_or(String::new(), |side| format!("-{side}"));
                folder.join(format!("{}-{clan}{side}.replay", entry.seed))
            }
        }
    }
}

/// Many runs of one plan, perhaps compared with others on the same seeds.
pub struct Simulation<'a> {
    /// How the runs are played. In a comparison, this is "after".
    pub plan: &'a Plan,
    /// What they are compared with.
    pub before: Option<Before<'a>>,
    /// How many runs are played at once. It changes no result.
    pub threads: usize,
    /// Where the runs are recorded.
    pub recordings: Option<Recordings>,
}

/// All that a simulation found. Its size does not grow with the number of runs.
#[derive(Default)]
pub struct Findings {
    pub(crate) totals: Totals,
    pub(crate) comparison: Comparison,
    /// The first faults, each with the command that records its run.
    pub(crate) listed_faults: Vec<(Text, String)>,
    /// How many runs panicked, stalled, were refused or broke an invariant.
    pub faults: u64,
}

impl Simulation<'_> {
    /// Plays the entries, and shows each run to `watch` in their order. It stops at an error from
    /// `watch`, or if a recording cannot be written.
    pub fn run(
        &self,
        entries: impl Iterator<Item = Entry>,
        mut watch: impl FnMut(&Summary) -> io::Result<()>,
    ) -> io::Result<Findings> {
        let (rival, saved) = match self.before {
            Some(Before::Plan(plan)) => (Some(plan), &[][..]),
            Some(Before::Saved(baseline)) => (None, &baseline.runs[..]),
            None => (None, &[][..]),
        };
        let sides = match rival {
            Some(rival) => vec![(rival, Some("before")), (self.plan, Some("after"))],
            None => vec![(self.plan, None)],
        };
        let jobs = entries.flat_map(|entry| sides.iter().map(move |&side| (entry.clone(), side)));
        let (mut findings, mut saved, mut before) = (Findings::default(), saved.iter(), None);
        let work = |(entry, (plan, side))| (plan, self.play(plan, &entry, side));
        pool::in_order(self.threads, jobs, work, |(plan, run)| {
            let run = run?;
            findings.note_fault(plan, &run);
            if run.side == Some("before") {
                before = Some(Brief::of(&run));
            } else {
                findings.totals.add(&run);
                if let Some(before) = before.take().or_else(|| saved.next().cloned()) {
                    findings.comparison.add(before, Brief::of(&run));
                }
            }
            watch(&run)
        })?;
        Ok(findings)
    }

    fn play(&self, plan: &Plan, entry: &Entry, side: Option<&'static str>) -> io::Result<Summary> {
        let run = match &self.recordings {
            Some(recordings) => plan.record(entry, &recordings.path(entry, side))?,
            None => plan.play(entry),
        };
        Ok(Summary { side, ..run })
    }
}

impl Findings {
    fn note_fault(&mut self, plan: &Plan, run: &Summary) {
        let Some(fault) = run.fault() else { return };
        self.faults += 1;
        if self.listed_faults.len() < FAULTS_LISTED {
            self.listed_faults.push((fault, plan.command_to_record(&run.entry())));
        }
    }
}
