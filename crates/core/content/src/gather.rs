//! Splits the files of all packs into entries, each with what every pack says of it.

use std::collections::{BTreeMap, BTreeSet};

use text::text;

use crate::faults::{Faults, File};
use crate::schema::SECTION;
use crate::scope::Key;
use crate::suggest::brief;
use crate::tree::{Pair, Place, Tree, Value};
use crate::{Problem, Schema, Source, limits, unknown};

/// The field by which a file takes the place of an earlier pack's.
const REPLACES: &str = "replaces";

/// What one pack says of an entry.
pub(crate) struct Layer {
    pub pack: usize,
    /// Where its id stands.
    pub name: Place,
    pub tree: Tree,
}

pub(crate) struct Stack {
    pub key: Key,
    pub layers: Vec<Layer>,
}

struct Sheet {
    pack: usize,
    sections: Vec<Pair>,
    /// The pack and index of the file that has taken its place.
    replaced_by: Option<(usize, usize)>,
}

#[derive(Default)]
pub(crate) struct Gathered {
    pub files: Vec<File>,
    /// In the order in which they were first defined.
    pub stacks: Vec<Stack>,
    /// Names in files that cannot be read, any of which may be an id.
    pub hidden: BTreeSet<String>,
}

pub(crate) fn gather(schema: &Schema, packs: &[Vec<Source>], faults: &mut Faults) -> Gathered {
    let mut all = Gathered::default();
    let mut sheets = Vec::new();
    for (pack, sources) in packs.iter().enumerate() {
        for source in sources {
            let sections = all.open(source, faults);
            sheets.push(Sheet { pack, sections, replaced_by: None });
            all.take_place(&mut sheets, faults);
        }
    }
    let mut places: BTreeMap<Key, usize> = BTreeMap::new();
    for sheet in &sheets {
        for (key, pair) in all.entries(schema, sheet, faults) {
            let place = *places.entry(key.clone()).or_insert(all.stacks.len());
            if place == all.stacks.len() {
                all.stacks.push(Stack { key, layers: Vec::new() });
            }
            all.lay(
                place,
                Layer { pack: sheet.pack, name: pair.key.place, tree: pair.value },
                faults,
            );
        }
    }
    all
}

impl Gathered {
    fn open(&mut self, source: &Source, faults: &mut Faults) -> Vec<Pair> {
        let (file, tree) = source.parse(self.files.len(), faults);
        let sections = match tree {
            Ok(None) => Some(Vec::new()),
            Ok(Some(tree)) if matches!(tree.value, Value::Fields(..)) => {
                Some(tree.pairs().to_vec())
            }
            Ok(Some(tree)) => {
                faults.add(tree.place, text!("expected-sections", found = tree.description()));
                None
            }
            Err(_) => None,
        };
        if sections.is_none() {
            self.hide(&file.text);
        }
        self.files.push(file);
        sections.unwrap_or_default()
    }

    /// Every use of an id from a broken file would be reported too, so none of its words is.
    fn hide(&mut self, text: &str) {
        let pieces = text.split(|c: char| "\"“”„:\n".contains(c));
        let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
        self.hidden.extend(pieces.chain(words).map(|name| name.trim().to_lowercase()));
    }

    /// If the last file says that it replaces one of an earlier pack, moves its sections there.
    fn take_place(&self, sheets: &mut [Sheet], faults: &mut Faults) {
        let Some((own, before)) = sheets.split_last_mut() else { return };
        let marker = own.sections.iter().find(|pair| pair.key.as_key() == REPLACES);
        let Some(Pair { value, .. }) = marker.cloned() else { return };
        let earlier = before.iter().take_while(|sheet| sheet.pack < own.pack).count();
        let names: Vec<String> =
            self.files[..earlier].iter().map(|it| short_name(&it.name)).collect();
        let (wanted, index) = (value.as_key(), before.len());
        let Some(old) = names.iter().position(|name| *name == wanted).map(|it| &mut before[it])
        else {
            return faults.add(
                value.place,
                unknown(crate::noun("file"), &wanted, names.iter().map(String::as_str)),
            );
        };
        let sections = std::mem::take(&mut own.sections);
        match old.replaced_by.filter(|&(pack, _)| pack == own.pack) {
            None => (old.sections, old.replaced_by) = (sections, Some((own.pack, index))),
            Some((_, other)) => {
                let other = &self.files[other].name;
                faults.add(value.place, text!("file-replaced-twice", other = other, file = wanted));
            }
        }
    }

