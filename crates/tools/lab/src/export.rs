//! `export-content`: the built-in content as a pack to edit.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use launch::read_file;
use rules::{Ruleset, Source, text};

use crate::{Stop, print, shown, unusable};

/// Write the built-in content, presentation files and text into a folder, to edit and then play with --content
#[derive(clap::Args)]
pub struct ExportContent {
    /// The folder, which is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The ruleset
    #[arg(long, value_name = "NAME", default_value = "classic")]
    ruleset: String,
    /// Overwrite files that have been changed
    #[arg(long)]
    force: bool,
}

impl ExportContent {
    pub fn run(self) -> Result<ExitCode, Stop> {
        let rules = Ruleset::named(&self.ruleset)?.load(Vec::new())?;
        let mut files = Vec::new();
        for source in rules.sources().iter().flatten() {
            files.push((self.path_for(source), source.replacement()?));
        }
        for name in launch::PRESENTATION {
            let source = Source::new(name, presentation::built_in(name).unwrap_or_default());
            files.push((self.folder.join(name), source.replacement()?));
        }
        for source in launch::built_in_text() {
            files.push((self.folder.join("text/en").join(source.name()), source.text()?));
        }
        let changed = files.iter().filter(|(path, text)| !self.force && differs(path, text));
        let changed: Vec<String> = changed.map(|(path, _)| shown(path)).collect();
        if !changed.is_empty() {
            let files = changed.join("\n  ");
            return Err(unusable(text!("export-changed", files = files)).into());
        }
        files.iter().try_for_each(|(path, text)| write(path, text))?;
        let folder = shown(&self.folder);
        print(text!("export-written", count = files.len(), folder = folder))?;
        Ok(ExitCode::SUCCESS)
    }

    /// The same file name, in a folder of the same name.
    fn path_for(&self, source: &Source) -> PathBuf {
        let steps: Vec<_> = Path::new(source.name()).iter().collect();
        self.folder.join(steps[steps.len().saturating_sub(2)..].iter().collect::<PathBuf>())
    }
}

fn differs(path: &Path, text: &str) -> bool {
    let same = || read_file(path).is_ok_and(|old| old.text().is_ok_and(|old| old == text));
    path.exists() && !(path.is_file() && same())
}

/// Writes a file, and the folders that it lies in.
pub(crate) fn write(path: &Path, text: &str) -> Result<(), Stop> {
    let refuse =
        |error: io::Error| text!("cannot-write", path = shown(path), error = error.to_string());
    try_writing(path, text).map_err(|error| unusable(refuse(error)).into())
}

fn try_writing(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::new(
            ErrorKind::AlreadyExists,
            text!("export-not-a-file").to_string(),
        ));
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}
