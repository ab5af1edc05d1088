//! Sorts what the packs say into one stack for each entry.

use std::collections::BTreeMap;

use text::text;

use crate::faults::{Faults, File};
use crate::layering::{Aliases, Packs, Renamed, is_used, unwrap_change};
use crate::merge::{Overlap, overlap};
use crate::scope::Key;
use crate::suggest::brief;
use crate::tree::{Pair, Place, Tree};

/// What one file says of an entry.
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

/// A [`Layer`] that has yet to find its stack.
pub(crate) struct Said {
    pub pack: usize,
    pub key: Key,
    pub pair: Pair,
    /// Whether every pack's entry with this key is the same one.
    pub is_shared: bool,
}

/// What the ids that were written have come to mean.
#[derive(Clone, Default)]
pub(crate) struct Names {
    pack_of_file: Vec<usize>,
    built_in: usize,
    aliases: Aliases,
    pub renamed: Vec<Renamed>,
    /// The entries that have taken an id from another.
    pub taken: BTreeMap<Key, Place>,
    /// Those of them that may have been meant as changes.
    pub doubtful: Vec<Place>,
}

impl Names {
    /// The id of the entry that is meant by one that is written at a place.
    pub fn meant(&self, place: Place, section: &'static str, id: String) -> String {
        if self.aliases.is_empty() {
            return id;
        }
        let key = (section, id);
        let by_pack = self.aliases.get(&key).zip(self.pack_of_file.get(place.file));
        by_pack.map_or(key.1, |(ids, &pack)| ids[pack].clone())
    }

    /// The same for an id of any section.
    pub fn meant_anywhere(&self, place: Place, id: &str) -> String {
        let section = self.aliases.keys().find(|key| key.1 == id).map_or("", |key| key.0);
        self.meant(place, section, id.into())
    }

    pub fn is_built_in(&self, place: Place) -> bool {
        self.pack_of_file.get(place.file).is_some_and(|&pack| pack < self.built_in)
    }
}

pub(crate) struct Stacker<'a> {
    packs: Packs<'a>,
    /// In the order in which they were first defined.
    stacks: Vec<Stack>,
    /// The stacks that were written with each key.
    places: BTreeMap<Key, Vec<usize>>,
    doubtful: Vec<Place>,
}

impl<'a> Stacker<'a> {
    pub fn new(packs: Packs<'a>) -> Self {
        Self { packs, stacks: Vec::new(), places: BTreeMap::new(), doubtful: Vec::new() }
    }

    fn owners(&self, places: &[usize]) -> Vec<usize> {
        places.iter().map(|&place| self.stacks[place].layers[0].pack).collect()
    }

    /// `sections` are all that the pack holds.
    pub fn lay(&mut self, said: Said, sections: &[&Pair], files: &[File], faults: &mut Faults) {
        let Said { pack, key, pair, is_shared } = said;
        let change = unwrap_change(&pair.value);
        let places = self.places.get(&key).cloned().unwrap_or_default();
        let owners = self.owners(&places);
        let meant = self.packs.meant_by(pack, &owners);
        let joins = places.get(meant).copied().filter(|_| {
            is_shared
                || change.is_some()
                || owners[meant] == pack
                || self.packs.is_built_in(pack)
                || !self.packs.is_own(pack, owners[meant], &key, &pair.value, sections)
        });
        if joins.is_none() && change.is_some() {
            let others = self.places.keys().filter(|it| it.0 == key.0).map(|it| it.1.as_str());
            return faults.add(pair.key.place, crate::unknown(crate::noun("id"), &key.1, others));
        }
        let layer = Layer { pack, name: pair.key.place, tree: change.unwrap_or(pair.value) };
        match joins {
            Some(place) => self.stacks[place].add(layer, files, faults),
            None => {
                let is_meant = || self.packs.manifests[pack].is_some() && is_used(sections, &key.1);
                self.doubtful.extend((!places.is_empty() && !is_meant()).then_some(layer.name));
                self.places.entry(key.clone()).or_default().push(self.stacks.len());
                self.stacks.push(Stack { key, layers: vec![layer] });
            }
        }
    }

    /// Renames the entries that have given way.
    pub fn finish(mut self, pack_of_file: Vec<usize>) -> (Vec<Stack>, Names) {
        let built_in = self.packs.layering.built_in;
        let mut names =
            Names { pack_of_file, built_in, doubtful: self.doubtful.clone(), ..Names::default() };
        let shared = self.places.iter().filter(|(_, places)| places.len() > 1);
        for (key, places) in Vec::from_iter(shared.map(|(key, it)| (key.clone(), it.clone()))) {
            let (owners, top) = (self.owners(&places), places.len() - 1);
            for (&place, &owner) in places[..top].iter().zip(&owners) {
                let mut id = self.packs.prefix(owner) + &key.1;
                while self.places.insert((key.0, id.clone()), Vec::new()).is_some() {
                    id.push('_');
                }
                self.stacks[place].key.1.clone_from(&id);
                let (written, built_in) = (key.1.clone(), self.packs.is_built_in(owner));
                names.renamed.push(Renamed { section: key.0, written, id, built_in });
            }
            let meant =
                |pack| self.stacks[places[self.packs.meant_by(pack, &owners)]].key.1.clone();
            names.aliases.insert(key.clone(), (0..self.packs.sources.len()).map(meant).collect());
            names.taken.insert(key, self.stacks[places[top]].layers[0].name);
        }
        (self.stacks, names)
    }
}

impl Stack {
    /// Several files of a pack may speak of one entry, if no two give the same value.
    fn add(&mut self, layer: Layer, files: &[File], faults: &mut Faults) {
        // Each is compared with all before it.
        const MOST_IN_A_PACK: usize = 200;
        let first = self.layers.partition_point(|it| it.pack < layer.pack);
        let own = &self.layers[first..];
        let overlaps = Vec::from_iter(own.iter().map(|it| overlap(&it.tree, &layer.tree)));
        let clash = overlaps.iter().position(|&it| it == Overlap::Clash);
        match clash.or((own.len() >= MOST_IN_A_PACK).then_some(0)) {
            Some(_) if faults.is_full() => {}
            Some(other) => {
                let (section, id) = &self.key;
                let name = brief(if id.is_empty() { section } else { id });
                let file = &files[own[other].name.file];
                let (file, line) = (&file.name, file.line_of(own[other].name));
                faults.add(
                    layer.name,
                    text!("defined-in-file", name = name, file = file, line = line),
                );
            }
            None => {
                // What gives a parent starts the entry afresh, so it comes first.
                let starts = layer.tree.pairs().iter().any(|it| it.key.name() == "inherits");
                let edit = overlaps.iter().position(|&it| starts || it == Overlap::SecondFirst);
                self.layers.insert(edit.map_or(self.layers.len(), |it| first + it), layer);
            }
        }
    }
}