    fn entries(&mut self, schema: &Schema, sheet: &Sheet, faults: &mut Faults) -> Vec<(Key, Pair)> {
        let mut entries = Vec::new();
        for pair @ Pair { key, value } in &sheet.sections {
            let name = key.as_key();
            let fault = match (schema.sections.get_key_value(name.as_str()), &value.value) {
                (Some((&section, known)), _) if known.tabulate.is_none() => {
                    entries.push(((section, String::new()), pair.clone()));
                    continue;
                }
                (Some((&section, _)), Value::Map(pairs)) => {
                    for pair in pairs {
                        if !matches!(pair.key.value, Value::Text(_)) {
                            let (found, id) = (pair.key.description(), brief(&pair.key.as_key()));
                            faults.add(
                                pair.key.place,
                                text!("expected-quoted-id", found = found, id = id),
                            );
                        }
                        let id = pair.key.as_key();
                        if let Err(fault) = limits::check_id(&id) {
                            faults.add(pair.key.place, fault);
                        }
                        entries.extend((!id.is_empty()).then(|| ((section, id), pair.clone())));
                    }
                    continue;
                }
                (Some(_), _) => {
                    text!("expected-entries", found = value.description())
                }
                (None, _)
                    if name == REPLACES
                        || schema.absent.iter().any(|it| *it == (SECTION, &name)) =>
                {
                    continue;
                }
                (None, _) => unknown(crate::noun(SECTION), &name, schema.sections.keys().copied()),
            };
            faults.add(key.place, fault);
            self.hidden.extend(value.pairs().iter().map(|pair| pair.key.as_key()));
        }
        entries
    }

    fn lay(&mut self, place: usize, layer: Layer, faults: &mut Faults) {
        let stack = &mut self.stacks[place];
        match stack.layers.last().filter(|last| last.pack == layer.pack) {
            None => stack.layers.push(layer),
            Some(_) if faults.is_full() => {}
            Some(last) => {
                let (section, id) = &stack.key;
                let name = brief(if id.is_empty() { section } else { id });
                let file = &self.files[last.name.file];
                let (file, line) = (&file.name, file.line_of(last.name));
                faults.add(
                    layer.name,
                    text!("defined-in-file", name = name, file = file, line = line),
                );
            }
        }
    }
}

impl Schema {
    /// Whether a file holds sections, and only such as are known here.
    pub fn reads(&self, source: &Source) -> bool {
        let Ok(Some(tree)) = source.parse(0, &mut Faults::default()).1 else { return false };
        let known = |name: String| {
            self.sections.contains_key(&*name)
                || self.absent.iter().any(|it| *it == (SECTION, &name))
        };
        !tree.pairs().is_empty() && tree.pairs().iter().all(|pair| known(pair.key.as_key()))
    }
}

impl Source {
    /// The text of a copy that takes this file's place when it lies in a pack.
    pub fn replacement(&self) -> Result<String, Problem> {
        let (mut text, mut faults) = (self.text()?, Faults::default());
        if let Ok(Some(tree)) = self.parse(0, &mut faults).1 {
            let comment = text!("replacement-comment").replace('\n', "\n    // ");
            let name = ron::to_string(&short_name(self.name())).expect("any text can be written");
            let marker = format!("\n    // {comment}\n    {REPLACES}: {name},\n");
            let bracket = text[tree.place.start..].find('(').map(|at| tree.place.start + at + 1);
            bracket.into_iter().for_each(|at| text.insert_str(at, &marker));
        }
        Ok(text)
    }
}

/// A file's name with that of its folder, which is how `replaces` names it.
fn short_name(path: &str) -> String {
    let path = path.replace('\\', "/").to_lowercase();
    path.rmatch_indices('/').nth(1).map_or(path.clone(), |(at, _)| path[at + 1..].into())
}
