//! `scores`: the score table, and what each run left.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use launch::LaunchError;
use rules::{Rules, Ruleset, text};
use storage::Store;

use crate::{Stop, print, remark, unusable};

/// Print the score table, best first
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("form").args(["json", "csv", "report", "export"]))]
pub struct Scores {
    /// The data folder [default: the game's]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// One line of JSON for each run
    #[arg(long)]
    json: bool,
    /// CSV, with a header
    #[arg(long)]
    csv: bool,
    /// Print the report of the run with this number instead
    #[arg(long, value_name = "NUMBER")]
    report: Option<i64>,
    /// Write the report and recording of the run with this number to files, and print their folder
    #[arg(long, value_name = "NUMBER")]
    export: Option<i64>,
}

/// The data folder that was named, or else the game's.
pub fn folder(named: Option<&Path>) -> Result<PathBuf, LaunchError> {
    let folder = launch::data_folder(named)?;
    if folder.exists() && !folder.is_dir() {
        return Err(unusable(text!("not-a-folder", path = format!("{folder:?}"))));
    }
    Ok(folder)
}

/// What words the table and the reports. JSON and CSV keep the words that were stored.
fn built_in_rules() -> Vec<Rules> {
    Ruleset::all().into_iter().filter_map(|it| it.load(Vec::new()).ok()).collect()
}

impl Scores {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let mut store = Store::visit(&folder(self.data_dir.as_deref())?);
        let text = self.text(&mut store);
        store.take_notices().iter().for_each(remark);
        match text?.strip_suffix('\n') {
            Some(lines) => print(lines).map(|()| ExitCode::SUCCESS),
            None => Ok(ExitCode::SUCCESS),
        }
    }

    fn text(&self, store: &mut Store) -> Result<String, Stop> {
        if let Some(number) = self.report {
            let missing = || unusable(text!("scores-no-such-run", number = number));
            let mut report = store.report(number)?.ok_or_else(missing)?;
            report.score.reword(&built_in_rules());
            return Ok(report.to_string());
        } else if let Some(number) = self.export {
            return Ok(format!("{}\n", store.export(number)?.display()));
        }
        let mut scores = store.scores()?;
        Ok(match (self.json, self.csv) {
            (true, _) => scores.iter().map(|score| format!("{}\n", score.json())).collect(),
            (_, true) => storage::scores_as_csv(&scores),
            _ => {
                let rules = built_in_rules();
                scores.iter_mut().for_each(|score| score.reword(&rules));
                storage::scores_as_table(&scores)
            }
        })
    }
}
