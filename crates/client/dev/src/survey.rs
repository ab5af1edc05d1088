//! Which files the watched folders hold. Systems differ in what they report of a rename or of a
//! folder that moves, so changes are found by comparing two surveys.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// These end a loop of links, and the survey of a folder that was named by mistake.
const DEEPEST: usize = 16;
const MOST_ENTRIES: usize = 50_000;

/// Each file's size and time of change.
#[derive(Default)]
pub(super) struct Survey {
    files: BTreeMap<PathBuf, (u64, Option<SystemTime>)>,
    entries: usize,
}

impl Survey {
    pub fn of(folders: &[PathBuf]) -> Self {
        let mut survey = Self::default();
        folders.iter().for_each(|folder| survey.visit(folder, 0));
        survey
    }

    fn visit(&mut self, folder: &Path, depth: usize) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            self.entries += 1;
            if self.entries > MOST_ENTRIES {
                return;
            }
            let path = entry.path();
            match fs::metadata(&path).ok().filter(|_| !is_backup(&path)) {
                Some(about) if !about.is_dir() => {
                    self.files.insert(path, (about.len(), about.modified().ok()));
                }
                Some(_) if depth < DEEPEST => self.visit(&path, depth + 1),
                _ => {}
            }
        }
    }

    /// What differs from an earlier survey. A file that was seen to be `written` counts whatever
    /// its size and time, since a coarse clock can hide a change.
    pub fn changes(&self, earlier: &Self, written: &BTreeSet<PathBuf>) -> Vec<PathBuf> {
        let all: BTreeSet<_> = self.files.keys().chain(earlier.files.keys()).collect();
        let changed = |path: &&PathBuf| {
            self.files.get(*path) != earlier.files.get(*path) || written.contains(*path)
        };
        all.into_iter().filter(changed).cloned().collect()
    }
}

/// Whether it is hidden, or is a lock, draft or old copy that an editor keeps beside a file.
fn is_backup(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let endings = ["~", ".bak", ".orig", ".swp", ".tmp", "___"];
    name.starts_with(['.', '#', '~']) || endings.iter().any(|ending| name.ends_with(ending))
}
