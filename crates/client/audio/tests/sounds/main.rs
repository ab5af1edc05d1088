//! The committed sounds: that everything has one, and that each measures well.

mod levels;
mod mapping;

use std::path::PathBuf;

use cursedrl_audio::Book;

/// Tests run in their package's folder.
fn asset(name: &str) -> PathBuf {
    PathBuf::from("../../../assets").join(name)
}

fn book() -> Book {
    let text = std::fs::read_to_string(asset("sounds.ron")).expect("a readable file");
    ron::from_str(&text).expect("a valid book")
}
