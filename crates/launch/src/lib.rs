//! What the game and the lab share before a run begins: their flags, and reading the files that
//! the flags name. The rules themselves never touch the disk or the clock.

mod files;
mod flags;
mod origin;

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

pub use files::{read_file, read_pack, ron_files};
pub use flags::{GameFlags, RulesFlags, purchases};
pub use origin::Origin;
use rules::{Problem, Problems, Refusal, Seed};

/// Why a program cannot start, in words to follow "error: " on standard error.
#[derive(Debug)]
pub struct LaunchError(pub String);

impl fmt::Display for LaunchError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for LaunchError {}

impl From<Problem> for LaunchError {
    fn from(problem: Problem) -> Self {
        Problems::from(problem).into()
    }
}

impl From<Problems> for LaunchError {
    fn from(problems: Problems) -> Self {
        // Whoever prints this begins with the same word.
        let text = problems.render();
        Self(text.strip_prefix("error: ").unwrap_or(&text).into())
    }
}

impl From<Refusal> for LaunchError {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.to_string())
    }
}

impl From<storage::Error> for LaunchError {
    fn from(error: storage::Error) -> Self {
        Self(error.to_string())
    }
}

/// The folder that was named, or else the platform's.
pub fn data_folder(named: Option<&Path>) -> Result<PathBuf, LaunchError> {
    let folder = named.map(PathBuf::from).or_else(storage::default_folder);
    folder.ok_or(LaunchError("this user has no home folder: name a folder with --data-dir".into()))
}

/// A seed that nobody chose, short enough to read out.
pub fn fresh_seed() -> Seed {
    Seed(RandomState::new().hash_one(()) % 1_000_000_000)
}
