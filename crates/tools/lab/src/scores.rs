//! `scores`: the score table, and what each run left.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use launch::LaunchError;
use rules::text;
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
            return Ok(store
                .report(number)?
                .ok_or_else(|| unusable(text!("scores-no-such-run", number = number)))?
                .to_string());
        } else if let Some(number) = self.export {
            return Ok(format!("{}\n", store.export(number)?.display()));
        }
        let scores = store.scores()?;
        Ok(match (self.json, self.csv) {
            (true, _) => {
                scores.iter().map(|score| format!("{}\n", serde_json::json!(score))).collect()
            }
            (_, true) => storage::scores_as_csv(&scores),
            _ => storage::scores_as_table(&scores),
        })
    }
}
