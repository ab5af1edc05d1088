//! Loaded content.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use text::Text;

use crate::faults::File;
use crate::schema::Shared;
use crate::scope::{self, Key, Vocabulary};
use crate::tree::Place;
use crate::{Definition, Id, Manifest, Problem, Prose, Settings, unknown};

/// The entries of one section, in the order in which they were first defined.
pub struct Table<T> {
    entries: Vec<(Id<T>, Arc<T>)>,
    by_slot: Vec<Option<Arc<T>>>,
    by_name: BTreeMap<&'static str, Id<T>>,
}

impl<T: Definition> Table<T> {
    pub(crate) fn new(decoded: Vec<(&str, Shared)>) -> Self {
        let entries: Vec<(Id<T>, Arc<T>)> = decoded
            .into_iter()
            .filter_map(|(name, entry)| Some((Id::intern(name), entry.downcast().ok()?)))
            .collect();
        let slots = entries.iter().map(|(id, _)| id.slot() + 1).max().unwrap_or(0);
        let mut by_slot = vec![None; slots];
        for (id, entry) in &entries {
            by_slot[id.slot()] = Some(entry.clone());
        }
        let by_name = entries.iter().map(|(id, _)| (id.as_str(), *id)).collect();
        Self { entries, by_slot, by_name }
    }

    /// Every entry with its id.
    pub fn iter(&self) -> impl Iterator<Item = (Id<T>, &T)> {
        self.entries.iter().map(|(id, entry)| (*id, &**entry))
    }

    /// The id with exactly this name.
    pub fn find(&self, name: &str) -> Option<Id<T>> {
        self.by_name.get(name).copied()
    }

    /// The id for a name that a user typed, or a sentence that says what they may have meant.
    pub fn resolve(&self, name: &str) -> Result<Id<T>, Text> {
        let known = self.find(&name.trim().to_lowercase());
        known.ok_or_else(|| unknown(crate::noun(T::NOUN), name, self.by_name.keys().copied()))
    }
}

impl<T> Index<Id<T>> for Table<T> {
    type Output = Arc<T>;
    fn index(&self, id: Id<T>) -> &Arc<T> {
        let entry = self.by_slot.get(id.slot()).and_then(Option::as_ref);
        entry.expect("ids are checked against the content as they are read")
    }
}

/// Every section of a ruleset, decoded and checked.
pub struct Content {
    pub(crate) sections: FxHashMap<TypeId, Shared>,
    pub(crate) vocabulary: Arc<Vocabulary>,
    pub(crate) files: Vec<File>,
    pub(crate) art: Vec<(Key, String, Place)>,
    pub(crate) digest: u64,
    pub(crate) prose: Prose,
    pub(crate) manifests: Vec<Option<Manifest>>,
    /// Where the last pack to speak of each entry names it.
    pub(crate) places: BTreeMap<Key, Place>,
    pub(crate) labels: std::collections::BTreeSet<&'static str>,
    pub(crate) doubts: Vec<(Place, Text)>,
}

/// A picture that a look asks for.
#[non_exhaustive]
pub struct ArtRequest<'a> {
    /// The section that the look is in.
    pub section: &'static str,
    /// The id of its entry; empty in a section of settings.
    pub id: &'a str,
    /// The picture's file name, without extension.
    pub art: &'a str,
    file: &'a File,
    place: Place,
}

impl ArtRequest<'_> {
    /// A warning that marks the look.
    pub fn warning(&self, message: impl Into<Text>) -> Problem {
        self.file.problem(self.place, message).into_warning()
    }
}

impl Content {
    fn section<T: 'static>(&self) -> &Shared {
        let found = self.sections.get(&TypeId::of::<T>());
        found.expect("a plugin registers each section that it reads")
    }

    /// Whether a plugin reads a section, as [`Self::table`] needs.
    pub fn has<T: Definition>(&self) -> bool {
        self.sections.contains_key(&TypeId::of::<Table<T>>())
    }

    /// Whether a plugin reads a section of settings, as [`Self::settings`] needs.
    pub fn has_settings<T: Settings>(&self) -> bool {
        self.sections.contains_key(&TypeId::of::<T>())
    }

    /// The entries of a section.
    pub fn table<T: Definition>(&self) -> &Table<T> {
        self.section::<Table<T>>().downcast_ref().expect("sections are filed under their type")
    }

    /// A section of settings.
    pub fn settings<T: Settings>(&self) -> Arc<T> {
        self.section::<T>().clone().downcast().expect("sections are filed under their type")
    }

    /// A hash of the merged entries that is the same on every platform. Whatever can change a run
    /// changes it. Comments, layout, [`Text`] fields, pictures, colours and messages do not.
    pub fn digest(&self) -> u64 {
        self.digest
    }

    /// What each pack says of itself, the built-in ones first.
    pub fn manifests(&self) -> &[Option<Manifest>] {
        &self.manifests
    }

    /// The entries that have given way to a pack's own with the same id.
    pub fn renamed(&self) -> &[crate::Renamed] {
        &self.vocabulary.names.renamed
    }

    /// The names of the sections that have entries by id.
    pub fn section_names(&self) -> impl Iterator<Item = &'static str> {
        let sections = self.vocabulary.schema.sections.iter();
        sections.filter(|(_, it)| it.tabulate.is_some()).map(|(&name, _)| name)
    }

    /// The ids of a section, in alphabetical order.
    pub fn ids(&self, section: &'static str) -> impl Iterator<Item = &str> {
        let all = self.vocabulary.live.get(section).into_iter().flatten();
        let is_live =
            move |id: &&String| !self.vocabulary.dormant.contains(&(section, (*id).clone()));
        all.filter(is_live).map(String::as_str)
    }

    /// Its names and descriptions, by id.
    pub fn prose(&self) -> &Prose {
        &self.prose
    }

    /// Every picture that the content asks for.
    pub fn art(&self) -> impl Iterator<Item = ArtRequest<'_>> {
        self.art.iter().map(|((section, id), art, place)| ArtRequest {
            section,
            id,
            art,
            file: &self.files[place.file],
            place: *place,
        })
    }

    /// Runs `action` so that each [`Id`] which it deserializes must name an entry of this content.
    /// If it fails, the last id that did not comes with its error.
    pub fn checking_ids<T, E>(
        &self,
        action: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, (E, Option<MissingId>)> {
        let missing = || scope::with(|scope| scope.missing.take()).flatten();
        scope::enter(&self.vocabulary, None, || action().map_err(|error| (error, missing())))
    }
}

/// An id that names no entry of the content.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MissingId {
    /// The section in which it was looked for.
    pub section: &'static str,
    /// What messages call an entry of that section.
    pub noun: Text,
    /// The id as it was read.
    pub id: String,
}
