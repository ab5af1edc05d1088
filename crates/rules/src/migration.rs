//! Packs that `Remove` a clause from a built-in message by the words that it once had in RON.

use content::{Content, Problems, Source};

/// For each folder of content, its templates with their words written out, one to a line.
const WRITTEN_OUT: [(&str, &str); 2] = [
    ("classic", include_str!("../migrations/messages/classic.txt")),
    ("haunted", include_str!("../migrations/messages/haunted.txt")),
];

/// Loads packs, of which the first are these folders. If that fails, the messages that a pack may
/// remove from are written out beneath it, and it is tried again. `load` is also told how many packs are
/// built in.
pub(crate) fn load(
    load: impl Fn(&[Vec<Source>], usize) -> Result<Content, Problems>,
    packs: &[Vec<Source>],
    folders: &[&str],
) -> Result<Content, Problems> {
    load(packs, folders.len()).or_else(|problems| {
        let (own, added) = packs.split_at(folders.len().min(packs.len()));
        let texts = added.iter().flatten().filter_map(|source| source.text().ok());
        let removing: String = texts.filter(|text| text.contains("Remove")).collect();
        let written = written_out(folders, &removing.to_lowercase());
        if written.is_empty() {
            return Err(problems);
        }
        load(&[own, &written, added].concat(), own.len() + written.len())
            .map_err(|others| if others.0.len() < problems.0.len() { others } else { problems })
    })
}

/// A pack for each folder, with those of its templates whose ids are in a text.
fn written_out(folders: &[&str], text: &str) -> Vec<Vec<Source>> {
    let is_named = |line: &&str| line.split_once(':').is_some_and(|(id, _)| text.contains(id));
    let pack = |&(folder, templates): &(&str, &str)| {
        let named: String = templates.lines().filter(is_named).collect();
        let file = format!("(messages: {{{named}}})").into_bytes();
        (folders.contains(&folder) && !named.is_empty())
            .then(|| vec![Source::new(format!("migrations/{folder}.ron"), file)])
    };
    WRITTEN_OUT.iter().filter_map(pack).collect()
}
