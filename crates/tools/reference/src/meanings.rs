//! What each name means, from the files in `meanings/`, whose first lines say how they are written.

use std::cell::RefCell;
use std::collections::BTreeMap;

const FILES: &[&str] = &[
    include_str!("../meanings/curses.txt"),
    include_str!("../meanings/haunting.txt"),
    include_str!("../meanings/scenes.txt"),
    include_str!("../meanings/mahito.txt"),
    include_str!("../meanings/places.txt"),
    include_str!("../meanings/sections.txt"),
    include_str!("../meanings/nests.txt"),
    include_str!("../meanings/parts.txt"),
    include_str!("../meanings/stalkers.txt"),
    include_str!("../meanings/hunger.txt"),
    include_str!("../meanings/finds.txt"),
    include_str!("../meanings/bestiary.txt"),
    include_str!("../meanings/delving.txt"),
    include_str!("../meanings/files.txt"),
];

/// Sentences by key: `effect Damage`, or `effect Damage.scale` for a field.
pub struct Meanings {
    sentences: BTreeMap<String, &'static str>,
    asked: RefCell<Vec<String>>,
}

impl Meanings {
    pub fn bundled() -> Self {
        let (mut sentences, mut owner) = (BTreeMap::new(), "");
        let lines = FILES.iter().flat_map(|file| file.lines()).filter(|it| !it.starts_with('#'));
        for (name, sentence) in lines.filter_map(|line| line.split_once(": ")) {
            let key = match name.strip_prefix("  ") {
                Some(field) => format!("{owner}.{field}"),
                None => {
                    owner = name;
                    name.into()
                }
            };
            sentences.extend((!sentence.is_empty()).then_some((key, sentence)));
        }
        Self { sentences, asked: RefCell::default() }
    }

    /// Whether a type is described once, for all the fields that have it.
    pub fn is_shared(&self, type_name: &str) -> bool {
        self.sentences.contains_key(&format!("type {type_name}"))
            || content::outline::shared_meaning(type_name).is_some()
    }

    /// The sentence, in Markdown; empty if there is none.
    pub fn of(&self, key: &str, doc_comment: &str) -> String {
        if !doc_comment.is_empty() {
            return doc_comment.into();
        }
        self.asked.borrow_mut().push(key.into());
        self.sentences.get(key).copied().unwrap_or_default().into()
    }

    /// The lines that were asked for and are missing, and the keys that were never asked for.
    pub fn gaps(self) -> (Vec<String>, Vec<String>) {
        let asked = self.asked.into_inner();
        let missing = asked.iter().filter(|key| !self.sentences.contains_key(*key));
        let missing = missing.cloned().collect();
        (missing, self.sentences.into_keys().filter(|key| !asked.contains(key)).collect())
    }
}
