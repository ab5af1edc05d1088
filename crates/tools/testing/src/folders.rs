//! The scenario files that lie beside each crate.

use std::path::{Path, PathBuf};

/// What a folder holds; nothing if it is no folder.
pub fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.expect("an entry").path())
}

/// Every `crates/*/*/tests/NAME`, for a test of a crate in `crates/*/`.
pub fn scenario_folders(name: &str) -> Vec<PathBuf> {
    let crates = entries("../..").flat_map(entries);
    let mut found: Vec<_> = crates.map(|it| it.join("tests").join(name)).collect();
    found.retain(|folder| folder.is_dir());
    found.sort();
    assert!(!found.is_empty(), "no crate has a folder tests/{name}");
    found
}
