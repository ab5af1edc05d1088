//! A profile as one file, to keep or to carry to another machine.

use std::fs;
use std::path::Path;

use rules::career::Career;
use rules::{Source, Text, text};
use serde::{Deserialize, Serialize};

const FORMAT: &str = "cursedrl-profile";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File<T> {
    format: String,
    version: u32,
    profile: T,
}

/// The text of the file.
pub fn write(career: &Career) -> String {
    let file = File { format: FORMAT.into(), version: VERSION, profile: career };
    // Plain data with text for keys always has a JSON form.
    serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
}

/// The profile in a file, or why it holds none.
pub fn read(source: &Source) -> Result<Career, Text> {
    let file = source.name().escape_debug().to_string();
    let unreadable = |why: String| text!("not-a-profile", file = &file, reason = why);
    let text = source.text().map_err(|it| Text::from(it.to_string()))?;
    let head: File<serde::de::IgnoredAny> =
        serde_json::from_str(&text).map_err(|it| unreadable(it.to_string()))?;
    if head.format != FORMAT {
        return Err(unreadable(text!("profile-other-format").into()));
    } else if head.version > VERSION {
        return Err(text!("profile-newer", file = &file));
    }
    let whole = serde_json::from_str::<File<Career>>(&text);
    whole.map(|it| it.profile).map_err(|it| unreadable(it.to_string()))
}

/// Writes a profile to a file. It takes the place of nothing but another profile.
pub fn export(career: &Career, path: &Path) -> Result<(), Text> {
    let file = path.display().to_string().escape_debug().to_string();
    let size = path.metadata().map_or(0, |it| it.len());
    let is_profile = || fs::read(path).is_ok_and(|bytes| read(&Source::new("", bytes)).is_ok());
    if size > 0 && !(size <= Source::LIMIT as u64 && is_profile()) {
        return Err(text!("profile-would-overwrite", file = file));
    }
    // A write that fails halfway must leave the earlier file whole.
    let mut part = path.as_os_str().to_owned();
    part.push(".part");
    let written = fs::write(&part, write(career)).and_then(|()| fs::rename(&part, path));
    written.map_err(|error| {
        _ = fs::remove_file(&part);
        text!("profile-unwritable", file = file, error = error.to_string())
    })
}
