//! Splits the files of all packs into entries, each with what every pack says of it.

use std::collections::BTreeSet;

use text::text;

use crate::faults::{Faults, File};
use crate::layering::Packs;
use crate::schema::SECTION;
use crate::scope::Key;
use crate::stacking::{Names, Stack, Stacker};
use crate::suggest::brief;
use crate::tree::{Pair, Value};
use crate::{Layering, Manifest, Problem, Schema, Source, limits, manifest, unknown};

/// The field by which a file takes the place of an earlier pack's.
const REPLACES: &str = "replaces";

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
    pub names: Names,
    /// By pack.
    pub manifests: Vec<Option<Manifest>>,
}

pub(crate) fn gather(
    schema: &Schema,
    sources: &[Vec<Source>],
    layering: &Layering,
    faults: &mut Faults,
) -> Gathered {
    let mut all = Gathered::default();
    let mut sheets = Vec::new();
    for (pack, sources) in sources.iter().enumerate() {
        all.manifests.push(None);
        for source in sources {
            let sections = all.open(source, faults);
            all.read_manifest(&sections, layering, faults);
            sheets.push(Sheet { pack, sections, replaced_by: None });
            all.take_place(&mut sheets, faults);
        }
    }
    let mut pack_of_file = Vec::from_iter(sheets.iter().map(|sheet| sheet.pack));
    for sheet in &sheets {
        sheet.replaced_by.inspect(|&(_, file)| pack_of_file[file] = sheet.pack);
    }
    let (manifests, stands_alone) = (all.manifests.clone(), Default::default());
    let mut stacker = Stacker::new(Packs { layering, sources, manifests, stands_alone });
    for own in sheets.chunk_by(|one, other| one.pack == other.pack) {
        let sections = Vec::from_iter(own.iter().flat_map(|sheet| &sheet.sections));
        for sheet in own {
            for (key, pair) in all.entries(schema, sheet, faults) {
                // Settings and the words of the log belong to nobody.
                let is_shared = key.1.is_empty() || schema.sections[key.0].only_wording;
                let said = crate::stacking::Said { pack: sheet.pack, key, pair, is_shared };
                stacker.lay(said, &sections, &all.files, faults);
            }
        }
    }
    (all.stacks, all.names) = stacker.finish(pack_of_file);
    all
}

impl Gathered {
    /// A pack that does not fit would give many errors, so this one is the last.
    fn read_manifest(&mut self, sections: &[Pair], layering: &Layering, faults: &mut Faults) {
        let Some(section) = Manifest::section_of(sections) else { return };
        let Some((own, under)) = self.manifests.split_last_mut() else { return };
        if own.is_some() {
            return faults.add(section.place, text!("manifest-twice"));
        }
        let manifest = own.insert(Manifest::read(section, faults).unwrap_or_default());
        let under = Vec::from_iter(under.iter().flatten());
        if let Some((word, fault)) = manifest::misfit(manifest, &under, layering) {
            faults.add_last(manifest::place_of(section, word), fault);
        }
    }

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
                        || name == Manifest::SECTION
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
}

impl Schema {
    /// Whether a file holds sections, and only such as are known here.
    pub fn reads(&self, source: &Source) -> bool {
        let Ok(Some(tree)) = source.parse(0, &mut Faults::default()).1 else { return false };
        let known = |name: String| {
            self.sections.contains_key(&*name)
                || name == Manifest::SECTION
                || self.absent.iter().any(|it| *it == (SECTION, &name))
        };
        !tree.pairs().is_empty() && tree.pairs().iter().all(|pair| known(pair.key.as_key()))
    }
}

impl Source {
    /// The names of the sections that it holds; none if it cannot be read.
    pub fn sections(&self) -> Vec<String> {
        let tree = self.parse(0, &mut Faults::default()).1.ok().flatten();
        tree.iter().flat_map(|it| it.pairs()).map(|pair| pair.key.as_key()).collect()
    }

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
