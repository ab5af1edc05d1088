//! Finding files, among the built-in assets and on disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use content::Problem;
use include_dir::{Dir, include_dir};
use text::{Text, text};

/// Assets are built into the program, so that it runs from anywhere.
static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets");

/// Folders nested deeper than this are passed over, which also ends a loop of links.
const DEEPEST: usize = 4;

/// The bytes of a built-in asset, such as `sprites/ronin.png`.
pub fn built_in(path: impl AsRef<Path>) -> Option<&'static [u8]> {
    BUILT_IN.get_file(path).map(include_dir::File::contents)
}

/// The path and the bytes of every built-in asset that is in a folder.
pub fn all_built_in() -> impl Iterator<Item = (&'static Path, &'static [u8])> {
    let paths = BUILT_IN.dirs().flat_map(|folder| built_in_under(folder.path()));
    paths.filter_map(|path| Some((path, built_in(path)?)))
}

/// The paths of the built-in files in a folder and below it.
pub(crate) fn built_in_under(folder: impl AsRef<Path>) -> Vec<&'static Path> {
    let (mut folders, mut found) = (Vec::from_iter(BUILT_IN.get_dir(folder)), Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        found.extend(folder.files().map(include_dir::File::path));
    }
    found
}

/// What a folder holds under this name, in any letter case.
pub(crate) fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    let is_it = |path: &PathBuf| path.file_name().is_some_and(|it| it.eq_ignore_ascii_case(name));
    entries(folder).into_iter().rfind(is_it)
}

/// The files in a folder and below it.
pub(crate) fn on_disk_under(folder: &Path) -> Vec<PathBuf> {
    let (mut folders, mut found) = (vec![(folder.to_owned(), 0)], Vec::new());
    while let Some((folder, depth)) = folders.pop() {
        for path in entries(&folder) {
            if path.is_file() {
                found.push(path);
            } else if depth < DEEPEST && path.is_dir() {
                folders.push((path, depth + 1));
            }
        }
    }
    found
}

/// In order, and without the hidden files in which editors keep their locks and backups.
fn entries(folder: &Path) -> Vec<PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let shown = all.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// Reads a file, as far as one byte past `most`.
pub(crate) fn read_past(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What came of reading a file so, unless that failed or it has more than `most` bytes.
pub(crate) fn within<B: AsRef<[u8]>>(most: usize, read: io::Result<B>) -> Result<B, Text> {
    match read {
        Ok(bytes) if bytes.as_ref().len() > most => {
            Err(text!("file-too-large", megabytes = most >> 20))
        }
        read => read.map_err(|error| text!("file-unreadable", reason = error.to_string())),
    }
}

/// Reads a file, unless it has more than `most` bytes.
pub(crate) fn read(path: &Path, most: usize) -> Result<Vec<u8>, Text> {
    within(most, read_past(path, most))
}

/// A problem with a file as a whole.
pub fn problem(path: &Path, message: impl Into<Text>) -> Problem {
    Problem::at(&path.display().to_string(), "", 0, message)
}
