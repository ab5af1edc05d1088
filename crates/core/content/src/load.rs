//! Lays packs over each other, decodes the result and checks it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use text::{Language, Text, text};

use crate::digest::Digest;
use crate::failure::{Recovery, Site, missing_fields};
use crate::faults::Faults;
use crate::gather::gather;
use crate::inherit::{Entry, resolve};
use crate::migrate::Migrations;
use crate::outline::Word;
use crate::outliving::Removals;
use crate::schema::Shared;
use crate::scope::{EntryInfo, Key, Notes, Vocabulary};
use crate::suggest::nearest;
use crate::tree::{Place, Tree};
use crate::{Content, Layering, Problem, Problems, Prose, Schema, Source, limits};

struct Decoded<'a> {
    entry: &'a Entry,
    value: Option<Shared>,
    notes: Notes,
}

/// Decodes packs of files. An entry of a later pack changes the fields that it names of the entry
/// with its id in an earlier one.
pub fn load(schema: &Schema, packs: &[Vec<Source>]) -> Result<Content, Problems> {
    load_layered(schema, packs, &Layering::default())
}

/// The same for packs that lie over a game's own content, whose new entries are kept apart.
pub fn load_layered(
    schema: &Schema,
    packs: &[Vec<Source>],
    layering: &Layering,
) -> Result<Content, Problems> {
    let mut faults = Faults::default();
    let gathered = gather(schema, packs, layering, &mut faults);
    let mut removals = Removals::new(&gathered, layering);
    let migrations = Migrations::new(layering.migrations);
    let entries = resolve(&gathered, &migrations, &mut removals, &mut faults);
    limits::check_entries(&entries, &mut faults);
    let mut vocabulary = Vocabulary {
        schema: Arc::new(schema.clone()),
        hidden: gathered.hidden,
        names: gathered.names,
        removals,
        ..Vocabulary::default()
    };
    for Entry { key: (section, id), .. } in &entries {
        vocabulary.live.entry(section).or_default().insert(id.clone());
    }
    let mut vocabulary = Arc::new(vocabulary);
    let decoded = decode_all(schema, &entries, &mut vocabulary, &mut faults);
    let mentions = decoded.iter().map(|it| (&it.entry.key, &*it.notes.mentions)).collect();
    schema.loops.iter().for_each(|forbidden| forbidden.find(&mentions, &mut faults));

    let art = decoded.iter().filter(|it| it.value.is_some()).flat_map(|it| {
        it.notes.art.iter().map(|(art, place)| (it.entry.key.clone(), art.clone(), *place))
    });
    let mut prose = Prose::default();
    let sound = decoded.iter().filter(|it| it.value.is_some());
    sound.for_each(|it| prose.add(it.entry, &it.notes.roles));
    let mut content = Content {
        sections: Default::default(),
        vocabulary,
        files: gathered.files,
        art: art.collect(),
        digest: digest(schema, &decoded),
        prose,
        manifests: gathered.manifests,
        places: entries.iter().map(|it| (it.key.clone(), it.name)).collect(),
        labels: decoded.iter().flat_map(|it| it.notes.labels.clone()).collect(),
        doubts: decoded.iter().flat_map(|it| it.notes.doubts.clone()).collect(),
    };
    let missing = tabulate(schema, &decoded, &mut content);
    if missing.is_empty() && !faults.is_full() {
        check(schema, &decoded, &content, &mut faults);
    }
    if !faults.is_empty() {
        return Err(Problems(faults.problems(&content.files)));
    }
    let lacks = |name| {
        let message = text!("section-missing", name = name);
        Problem::at("content", "", 0, message)
    };
    if missing.is_empty() {
        Ok(content)
    } else {
        Err(Problems(missing.into_iter().map(lacks).collect()))
    }
}

/// Dropping an entry can drop those that name it, so they are decoded again until none is dropped.
fn decode_all<'a>(
    schema: &Schema,
    entries: &'a [Entry],
    vocabulary: &mut Arc<Vocabulary>,
    faults: &mut Faults,
) -> Vec<Decoded<'a>> {
    let blank = |entry| Decoded { entry, value: None, notes: Notes::default() };
    let mut decoded: Vec<Decoded> = entries.iter().map(blank).collect();
    let mut users: BTreeMap<Key, BTreeSet<usize>> = BTreeMap::new();
    let mut waiting: BTreeSet<usize> = (0..entries.len()).collect();
    let mut recovery = Recovery::default();
    while !waiting.is_empty() {
        let mut dropped = Vec::new();
        for index in std::mem::take(&mut waiting) {
            if faults.is_full() {
                return decoded;
            }
            let entry = &entries[index];
            let (site, decode) = (site(entry, vocabulary), schema.sections[entry.key.0].decode);
            let (value, notes) = recovery.decode(vocabulary, &site, &entry.tree, decode, faults);
            for mention in &notes.mentions {
                users.entry(mention.of.clone()).or_default().insert(index);
            }
            dropped.extend(value.is_none().then_some(&entry.key));
            decoded[index] = Decoded { entry, value, notes };
        }
        for key in dropped {
            waiting.extend(
                users.remove(key).into_iter().flatten().filter(|&it| decoded[it].value.is_some()),
            );
            Arc::make_mut(vocabulary).dormant.insert(key.clone());
        }
    }
    decoded
}

