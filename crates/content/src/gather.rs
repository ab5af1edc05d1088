//! Splits the files of all packs into entries, each with what every pack says of it.

use std::collections::{BTreeMap, BTreeSet};

use crate::decode::mismatch;
use crate::faults::{Faults, File};
use crate::problem::brief;
use crate::schema::SECTION;
use crate::scope::Key;
use crate::tree::{Pair, Place, Tree, Value};
use crate::{Schema, Source, unknown};

/// The field by which a file takes the place of an earlier pack's.
pub(crate) const REPLACES: &str = "replaces";

/// What one pack says of an entry.
pub(crate) struct Layer {
    pub pack: usize,
    /// Where its id stands.
    pub name: Place,
    pub tree: Tree,
    /// It owes nothing to the layers below.
    pub whole: bool,
}

pub(crate) struct Stack {
    pub key: Key,
    /// Entries keep the order in which they were first defined.
    rank: (usize, usize),
    pub layers: Vec<Layer>,
}

struct Sheet {
    pack: usize,
    sections: Vec<Pair>,
    /// The file whose place it takes, or else its own.
    slot: usize,
    replaced: bool,
}

#[derive(Default)]
pub(crate) struct Gathered {
    pub files: Vec<File>,
    pub stacks: Vec<Stack>,
    /// Names in files that cannot be read, any of which may be an id.
    pub hidden: BTreeSet<String>,
}

pub(crate) fn gather(schema: &Schema, packs: &[Vec<Source>], faults: &mut Faults) -> Gathered {
    let mut all = Gathered::default();
    let mut sheets = Vec::new();
    for (pack, sources) in packs.iter().enumerate() {
        for source in sources {
            let (slot, sections) = (sheets.len(), all.open(source, faults));
            sheets.push(Sheet { pack, sections, slot, replaced: false });
            all.take_place(&mut sheets, slot, faults);
        }
    }
    let mut places: BTreeMap<Key, usize> = BTreeMap::new();
    for (index, sheet) in sheets.iter().enumerate().filter(|(_, sheet)| !sheet.replaced) {
        for (count, (key, pair)) in all.entries(schema, sheet, faults).into_iter().enumerate() {
            let (rank, whole) = ((sheet.slot, count), sheet.slot != index);
            let place = *places.entry(key.clone()).or_insert(all.stacks.len());
            if place == all.stacks.len() {
                all.stacks.push(Stack { key, rank, layers: Vec::new() });
            }
            let layer = Layer { pack: sheet.pack, name: pair.key.place, tree: pair.value, whole };
            all.lay(place, layer, rank, faults);
        }
    }
    all.stacks.sort_by_key(|stack| stack.rank);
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
                let failure =
                    mismatch(&tree, "sections", "write them as `(creatures: {…}, items: {…})`");
                faults.add(tree.place, failure.to_string());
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

    fn take_place(&self, sheets: &mut [Sheet], own: usize, faults: &mut Faults) {
        let marker = sheets[own].sections.iter().find(|pair| pair.key.as_key() == REPLACES);
        let Some(Pair { value, .. }) = marker.cloned() else { return };
        let earlier = sheets.iter().take_while(|sheet| sheet.pack < sheets[own].pack).count();
        let paths: Vec<String> =
            self.files[..earlier].iter().map(|it| it.name.replace('\\', "/")).collect();
        let wanted = format!("/{}", value.as_key());
        let Some(old) =
            paths.iter().position(|path| format!("/{}", path.to_lowercase()).ends_with(&wanted))
        else {
            let short = paths.iter().map(|path| {
                path.rmatch_indices('/').nth(1).map_or(&**path, |(at, _)| &path[at + 1..])
            });
            return faults.add(value.place, unknown("file", &value.as_key(), short));
        };
        let (slot, pack) = (sheets[old].slot, sheets[own].pack);
        sheets[own].slot = slot;
        for sheet in sheets.iter_mut().filter(|sheet| sheet.slot == slot && sheet.pack < pack) {
            sheet.replaced = true;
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
                            let advice = format!("write \"{}\"", brief(&pair.key.as_key()));
                            faults.add(
                                pair.key.place,
                                mismatch(&pair.key, "an id in quotes", &advice).to_string(),
                            );
                        }
                        entries.push(((section, pair.key.as_key()), pair.clone()));
                    }
                    continue;
                }
                (Some(_), _) => {
                    mismatch(value, "entries", "write them as `{\"id\": …}`").to_string()
                }
                (None, _)
                    if name == REPLACES
                        || schema.absent.iter().any(|it| *it == (SECTION, &name)) =>
                {
                    continue;
                }
                (None, _) => unknown(SECTION, &name, schema.sections.keys().copied()),
            };
            faults.add(key.place, fault);
            self.hidden.extend(value.pairs().iter().map(|pair| pair.key.as_key()));
        }
        entries
    }

    fn lay(&mut self, place: usize, layer: Layer, rank: (usize, usize), faults: &mut Faults) {
        let stack = &mut self.stacks[place];
        match stack.layers.last().filter(|last| last.pack == layer.pack) {
            None => {
                stack.rank = stack.rank.min(rank);
                stack.layers.push(layer);
            }
            Some(_) if faults.is_full() => {}
            Some(last) => {
                let (section, id) = &stack.key;
                let name = brief(if id.is_empty() { section } else { id });
                let file = &self.files[last.name.file];
                let (file, line) = (&file.name, file.line_of(last.name));
                let cause = format!("`{name}` is already defined in {file}, line {line}");
                faults.add(layer.name, cause + ": a pack may give it only once");
            }
        }
    }
}
