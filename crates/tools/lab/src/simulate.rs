//! `simulate`: many runs by the bot, as a report or as lines of JSON.

mod side;

use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use launch::LaunchError;
use rules::{Seed, text};
use side::{Against, Side};
use simulation::{
    Baseline, Before, Entry, Plan, Recordings, Report, Series, Simulation, Summary, printable,
};

use crate::{Stop, print, remark, unusable};

const DEFAULT_RUNS: u64 = 100;

const SEEDS_AND_CLANS: &str = "\
Which runs are played:
  Counting from 0, run I has the seed SEED + I. Without --clan, the clans take turns in the order
  of New Game, those of packs included: with C clans, run I gets clan number I modulo C. A run
  depends only on its seed, its clan and the flags, never on --runs or --threads.

Exit status:
  1 if a run panicked, stalled, was refused a command or broke an invariant; the others go on.";

/// Let the bot play many runs on all cores, and report wins, deaths, grades and the use of
/// abilities; or compare two sets of content, characters or programs on the same seeds
#[derive(clap::Args)]
#[command(after_help = SEEDS_AND_CLANS)]
pub struct Simulate {
    /// How many runs in all [default: 100; with --record, 1; with --baseline, all of its runs]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    runs: Option<u64>,
    /// The first seed: a whole number below 2^64, or any text
    #[arg(long, allow_hyphen_values = true, default_value = "1")]
    seed: String,
    /// Play only this clan [default: all in turn]
    #[arg(long, value_name = "ID", conflicts_with = "scenario")]
    clan: Option<String>,
    #[command(flatten)]
    side: Side,
    /// How many runs to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print a line of JSON for each run, in order, in place of the report
    #[arg(long, help_heading = "Output")]
    json: bool,
    /// Also write the report as one page with charts
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    html: Option<PathBuf>,
    /// Play one run, and record it for `cursedrl --replay`
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    #[arg(conflicts_with_all = ["record_dir", "Against", "baseline"])]
    record: Option<PathBuf>,
    /// Record every run in this folder as SEED-CLAN.replay, which is several times slower
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    record_dir: Option<PathBuf>,
    #[command(flatten)]
    against: Against,
    /// Compare with the saved --json output of an earlier simulation or another build of the lab.
    /// Its runs are "before"; their seeds and clans are played again as "after"
    #[arg(long, value_name = "FILE", help_heading = "Comparison")]
    #[arg(conflicts_with_all = ["seed", "Against"])]
    baseline: Option<PathBuf>,
}

fn escaped(path: &Path) -> String {
    path.display().to_string().escape_debug().to_string()
}

fn cannot_write(path: &Path, error: &io::Error) -> LaunchError {
    unusable(text!("cannot-write", path = escaped(path), error = error.to_string()))
}