fn site<'a>(entry: &'a Entry, known: &'a Vocabulary) -> Site<'a> {
    fn field<'t>(tree: &'t Tree, name: &str) -> Option<&'t Tree> {
        let value = tree.pairs().iter().find(|it| it.key.name() == name).map(|it| &it.value);
        value.filter(|it| !it.is_none() && it.name() != "false")
    }
    let (schema, parts) = (&known.schema, field(&entry.tree, "parts"));
    let has = |name: &str| field(&entry.tree, name).or_else(|| field(parts?, name)).is_some();
    Site {
        entry: Some(EntryInfo {
            key: entry.key.clone(),
            origin: entry.origin.clone(),
            parts: parts.map(|it| it.place),
            holder: (schema.sections[entry.key.0].holder)(&has),
        }),
        outlines: Box::new(|| {
            // Only what the entry names can be in it.
            let is_named = |it: &&Word| it.name == entry.key.0 || entry.tree.names(it.name);
            schema.words().iter().filter(is_named).map(|it| schema.outline(it)).collect()
        }),
        word_missing: Box::new(|place, fields| word_missing(entry, known, place, fields)),
    }
}

/// An entry that lacks a field may have been meant as a change to another.
fn word_missing(entry: &Entry, known: &Vocabulary, place: Place, fields: &[&str]) -> Option<Text> {
    let (section, id) = &entry.key;
    if known.hidden.contains(id) {
        return None;
    } else if known.names.taken.contains_key(&entry.key) {
        return Some(text!("fields-missing-or-change", fields = fields.join("`, `"), id = id));
    }
    let others = known.live.get(section).into_iter().flatten().filter(|other| *other != id);
    let meant = (place == entry.tree.place).then(|| nearest(id, others.map(String::as_str)));
    Some(match (meant.flatten(), fields) {
        (Some(meant), [field]) => {
            text!("field-missing-or-id-misspelt", field = *field, meant = meant)
        }
        (Some(meant), _) => {
            text!("fields-missing-or-id-misspelt", fields = fields.join("`, `"), meant = meant)
        }
        (None, _) => missing_fields(fields),
    })
}

/// The order of entries counts within a section only.
fn digest(schema: &Schema, decoded: &[Decoded]) -> u64 {
    let counts =
        |it: &&Decoded| it.value.is_some() && !schema.sections[it.entry.key.0].only_wording;
    let mut entries: Vec<&Decoded> = decoded.iter().filter(counts).collect();
    entries.sort_by_key(|it| it.entry.key.0);
    let mut digest = Digest::default();
    entries.iter().for_each(|it| digest.add(it.entry, &it.notes.roles));
    digest.finish()
}

/// Fills the content's sections, and gives the names of the settings that it lacks.
fn tabulate(schema: &Schema, decoded: &[Decoded], content: &mut Content) -> Vec<&'static str> {
    let mut missing = Vec::new();
    for (&name, section) in &schema.sections {
        let own = decoded.iter().filter(|it| it.entry.key.0 == name);
        let mut own = own.filter_map(|it| Some((it.entry.key.1.as_str(), it.value.clone()?)));
        let value = match section.tabulate {
            Some(tabulate) => Some(tabulate(own.collect())),
            None => own.next().map(|(_, value)| value),
        };
        match value {
            Some(value) => _ = content.sections.insert(section.type_id, value),
            None => missing.push(name),
        }
    }
    missing
}

/// Runs the checks of entries, but for those which a fault found earlier could mislead.
fn check(schema: &Schema, decoded: &[Decoded], content: &Content, faults: &mut Faults) {
    let damaged = decoded.iter().filter(|it| it.notes.skipped > 0).map(|it| &it.entry.key);
    let damaged: BTreeSet<&Key> = damaged.collect();
    if damaged.iter().any(|(_, id)| id.is_empty()) {
        return;
    }
    let names: BTreeMap<&Key, Place> =
        decoded.iter().map(|it| (&it.entry.key, it.entry.name)).collect();
    for Decoded { entry, value, notes } in decoded {
        let misled = notes.skipped > 0 || notes.mentions.iter().any(|it| damaged.contains(&it.of));
        if let Some(value) = value.as_ref().filter(|_| !misled && !faults.is_full())
            && let Err(message) = (schema.sections[entry.key.0].check)(value, content)
        {
            // The place must not depend on the language.
            let english = Language::english().word(&message);
            let words: Vec<&str> = english.split('`').skip(1).step_by(2).collect();
            let fields = words.iter().filter_map(|word| entry.tree.find(word));
            let others = notes.mentions.iter().filter(|it| words.contains(&&*it.of.1));
            // Of the fields and entries that it names, the latest file holds the likeliest cause.
            let named = fields.chain(others.filter_map(|it| names.get(&it.of).copied()));
            let place = named.min_by_key(|place| std::cmp::Reverse(place.file));
            // Settings may find fault with an entry that they do not name themselves.
            let blamed = || {
                let first = words.first().filter(|_| entry.key.1.is_empty())?;
                let entries = names.iter().filter(|(key, _)| key.1 == *first);
                entries.map(|(_, &place)| place).max_by_key(|place| place.file)
            };
            let place = place.or_else(blamed).unwrap_or(entry.name);
            faults.add(place, message);
        }
    }
}
