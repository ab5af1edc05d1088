//! Reading RON files and folders.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rules::Source;

use crate::LaunchError;

/// Folders nested deeper than this are refused, which also ends a loop of links.
const DEEPEST: usize = 16;

fn unreadable(path: &Path, error: &io::Error) -> LaunchError {
    LaunchError(format!("cannot read {}: {error}", path.display().to_string().escape_debug()))
}

/// Reads a file, but no more of it than is needed to tell that it is over the limit.
pub fn read_file(path: &Path) -> Result<Source, LaunchError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Source::LIMIT as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, &error))?;
    Ok(Source::new(path.display().to_string(), bytes))
}

/// The `.ron` files in a folder and below it, in the order of their paths. Hidden files, which is
/// where editors keep their locks and backups, are passed over.
pub fn ron_files(folder: &Path) -> Result<Vec<PathBuf>, LaunchError> {
    let mut found = Vec::new();
    collect(folder, 0, &mut found)?;
    found.sort();
    Ok(found)
}

fn collect(folder: &Path, depth: usize, found: &mut Vec<PathBuf>) -> Result<(), LaunchError> {
    if depth > DEEPEST {
        return Err(unreadable(folder, &io::Error::other("folders are nested too deeply")));
    }
    for entry in fs::read_dir(folder).map_err(|error| unreadable(folder, &error))? {
        let entry = entry.map_err(|error| unreadable(folder, &error))?;
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        } else if path.is_dir() {
            collect(&path, depth + 1, found)?;
        } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
            found.push(path);
        }
    }
    Ok(())
}
