//! What is known while a value is decoded. Serde passes no context down, so it is kept beside the
//! call; that is what lets an unknown id fail on the very line that names it.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use text::{Text, text};

use crate::digest::Role;
use crate::failure::Failure;
use crate::stacking::Names;
use crate::tree::{Node, Place, Tree, Value};
use crate::{Holder, MissingId, Schema, unknown};

/// An entry's section and id. The id of a section of settings is empty.
pub(crate) type Key = (&'static str, String);

/// The names that values may refer to.
#[derive(Clone, Default)]
pub(crate) struct Vocabulary {
    pub schema: Arc<Schema>,
    pub live: BTreeMap<&'static str, BTreeSet<String>>,
    /// Entries that exist but need a plugin that is left out, or are too faulty to decode.
    pub dormant: BTreeSet<Key>,
    /// Names in files that cannot be read, any of which may be an id.
    pub hidden: BTreeSet<String>,
    pub names: Names,
    pub removals: crate::outliving::Removals,
}

/// The entry that is being decoded.
#[derive(Clone)]
pub(crate) struct EntryInfo {
    pub key: Key,
    /// The id of its first ancestor, or else its own.
    pub origin: String,
    /// Where its own `parts` stand.
    pub parts: Option<Place>,
    pub holder: Holder,
}

/// One entry naming another.
pub(crate) struct Mention {
    pub of: Key,
    pub place: Place,
    /// The family and name of the innermost part, effect or the like around it.
    pub within: [&'static str; 2],
}

/// What decoding a value showed besides the value.
#[derive(Default)]
pub(crate) struct Notes {
    pub mentions: Vec<Mention>,
    /// The pictures that its looks ask for.
    pub art: Vec<(String, Place)>,
    /// Where its prose and records are.
    pub roles: Vec<(Place, Role)>,
    /// How many faulty values were passed over.
    pub skipped: usize,
    pub labels: Vec<&'static str>,
    /// What is allowed, and probably a mistake.
    pub doubts: Vec<(Place, Text)>,
}

#[derive(Default)]
pub(crate) struct Scope {
    pub vocabulary: Arc<Vocabulary>,
    pub entry: Option<EntryInfo>,
    /// Values whose faults have been reported.
    pub faulty: HashSet<Place>,
    pub notes: Notes,
    /// The value being decoded.
    pub place: Place,
    pub within: [&'static str; 2],
    pub holder: Holder,
    /// On its way up through serde, which carries only text.
    pub raised: Option<Failure>,
    /// On its way down to a type that reads the tree itself.
    pub handed: Option<Tree>,
    /// The innermost member of a family that is being decoded.
    pub member: Option<Tree>,
    /// The last id that named no entry.
    pub missing: Option<MissingId>,
}

thread_local! {
    static SCOPE: RefCell<Option<Scope>> = const { RefCell::new(None) };
}

pub(crate) fn with<R>(action: impl FnOnce(&mut Scope) -> R) -> Option<R> {
    SCOPE.with_borrow_mut(|scope| scope.as_mut().map(action))
}

pub(crate) fn enter<R>(
    vocabulary: &Arc<Vocabulary>,
    entry: Option<EntryInfo>,
    action: impl FnOnce() -> R,
) -> R {
    let scope = Scope { vocabulary: vocabulary.clone(), entry, ..Scope::default() };
    let outer = SCOPE.replace(Some(scope));
    let result = action();
    SCOPE.set(outer);
    result
}

pub(crate) fn schema() -> Arc<Schema> {
    with(|scope| scope.vocabulary.schema.clone()).unwrap_or_default()
}

/// The id of the entry being decoded, for fields that default to it. For an entry that inherits,
/// A pack's entry keeps the id that it was written with here, for its pictures, even after
/// it has given way to another.
pub fn current_id() -> String {
    let id = |scope: &mut Scope| {
        let entry = scope.entry.as_ref()?;
        let (section, id) = (&entry.key.0, &entry.origin);
        let mut renamed = scope.vocabulary.names.renamed.iter().filter(|it| !it.built_in);
        let own = renamed.find(|it| it.section == *section && it.id == *id);
        Some(own.map_or(id, |it| &it.written).clone())
    };
    with(id).flatten().unwrap_or_default()
}

/// The section and the id of the entry being decoded, as `items/katana`.
pub fn current_entry() -> String {
    let path = |EntryInfo { key: (section, id), .. }: &EntryInfo| format!("{section}/{id}");
    with(|scope| scope.entry.as_ref().map(path)).flatten().unwrap_or_default()
}

/// Notes that the value being decoded is allowed, and probably a mistake. `check` shows it.
pub fn doubt(message: Text) {
    with(|scope| scope.notes.doubts.push((scope.place, message)));
}

/// The id of the entry that the file being decoded means by an id of any section.
pub fn meant_id(id: &str) -> String {
    with(|scope| scope.vocabulary.names.meant_anywhere(scope.place, id)).unwrap_or(id.into())
}

/// The same for one section.
pub(crate) fn meant(section: &'static str, id: String) -> String {
    let find = |scope: &mut Scope| {
        scope.entry.as_ref().map(|_| scope.vocabulary.names.meant(scope.place, section, id.clone()))
    };
    with(find).flatten().unwrap_or(id)
}

/// What the parts at a place belong to.
pub(crate) fn holder(parts: Place) -> Option<Holder> {
    let of = |entry: &EntryInfo| match entry.holder {
        own if entry.parts == Some(parts) => own,
        Holder::Ability => Holder::Lasting,
        _ => Holder::Other,
    };
    with(|scope| scope.entry.as_ref().map(of)).flatten()
}

/// What the part being decoded belongs to.
pub fn current_holder() -> Holder {
    with(|scope| scope.holder).unwrap_or_default()
}

/// The fields that plugins have added to a record; none unless content or a run is being read.
pub fn added_fields(record: &str) -> Option<Vec<&'static str>> {
    with(|scope| {
        let fields = scope.vocabulary.schema.fields.iter();
        fields.filter(|field| field.0 == record).map(|field| field.1).collect()
    })
}

/// Whether a value is to be passed over, so that the faults after it can be found.
pub(crate) fn skips(node: &Node) -> bool {
    let look_up = |scope: &mut Scope| {
        let faulty = matches!(node.value, Value::Broken) || scope.faulty.contains(&node.place);
        scope.notes.skipped += usize::from(faulty);
        faulty
    };
    with(look_up).unwrap_or(false)
}

/// Outside a scope every name passes: the run's own stored floors were checked when it was loaded.
pub(crate) fn check_reference(section: &'static str, noun: &str, name: &str) -> Result<(), Text> {
    let check = |scope: &mut Scope| {
        let (live, key) = (scope.vocabulary.live.get(section), (section, name.to_string()));
        let is_excused = |user: &EntryInfo| scope.vocabulary.removals.excuse(&user.key, &key);
        let dormant =
            scope.vocabulary.dormant.contains(&key) || scope.entry.as_ref().is_some_and(is_excused);
        scope.notes.mentions.push(Mention { of: key, place: scope.place, within: scope.within });
        if !dormant && live.is_some_and(|names| names.contains(name)) {
            return Ok(());
        }
        let noun = crate::noun(noun);
        scope.missing = Some(MissingId { section, noun: noun.clone(), id: name.into() });
        if dormant {
            scope.raised = Some(Failure::Dormant);
            Err(text!("entry-needs-mechanic", noun = noun, name = name))
        } else {
            scope.raised = scope.vocabulary.hidden.contains(name).then_some(Failure::Echo);
            Err(unknown(noun, name, live.into_iter().flatten().map(String::as_str)))
        }
    };
    with(check).unwrap_or(Ok(()))
}
