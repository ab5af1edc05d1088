//! Reading files and folders.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rules::{Ruleset, Source};
use text::{Text, text};

use crate::{LaunchError, MANIFEST_FILE, SCENARIO_FOLDER, as_given};

/// Folders nested deeper than this are refused, which also ends a loop of links.
pub(crate) const DEEPEST: usize = 16;
/// Links can make a small folder look endless without any loop.
const MOST_FILES: usize = 50_000;
/// At the top of a pack, these say how things look and sound.
pub const PRESENTATION: [&str; 5] =
    ["effects.ron", "moods.ron", "sounds.ron", "hints.ron", "builds.ron"];

pub(crate) fn refusal(path: &Path, reason: Text) -> LaunchError {
    let path = as_given(path).display().to_string().escape_debug().to_string();
    text!("unreadable", path = path, reason = reason).into()
}

pub(crate) fn unreadable(path: &Path, error: &io::Error) -> LaunchError {
    refusal(path, error.to_string().into())
}

/// Reads a file, but no more of it than is needed to tell that it is over the limit.
pub fn read_file(path: &Path) -> Result<Source, LaunchError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Source::LIMIT as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(path, &error))?;
    Ok(Source::new(as_given(path).display().to_string(), bytes))
}

/// The content of a pack: its `.ron` files, but for the presentation files and its tests.
pub fn read_pack(folder: &Path, ruleset: &Ruleset) -> Result<Vec<Source>, LaunchError> {
    let mut sources = Vec::new();
    let tests = folder.join(MANIFEST_FILE).is_file().then(|| folder.join(SCENARIO_FOLDER));
    for path in ron_files(folder)?
        .into_iter()
        .filter(|path| !tests.as_ref().is_some_and(|it| path.starts_with(it)))
    {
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
    files_ending(folder, "ron")
}

/// The same for any extension.
pub(crate) fn files_ending(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, LaunchError> {
    files_where(folder, |path| {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension))
    })
}

/// The same for any names.
pub(crate) fn files_where(
    folder: &Path,
    wanted: impl Fn(&Path) -> bool,
) -> Result<Vec<PathBuf>, LaunchError> {
    let (mut found, mut waiting, mut seen) = (Vec::new(), vec![(folder.to_owned(), 0)], 0);
    let refuse = |path: &Path, why| Err(refusal(path, why));
    while let Some((inner, depth)) = waiting.pop() {
        if depth > DEEPEST {
            return refuse(&inner, text!("folders-too-deep", limit = DEEPEST));
        }
        for entry in fs::read_dir(&inner).map_err(|error| unreadable(&inner, &error))? {
            let path = entry.map_err(|error| unreadable(&inner, &error))?.path();
            seen += 1;
            if seen > MOST_FILES {
                return refuse(folder, text!("too-many-files", limit = MOST_FILES));
            } else if is_litter(&path) {
                continue;
            } else if path.is_dir() {
                waiting.push((path, depth + 1));
            } else if wanted(&path) {
                // Opening a pipe would wait for ever.
                if path.exists() && !path.is_file() {
                    return refuse(&path, text!("not-a-file"));
                }
                found.push(path);
            }
        }
    }
    found.sort();
    Ok(found)
}

/// Whether an editor or the system made it. Most backups, such as `x.ron~`, have another extension.
pub(crate) fn is_litter(path: &Path) -> bool {
    const ENDINGS: [&str; 6] = ["~", ".bak", ".backup", ".old", ".orig", ".tmp"];
    let stem = path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    stem.starts_with(['.', '#', '~']) || ENDINGS.iter().any(|ending| stem.ends_with(ending))
}
