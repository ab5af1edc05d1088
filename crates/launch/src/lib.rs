//! What the game and the lab share before a run begins: their flags, and reading the files that
//! the flags name. The rules themselves never touch the disk or the clock.

mod files;
mod flags;
mod language;
mod mod_list;
mod mods;
mod origin;
mod pack;
mod school_flags;
mod text_check;
mod zipped;

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

pub use files::{PRESENTATION, read_file, read_pack, ron_files};
pub use flags::{GameFlags, RulesFlags, pack_folder, purchases};
pub use language::{LanguageFlag, built_in_text, read_language};
pub use mod_list::{Listed, ModList};
pub use mods::{Mod, PackPlaces, install, installed_mods, mods_folder};
pub use origin::Origin;
pub use pack::{MANIFEST_FILE, SCENARIO_FOLDER, check_files, open_pack};
use rules::{Problem, Problems, Refusal, Seed};
pub use school_flags::SchoolFlags;
use text::{Text, TextFile, text};
pub use text_check::check_text;
pub use zipped::{as_given, remove_unpacked};

static TEXT: TextFile = TextFile::new("launch", include_str!("../../../assets/text/en/launch.ftl"));

/// Why a program cannot start, in words to follow "error: " on standard error.
#[derive(Debug)]
pub struct LaunchError(pub String);

impl fmt::Display for LaunchError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for LaunchError {}

impl From<Text> for LaunchError {
    fn from(text: Text) -> Self {
        Self(text.into())
    }
}

impl From<LaunchError> for Problem {
    fn from(LaunchError(why): LaunchError) -> Self {
        Self::at("", "", 0, why)
    }
}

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
    folder.ok_or_else(|| text!("no-home-folder", flag = "--data-dir").into())
}

/// A seed that nobody chose, short enough to read out.
pub fn fresh_seed() -> Seed {
    Seed(RandomState::new().hash_one(()) % 1_000_000_000)
}

/// Ends the program as its flags ask, with a usage error or its help.
pub fn exit<T>(error: clap::Error) -> T {
    remove_unpacked();
    error.exit()
}
