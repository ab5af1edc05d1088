//! What is wrong with the text files of some folders, in every language.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rules::{Problem, Source};
use text::{Entry, ParsedFile, Text, text};

use crate::built_in_text;
use crate::language::{Found, MOST_PROBLEMS, find, name_of};

/// Errors, and warnings of whatever rewords nothing or will be shown in English.
pub fn check_text(folders: &[PathBuf]) -> Vec<Problem> {
    let found = match find(folders) {
        Ok(found) => found,
        Err(error) => return vec![error.into()],
    };
    let parse = |source: Source| {
        Some((name_of(Path::new(source.name())), ParsedFile::new(&source.text().ok()?).ok()?))
    };
    let built_in: BTreeMap<_, _> = built_in_text().into_iter().filter_map(parse).collect();
    let (mut errors, mut warnings) = (Vec::new(), Vec::new());
    for file in &found {
        match file.read() {
            Err(more) => errors.extend(more.into_iter().take(MOST_PROBLEMS - errors.len())),
            Ok((text, parsed)) => {
                let path = file.path.display().to_string();
                let warn =
                    |(offset, doubt)| Problem::at(&path, &text, offset, doubt).into_warning();
                let doubts = doubts(file, &parsed, built_in.get(&file.name)).into_iter();
                warnings.extend(doubts.take(MOST_PROBLEMS - warnings.len()).map(warn));
            }
        }
    }
    [errors, warnings].concat()
}

fn doubts(file: &Found, parsed: &ParsedFile, english: Option<&ParsedFile>) -> Vec<(usize, Text)> {
    let english = match (&file.tag, english) {
        (None, _) => return vec![(0, text!("no-language-folder", example = "text/fr/"))],
        (_, None) => return vec![(0, text!("unknown-text-file", command = "export-content"))],
        (_, Some(english)) => BTreeMap::from_iter(english.entries().map(|it| (it.id, it))),
    };
    let entries = Vec::from_iter(parsed.entries());
    let ids = BTreeSet::from_iter(entries.iter().map(|entry| entry.id));
    let referred = BTreeSet::from_iter(entries.iter().flat_map(|entry| &entry.references));
    // Each number of an event is a variable of its message.
    let takes_any = file.name.starts_with("messages/");
    let doubt = |entry: &Entry| {
        let is_unknown = |id: &&&str| !ids.contains(*id) && !english.contains_key(*id);
        if let Some(&id) = entry.references.iter().find(is_unknown) {
            return Some(text!("unknown-reference", id = id));
        } else if referred.contains(&entry.id) {
            return None;
        } else if !english.contains_key(entry.id) {
            return Some(text!("unknown-key", id = entry.id));
        }
        let unknown =
            entry.variables.iter().find(|it| !takes_any && !is_given(&english, entry.id, it));
        unknown.map(|&name| text!("unknown-variable", name = name))
    };
    entries.iter().filter_map(|entry| Some((entry.offset, doubt(entry)?))).collect()
}

/// Whether an English message, or one that it refers to, has a variable.
fn is_given(english: &BTreeMap<&str, Entry>, id: &str, variable: &str) -> bool {
    english.get(id).is_some_and(|entry| {
        entry.variables.contains(&variable)
            || entry.offers(variable)
            || entry.references.iter().any(|other| is_given(english, other, variable))
    })
}
