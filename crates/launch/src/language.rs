//! `--language`, and the files under `text/` that reword the built-in English.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use include_dir::{Dir, include_dir};
use rules::{Problem, Problems, Source};
use text::{Language, ParsedFile, SyntaxError, Text, text};

use crate::files::{files_ending, unreadable};
use crate::{LaunchError, read_file};

static ENGLISH: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/text/en");

const BUILT_IN: [&str; 2] = ["en", Language::MADE_UP];
pub(crate) const MOST_PROBLEMS: usize = 100;

/// Which language to show text in.
#[derive(Args, Clone, Debug)]
pub struct LanguageFlag {
    /// The language: en, en-XA (made up, for testing), or one that a pack has under text/
    #[arg(long = "language", value_name = "TAG", default_value = "en", global = true)]
    pub tag: String,
}

/// A `.ftl` file under a folder's `text/`.
pub(crate) struct Found {
    pub path: PathBuf,
    /// The language that its folder is named after, if it is.
    pub tag: Option<String>,
    /// The name of the built-in file that it rewords, such as `messages/combat`.
    pub name: String,
}

impl Found {
    /// Its text, and the messages in that.
    pub fn read(&self) -> Result<(String, ParsedFile), Vec<Problem>> {
        let source = read_file(&self.path).map_err(|error| vec![error.into()])?;
        let text = source.text().map_err(|problem| vec![problem])?;
        let problem = |it: SyntaxError| Problem::at(source.name(), &text, it.offset, it.reason);
        let file =
            ParsedFile::new(&text).map_err(|all| Vec::from_iter(all.into_iter().map(problem)))?;
        Ok((text, file))
    }
}

/// The text files of some folders, lowest first.
pub(crate) fn find(folders: &[PathBuf]) -> Result<Vec<Found>, LaunchError> {
    let mut found = Vec::new();
    // A folder that is missing is reported by whoever reads its content.
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        let entries = fs::read_dir(folder).map_err(|error| unreadable(folder, &error))?;
        let named = entries.flatten().filter(|it| it.file_name().eq_ignore_ascii_case("text"));
        for top in BTreeSet::from_iter(named.map(|it| it.path()).filter(|it| it.is_dir())) {
            found.extend(files_ending(&top, "ftl")?.into_iter().map(|path| describe(&top, path)));
        }
    }
    Ok(found)
}

fn describe(top: &Path, path: PathBuf) -> Found {
    let inner = name_of(path.strip_prefix(top).unwrap_or(&path));
    let (tag, name) = inner.split_once('/').unwrap_or_default();
    let tag = Language::new(tag).filter(|_| !name.is_empty()).map(|it| it.tag());
    Found { path, tag, name: name.into() }
}

pub(crate) fn name_of(path: &Path) -> String {
    path.with_extension("").to_string_lossy().replace('\\', "/").to_lowercase()
}

/// Reads a language from some folders, lowest first. The files of `pt-BR` lie over those of `pt`.
pub fn read_language(tag: &str, folders: &[PathBuf]) -> Result<Language, Problems> {
    let found = find(folders).map_err(Problem::from)?;
    let unknown = || Problem::from(LaunchError::from(unknown_language(tag, &found)));
    let mut language = Language::new(tag).ok_or_else(unknown)?;
    let own = language.tag();
    let fits = |tag: &str| own == tag || own.starts_with(&format!("{tag}-"));
    let mut files = Vec::from_iter(found.iter().filter(|it| it.tag.as_deref().is_some_and(fits)));
    if !BUILT_IN.contains(&own.as_str()) && files.iter().all(|it| it.tag.as_deref() == Some("en")) {
        return Err(unknown().into());
    }
    files.sort_by_key(|file| file.tag.as_ref().map(String::len));
    let mut problems = Vec::new();
    for file in files {
        match file.read() {
            Ok((_, parsed)) => language.add_parsed(&file.name, parsed),
            Err(more) => problems.extend(more.into_iter().take(MOST_PROBLEMS - problems.len())),
        }
    }
    if problems.is_empty() { Ok(language) } else { Err(Problems(problems)) }
}

fn unknown_language(tag: &str, found: &[Found]) -> Text {
    let offered = found.iter().filter_map(|file| file.tag.as_deref());
    let choices = Text::list(BTreeSet::from_iter(offered.chain(BUILT_IN)));
    let tag = tag.escape_debug().to_string();
    text!(
        "unknown-language",
        tag = tag,
        choices = choices,
        folder = "text/TAG/",
        flag = "--content"
    )
}

/// Every file of the built-in English, named by its path under `text/en`.
pub fn built_in_text() -> Vec<Source> {
    let (mut files, mut waiting) = (Vec::new(), vec![&ENGLISH]);
    while let Some(folder) = waiting.pop() {
        waiting.extend(folder.dirs());
        let own = folder.files().filter(|it| it.path().extension().is_some_and(|it| it == "ftl"));
        files.extend(own.map(|file| Source::new(file.path().to_string_lossy(), file.contents())));
    }
    files
}