impl Simulate {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let clan = self.clan.as_deref().map(|clan| clan.trim().to_lowercase());
        let first = self.side.plan()?;
        let second = self.against.applied_to(&self.side).map(|side| side.plan()).transpose()?;
        let plans: Vec<&Plan> = [&first].into_iter().chain(&second).collect();
        if let Some(path) = &self.baseline {
            let file = File::open(path).map_err(|error| {
                unusable(text!("cannot-read", path = escaped(path), error = error.to_string()))
            })?;
            let (name, most) = (path.display().to_string(), self.runs.unwrap_or(u64::MAX));
            let saved = Baseline::read(&name, BufReader::new(file), clan.as_deref(), most)
                .map_err(unusable)?;
            check_each_clan(&plans, saved.entries())?;
            let runs = saved.entries().len() as u64;
            return self.play(&first, Some(Before::Saved(&saved)), saved.entries(), runs);
        }
        let runs = self.runs.unwrap_or(if self.record.is_some() { 1 } else { DEFAULT_RUNS });
        if self.record.is_some() && runs > 1 {
            return Err(unusable(text!("simulate-record-one")).into());
        }
        let clans = clan.map_or_else(|| common_clans(&plans), |clan| Ok(vec![clan]))?;
        let series = Series { first: Seed::from_text(&self.seed), runs, clans };
        check_each_clan(&plans, series.entries().take(series.clans.len()))?;
        match &second {
            Some(second) => {
                let before = Some(Before::Plan(&first));
                self.play(second, before, series.entries(), runs.saturating_mul(2))
            }
            None => self.play(&first, None, series.entries(), runs),
        }
    }

    fn play(
        &self,
        plan: &Plan,
        before: Option<Before>,
        entries: impl Iterator<Item = Entry>,
        runs: u64,
    ) -> Result<ExitCode, Stop> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or_else(cores, usize::from);
        let simulation = Simulation { plan, before, threads, recordings: self.prepare_output()? };
        let bar = progress_bar(runs);
        let findings = simulation.run(entries, |run| self.show(run, &bar));
        bar.finish_and_clear();
        let findings = findings.map_err(Stop::Io)?;
        let report = Report::new(&simulation, &findings);
        if let Some(path) = &self.html {
            fs::write(path, report.html()).map_err(|error| cannot_write(path, &error))?;
        }
        if !self.json {
            print(report.text())?;
        }
        Ok(if findings.faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// Finds a mistyped path now, and not after minutes of runs.
    fn prepare_output(&self) -> Result<Option<Recordings>, Stop> {
        if let Some(folder) = &self.record_dir {
            fs::create_dir_all(folder).map_err(|error| {
                unusable(text!("cannot-make", path = escaped(folder), error = error.to_string()))
            })?;
        }
        if let Some(path) = &self.html {
            let opened = File::options().create(true).append(true).open(path);
            opened.map_err(|error| cannot_write(path, &error))?;
        }
        let folder = self.record_dir.clone().map(Recordings::Folder);
        Ok(self.record.clone().map(Recordings::File).or(folder))
    }

    fn show(&self, run: &Summary, bar: &ProgressBar) -> io::Result<()> {
        bar.inc(1);
        if let Some(fault) = run.fault() {
            bar.suspend(|| remark(printable(&fault)));
        }
        match self.json {
            true => bar.suspend(|| writeln!(io::stdout(), "{}", run.json())),
            false => Ok(()),
        }
    }
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar(runs: u64) -> ProgressBar {
    let counts =
        text!("simulate-progress", done = "{human_pos}", all = "{human_len}", time = "{eta}");
    let style = ProgressStyle::with_template(&format!("{{wide_bar}} {counts}"));
    let bar = ProgressBar::new(runs);
    bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.tick();
    bar
}

/// A clan that only one side of a comparison has cannot be paired.
fn common_clans(plans: &[&Plan]) -> Result<Vec<String>, Stop> {
    let lists = plans.iter().map(|plan| plan.clans().map_err(unusable));
    let lists = lists.collect::<Result<Vec<_>, _>>()?;
    let is_common = |clan: &&String| lists.iter().all(|list| list.contains(clan));
    for clan in lists.iter().flatten().filter(|clan| !is_common(clan)) {
        remark(text!("simulate-clan-left-out", clan = printable(clan)));
    }
    let common: Vec<_> = lists.iter().take(1).flatten().filter(is_common).cloned().collect();
    if common.is_empty() { Err(unusable(text!("simulate-no-clan")).into()) } else { Ok(common) }
}

/// So that a mistyped flag is bad usage, and not a fault in every run.
fn check_each_clan(plans: &[&Plan], entries: impl Iterator<Item = Entry>) -> Result<(), Stop> {
    let mut checked = Vec::new();
    for entry in entries {
        if !checked.contains(&entry.clan) {
            plans.iter().try_for_each(|plan| plan.check(&entry)).map_err(unusable)?;
            checked.push(entry.clan);
        }
    }
    Ok(())
}
