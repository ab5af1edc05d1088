//! The language that the window opens in.

use launch::{Origin, read_language};
use rules::{Language, Problems};

/// Puts a language in force at launch. If only the checkout's files are faulty, the game opens
/// without them and the banner says why.
pub fn open_language(tag: &str, origin: &Origin) -> Result<(), Problems> {
    let folders = origin.folders();
    let language = read_language(tag, &folders)
        .or_else(|problems| read_language(tag, &origin.packs).map_err(|_| problems));
    language.map(Language::make_present)
}
