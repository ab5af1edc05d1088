//! `saves`: the runs in progress.

use std::path::PathBuf;
use std::process::ExitCode;

use launch::LaunchError;
use rules::text;
use storage::{Saved, Store};

use crate::{Stop, print, remark, unusable};

/// List the runs in progress, the one that was played last first
#[derive(clap::Args)]
pub struct Saves {
    /// The data folder [default: the game's]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// One line of JSON for each run
    #[arg(long)]
    json: bool,
    /// Give up the run whose id begins so, which puts it in the score table
    #[arg(long, value_name = "RUN", conflicts_with = "json")]
    abandon: Option<String>,
}

/// The run whose id begins so, or else the one that was played last.
pub fn find(store: &mut Store, id: Option<&str>) -> Result<Saved, LaunchError> {
    let mut saves = store.saves()?.into_iter();
    let Some(id) = id.map(|id| id.trim().to_lowercase()) else {
        return saves.next().ok_or_else(|| unusable(text!("saves-none")));
    };
    let mut found = saves.filter(|it| !id.is_empty() && it.run.to_string().starts_with(&id));
    let id = id.escape_debug().to_string();
    Err(unusable(match (found.next(), found.next()) {
        (Some(only), None) => return Ok(only),
        (None, _) => text!("saves-no-match", id = id),
        _ => text!("saves-many-matches", id = id),
    }))
}

impl Saves {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let mut store = Store::borrow(&crate::scores::folder(self.data_dir.as_deref())?);
        let done = self.carry_out(&mut store);
        store.take_notices().iter().for_each(remark);
        done.map(|()| ExitCode::SUCCESS)
    }

    fn carry_out(&self, store: &mut Store) -> Result<(), Stop> {
        if let Some(id) = &self.abandon {
            let run = find(store, Some(id))?.run;
            let number = store.abandon(run)?.ok_or(storage::Error::Forked)?;
            return print(text!("saves-abandoned", number = number));
        }
        let saves = store.saves()?;
        if !self.json {
            return print(storage::saves_as_table(&saves).trim_end());
        }
        saves.iter().try_for_each(|Saved { run, score }| {
            let mut line = score.json();
            line["run"] = run.to_string().into();
            print(line)
        })
    }
}
