//! What the plugins of a ruleset can read.

use std::any::{Any, TypeId};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::de::DeserializeOwned;
use text::Text;

use crate::decode::{decode, decode_chosen};
use crate::failure::Failure;
use crate::outline::Word;
use crate::scope;
use crate::tree::{Place, Tree};
use crate::{Content, Family, ForbiddenLoop, Holder, Part, Table};

/// An entry of a section that maps ids to entries, such as a creature.
pub trait Definition: DeserializeOwned + Send + Sync + 'static {
    /// The section's name in a file.
    const SECTION: &'static str;
    /// What messages call one entry.
    const NOUN: &'static str;
    /// Whether its entries only word what happens, so that [`Content::digest`] leaves them out.
    const ONLY_WORDING: bool = false;

    /// What an entry's `parts` belong to, given a test of which fields and parts it has.
    fn holder(_has: &dyn Fn(&str) -> bool) -> Holder {
        Holder::Other
    }

    /// Finds faults that show only beside the rest of the content. Write one as `cause: advice`;
    /// it marks the first field or id that it names in backticks.
    fn check(&self, _content: &Content) -> Result<(), impl Into<Text>> {
        Ok::<(), Text>(())
    }
}

/// A section that holds a single value, such as the size of the tower.
pub trait Settings: DeserializeOwned + Send + Sync + 'static {
    /// The section's name in a file.
    const SECTION: &'static str;

    /// Finds faults that show only beside the rest of the content. Write one as `cause: advice`;
    /// it marks the first field or id that it names in backticks.
    fn check(&self, _content: &Content) -> Result<(), impl Into<Text>> {
        Ok::<(), Text>(())
    }
}

pub(crate) type Shared = Arc<dyn Any + Send + Sync>;
type HolderOf = fn(&dyn Fn(&str) -> bool) -> Holder;
type Decoder = Arc<dyn Fn(&Tree) -> Result<Shared, Failure> + Send + Sync>;

#[derive(Clone)]
pub(crate) struct Section {
    pub type_id: TypeId,
    pub only_wording: bool,
    pub holder: HolderOf,
    pub decode: fn(&Tree) -> Result<Shared, Failure>,
    pub check: fn(&Shared, &Content) -> Result<(), Text>,
    /// Gathers a keyed section into its table; a section of settings has none.
    pub tabulate: Option<fn(Vec<(&str, Shared)>) -> Shared>,
}

/// The sections, parts and named values that can be decoded.
#[derive(Clone, Default)]
pub struct Schema {
    pub(crate) sections: BTreeMap<&'static str, Section>,
    /// By the noun of their family, and their name.
    pub(crate) members: BTreeMap<(&'static str, &'static str), Decoder>,
    /// What only a plugin that is left out could read.
    pub(crate) absent: BTreeSet<(&'static str, &'static str)>,
    /// The mechanic that reads each field which this schema may lack, by its noun and name.
    owners: BTreeMap<(&'static str, &'static str), &'static str>,
    pub(crate) words: Vec<Word>,
    pub(crate) plugins: Vec<&'static str>,
    /// The fields that plugins have added to open records, each after the name of its record.
    pub(crate) fields: BTreeSet<(&'static str, &'static str)>,
    pub(crate) loops: Vec<ForbiddenLoop>,
}

pub(crate) const SECTION: &str = "section";
pub(crate) const PART: &str = "part";

fn decode_shared<T: DeserializeOwned + Send + Sync + 'static>(
    tree: &Tree,
) -> Result<Shared, Failure> {
    Ok(Arc::new(decode::<T>(tree)?))
}

impl Schema {
    /// Adds a section of entries.
    pub fn add_section<T: Definition>(&mut self) {
        self.words.push(Word::new::<T>(Word::SECTION, T::SECTION));
        let section = Section {
            type_id: TypeId::of::<Table<T>>(),
            only_wording: T::ONLY_WORDING,
            holder: T::holder,
            decode: decode_shared::<T>,
            check: |entry, all| {
                entry.downcast_ref::<T>().map_or(Ok(()), |it| it.check(all).map_err(Into::into))
            },
            tabulate: Some(|entries| Arc::new(Table::<T>::new(entries))),
        };
        self.sections.insert(T::SECTION, section);
    }

