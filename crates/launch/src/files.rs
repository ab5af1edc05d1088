//! Reading RON files and folders.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rules::{Ruleset, Source};

use crate::LaunchError;

/// Folders nested deeper than this are refused, which also ends a loop of links.
const DEEPEST: usize = 16;
/// Links can make a small folder look endless without any loop.
const MOST_FILES: usize = 50_000;
/// At the top of a pack, these say how things look and sound.
const PRESENTATION: [&str; 5] =
    ["effects.ron", "moods.ron", "sounds.ron", "hints.ron", "builds.ron"];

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

/// The content of a pack: its `.ron` files, but for the presentation files.
pub fn read_pack(folder: &Path, ruleset: &Ruleset) -> Result<Vec<Source>, LaunchError> {
    let mut sources = Vec::new();
    for path in ron_files(folder)? {
        let name = path.strip_prefix(folder).unwrap_or(&path).as_os_str();
        let source = read_file(&path)?;
        if !PRESENTATION.iter().any(|it| name.eq_ignore_ascii_case(it)) || ruleset.reads(&source) {
            sources.push(source);
        }
    }
    Ok(sources)
}

/// The `.ron` files in a folder and below it, in the order of their paths. Hidden files, and the
/// locks and backups of editors, are passed over.
pub fn ron_files(folder: &Path) -> Result<Vec<PathBuf>, LaunchError> {
    let (mut found, mut waiting, mut seen) = (Vec::new(), vec![(folder.to_owned(), 0)], 0);
    let refuse = |path: &Path, why: String| Err(unreadable(path, &io::Error::other(why)));
    while let Some((inner, depth)) = waiting.pop() {
        if depth > DEEPEST {
            return refuse(
                &inner,
                format!("folders are nested more than {DEEPEST} deep, or a link leads back up"),
            );
        }
        for entry in fs::read_dir(&inner).map_err(|error| unreadable(&inner, &error))? {
            let path = entry.map_err(|error| unreadable(&inner, &error))?.path();
            seen += 1;
            if seen > MOST_FILES {
                return refuse(folder, format!("it holds more than {MOST_FILES} files"));
            } else if is_litter(&path) {
                continue;
            } else if path.is_dir() {
                waiting.push((path, depth + 1));
            } else if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron")) {
                // Opening a pipe would wait for ever.
                if path.exists() && !path.is_file() {
                    return refuse(&path, "it is a pipe or a device, not a file".into());
                }
                found.push(path);
            }
        }
    }
    found.sort();
    Ok(found)
}

/// Whether an editor or the system made it. Most backups, such as `x.ron~`, have another extension.
fn is_litter(path: &Path) -> bool {
    const ENDINGS: [&str; 6] = ["~", ".bak", ".backup", ".old", ".orig", ".tmp"];
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    stem.starts_with(['.', '#', '~']) || ENDINGS.iter().any(|ending| stem.ends_with(ending))
}
