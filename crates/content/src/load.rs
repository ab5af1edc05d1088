//! Lays packs over each other and decodes the result.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::raw::{Entries, Fields};
use crate::schema::{SECTION, Shared};
use crate::scope::{self, Failure, Vocabulary};
use crate::{Content, Problem, Problems, Schema, Source, unknown};

/// Finding a line costs a pass over its file, so a flood of faults is cut short.
const MOST_PROBLEMS: usize = 100;

struct File<'a> {
    name: &'a str,
    text: String,
    pack: usize,
}

struct Entry<'a> {
    section: &'static str,
    /// Empty for settings.
    id: String,
    text: &'a str,
    file: &'a File<'a>,
}

#[derive(Default)]
struct Faults(Vec<Problem>);

impl Faults {
    fn add(&mut self, file: &File, failure: Failure) {
        if self.0.len() < MOST_PROBLEMS {
            self.0.push(failure.locate(file.name, &file.text));
        }
    }

    fn stop_if_any(&mut self) -> Result<(), Problems> {
        if self.0.is_empty() { Ok(()) } else { Err(Problems(std::mem::take(&mut self.0))) }
    }
}

/// Decodes packs of files. An entry of a later pack replaces the one with its id in an earlier.
pub fn load(schema: &Schema, packs: &[Vec<Source>]) -> Result<Content, Problems> {
    let mut faults = Faults::default();
    let mut files = Vec::new();
    for (pack, sources) in packs.iter().enumerate() {
        for source in sources {
            match source.text() {
                Ok(text) => files.push(File { name: source.name(), text, pack }),
                Err(problem) => faults.0.push(problem),
            }
        }
    }
    let entries = gather(schema, &files, &mut faults);
    // A file that cannot be split hides its ids, and every use of them would be reported too.
    faults.stop_if_any()?;

    let (vocabulary, decoded) = decode_all(schema, &entries, &mut faults);
    faults.stop_if_any()?;

    let mut sections = Vec::new();
    for (&name, section) in &schema.sections {
        let mut own = decoded
            .iter()
            .filter(|(entry, _)| entry.section == name)
            .map(|(entry, value)| (entry.id.as_str(), value.clone()));
        match section.tabulate {
            Some(tabulate) => sections.push((section.type_id, tabulate(own.collect()))),
            None => match own.next() {
                Some((_, value)) => sections.push((section.type_id, value)),
                None => {
                    faults.0.push(Problem::at("content", "", 0, format!("`{name}` is missing")))
                }
            },
        }
    }
    faults.stop_if_any()?;

    let content = Content { sections, vocabulary };
    for (entry, value) in &decoded {
        if let Err(message) = (schema.sections[entry.section].check)(value, &content) {
            faults.add(entry.file, Failure::at(entry.text, message));
        }
    }
    faults.stop_if_any()?;
    Ok(content)
}

fn gather<'a>(schema: &Schema, files: &'a [File<'a>], faults: &mut Faults) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut places: BTreeMap<(&str, String), usize> = BTreeMap::new();
    for file in files {
        for entry in split(schema, file, faults) {
            let place = *places.entry((entry.section, entry.id.clone())).or_insert(entries.len());
            match entries.get_mut(place) {
                None => entries.push(entry),
                Some(earlier) if earlier.file.pack < file.pack => *earlier = entry,
                Some(earlier) => {
                    let name = if entry.id.is_empty() { entry.section } else { &entry.id };
                    let message = format!("`{name}` is already defined in {}", earlier.file.name);
                    faults.add(file, Failure::at(entry.text, message));
                }
            }
        }
    }
    entries
}

fn split<'a>(schema: &Schema, file: &'a File<'a>, faults: &mut Faults) -> Vec<Entry<'a>> {
    let sections = scope::decode::<Fields>(&file.text).map_err(|it| faults.add(file, it));
    let mut entries = Vec::new();
    for (name, text) in sections.map_or(Vec::new(), |fields| fields.0) {
        match schema.sections.get_key_value(name.as_str()) {
            Some((&section, known)) if known.tabulate.is_none() => {
                entries.push(Entry { section, id: String::new(), text, file });
            }
            Some((&section, _)) => match scope::decode::<Entries>(text) {
                Ok(found) => {
                    let entry = |(id, text)| Entry { section, id, text, file };
                    entries.extend(found.0.into_iter().map(entry));
                }
                Err(failure) => faults.add(file, failure),
            },
            None if schema.absent.iter().any(|key| *key == (SECTION, &name)) => {}
            None => {
                let message = unknown(SECTION, &name, schema.sections.keys().copied());
                faults.add(file, Failure::at(text, message));
            }
        }
    }
    entries
}

/// Dropping an entry can drop those that name it, so this repeats until none is dropped.
fn decode_all<'a>(
    schema: &Schema,
    entries: &'a [Entry<'a>],
    faults: &mut Faults,
) -> (Arc<Vocabulary>, Vec<(&'a Entry<'a>, Shared)>) {
    let mut known = Vocabulary { schema: Arc::new(schema.clone()), ..Vocabulary::default() };
    for entry in entries {
        known.live.entry(entry.section).or_default().insert(entry.id.clone());
    }
    loop {
        let vocabulary = Arc::new(known.clone());
        let mut decoded = Vec::new();
        for entry in entries {
            if faults.0.len() >= MOST_PROBLEMS {
                break;
            }
            let decode = schema.sections[entry.section].decode;
            match scope::enter(&vocabulary, &entry.id, || decode(entry.text)) {
                Ok(value) => decoded.push((entry, value)),
                Err(Failure::Dormant) => {
                    known.dormant.insert((entry.section, entry.id.clone()));
                }
                Err(failure) => faults.add(entry.file, failure),
            }
        }
        if !faults.0.is_empty() || known.dormant == vocabulary.dormant {
            return (vocabulary, decoded);
        }
    }
}
