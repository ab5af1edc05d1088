//! The committed sounds: that everything has one, and that each measures well.

mod levels;
mod mapping;

use std::path::PathBuf;

use presentation::{ConfigFile, Sounds};

/// Tests run in their package's folder.
fn asset(name: &str) -> PathBuf {
    PathBuf::from("../../../assets").join(name)
}

fn book() -> Sounds {
    Sounds::bundled().expect("a valid book")
}