    /// Adds a section of settings, which the content must then give.
    pub fn add_settings<T: Settings>(&mut self) {
        self.words.push(Word::new::<T>(Word::SETTINGS, T::SECTION));
        let section = Section {
            type_id: TypeId::of::<T>(),
            only_wording: false,
            holder: |_| Holder::Other,
            decode: decode_shared::<T>,
            check: |entry, all| {
                entry.downcast_ref::<T>().map_or(Ok(()), |it| it.check(all).map_err(Into::into))
            },
            tabulate: None,
        };
        self.sections.insert(T::SECTION, section);
    }

    /// Adds a part that creatures, statuses, items and the like may list.
    pub fn add_part<T: Part>(&mut self) {
        self.words.push(Word::part::<T>());
        self.members.insert((PART, T::NAME), Arc::new(decode_shared::<T>));
    }

    /// Adds a field to the [`Extensible`](crate::Extensible) record with this noun.
    pub fn add_field<T: DeserializeOwned + Send + Sync + 'static>(
        &mut self,
        noun: &'static str,
        name: &'static str,
    ) {
        self.words.push(Word::new::<T>(noun, name));
        self.members.insert((noun, name), Arc::new(decode_shared::<T>));
    }

    /// Notes which mechanic reads a word, so that a ruleset without it can say so.
    pub fn note_owner(&mut self, word: &Word, mechanic: &'static str) {
        self.owners.insert((word.kind, word.name), mechanic);
    }

    pub(crate) fn owner_of(&self, noun: &str, name: &str) -> Option<&'static str> {
        let is_it = |key: &(&str, &str)| key.0 == noun && key.1.eq_ignore_ascii_case(name);
        self.owners.iter().find(|(key, _)| is_it(key)).map(|(_, &mechanic)| mechanic)
    }

    /// Adds a member of the family `F`, written `name(…)`.
    pub fn add_member<F: Family + ?Sized, T: DeserializeOwned + 'static>(
        &mut self,
        name: &'static str,
        wrap: fn(T) -> Arc<F>,
    ) {
        self.words.push(Word::member(name, wrap));
        let decoder = move |tree: &Tree| Ok(Arc::new(wrap(decode_chosen::<T>(tree)?)) as Shared);
        self.members.insert((F::NOUN, name), Arc::new(decoder));
    }

    /// Adds a field to a record whose type asks for its [`added_fields`](crate::added_fields).
    pub fn extend_record(&mut self, record: &'static str, name: &'static str) {
        self.fields.insert((record, name));
    }

    /// Notes what `other` could read, so that content which needs it is dropped, not reported.
    pub fn leave_out(&mut self, other: &Self) {
        self.absent.extend(other.sections.keys().map(|&name| (SECTION, name)));
        self.absent.extend(other.members.keys());
        self.fields.extend(&other.fields);
    }

    /// Makes it a fault for an entry to lead back to itself in this way.
    pub fn forbid(&mut self, forbidden: ForbiddenLoop) {
        self.loops.push(forbidden);
    }

    /// The decoder for the named member of a family; `place` is where its name stands.
    pub(crate) fn member(
        &self,
        noun: &'static str,
        name: &str,
        place: Place,
    ) -> Result<impl Fn(&Tree) -> Result<Shared, Failure>, Failure> {
        let is_it = |key: &(&str, &str)| key.0 == noun && key.1.eq_ignore_ascii_case(name);
        match self.members.iter().find(|(key, _)| is_it(key)) {
            Some((&key, decoder)) => Ok(move |tree: &Tree| {
                let outer = scope::with(|scope| std::mem::replace(&mut scope.within, key.into()));
                let member = decoder(tree);
                scope::with(|scope| scope.within = outer.unwrap_or_default());
                member
            }),
            None if self.absent.iter().any(is_it) => Err(Failure::Dormant),
            None => {
                let names = self.members.keys().filter(|key| key.0 == noun).map(|key| key.1);
                Err(Failure::Fault(crate::unknown(crate::noun(noun), name, names)).at(place))
            }
        }
    }
}
