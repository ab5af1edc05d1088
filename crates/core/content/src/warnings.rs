//! What loads, and is probably a mistake.

use std::collections::BTreeSet;

use text::{Text, text};

use crate::tree::Place;
use crate::{Content, Problem};

/// Finding a line costs a pass over its file.
const MOST_WARNINGS: usize = 100;

/// A probable mistake that shows only beside the rest of the content.
pub struct Warning {
    place: Place,
    message: Text,
}

impl Content {
    /// A warning about an entry, or with an empty id about a section of settings. It marks a word
    /// if the last file to speak of the entry has it.
    pub fn warning(&self, section: &'static str, id: &str, word: &str, message: Text) -> Warning {
        /// About as long as the longest entry.
        const REACH: usize = 8_000;
        let name = self.places.get(&(section, id.into())).copied().unwrap_or_default();
        let text = self.files.get(name.file).map_or("", |it| &it.text);
        let entry =
            text.get(name.end..text.floor_char_boundary(name.end + REACH)).unwrap_or_default();
        let start = entry.find(word).filter(|_| !word.is_empty()).map(|at| name.end + at);
        let place = start.map_or(name, |start| Place { start, end: start + word.len(), ..name });
        Warning { place, message }
    }

    /// Whether any file makes this word up as a [`Label`](crate::Label).
    pub fn has_label(&self, word: &str) -> bool {
        self.labels.contains(word)
    }

    /// Whether a word is such a label, or the id of an entry of any section.
    pub fn has_word(&self, word: &str) -> bool {
        self.has_label(word) || self.vocabulary.live.values().any(|ids| ids.contains(word))
    }

    /// Whether no pack speaks of an entry.
    pub fn is_untouched(&self, section: &'static str, id: &str) -> bool {
        let place = self.places.get(&(section, id.into()));
        place.is_none_or(|&it| self.vocabulary.names.is_built_in(it))
    }

    /// Those that were found in loading, and `more`, in the order of their files. What lies in the
    /// built-in files is left out, unless those are all that there is.
    pub fn warnings(&self, more: Vec<Warning>) -> Vec<Problem> {
        let names = &self.vocabulary.names;
        let kept_apart = names.renamed.iter().filter_map(|it| {
            let place = *names
                .taken
                .get(&(it.section, it.written.clone()))
                .filter(|it| names.doubtful.contains(it))?;
            Some((place, text!("kept-apart", id = &it.written, other = &it.id)))
        });
        let more = more.into_iter().map(|it| (it.place, it.message));
        let mut all = Vec::from_iter(self.doubts.iter().cloned().chain(kept_apart).chain(more));
        let has_packs = self
            .files
            .iter()
            .enumerate()
            .any(|(file, _)| !names.is_built_in(Place { file, ..Place::default() }));
        all.retain(|(place, _)| !has_packs || !names.is_built_in(*place));
        all.sort_by_key(|(place, _)| *place);
        let mut told = BTreeSet::new();
        let all =
            all.into_iter().filter(|(place, message)| told.insert((*place, message.to_string())));
        let problem = |(place, message): (Place, Text)| {
            Some(self.files.get(place.file)?.problem(place, message).into_warning())
        };
        all.take(MOST_WARNINGS).filter_map(problem).collect()
    }
}
