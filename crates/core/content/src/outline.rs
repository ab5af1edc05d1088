//! What a type looks like in a file, found by watching it deserialize.
//!
//! A type is asked to deserialize again and again. Each time a [`Probe`] leads it down one path and
//! notes what it asks for there. Types that read themselves by hand call [`mark`] or [`stand_in`].
//! Meanings are the doc comments of the types that are [`documented`](crate::documented).

mod docs;
mod probe;
mod sample;

use std::any::type_name;
use std::cell::RefCell;
use std::sync::Arc;

pub use docs::{Docs, meaning_of, shared_meaning};
#[doc(hidden)]
pub use inventory;
use probe::{Node, Probe};
use sample::Sample;
use serde::de::{DeserializeOwned, Deserializer, Error, IgnoredAny};

use crate::schema::Shared;
use crate::{Family, Schema};

/// A type that holds itself is followed no deeper than this.
const DEEPEST: usize = 24;

/// How a value is written.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// `()`, or nothing after a name.
    Nothing,
    /// A whole number from the first to the second.
    Whole(i64, i64),
    /// A single value, in words: "text", "`true` or `false`".
    Plain(String),
    /// The id of an entry of this section.
    Id(&'static str),
    /// Any parts.
    Parts,
    /// A member of the family with this noun.
    Member(&'static str),
    /// `[a, b, …]`.
    List(Box<Shape>),
    /// `(a, b)`.
    Tuple(Vec<Shape>),
    /// `{key: value, …}`.
    Map(Box<Shape>, Box<Shape>),
    /// `(field: value, …)`, with the name of its type.
    Record(&'static str, Vec<Field>),
    /// One of some names, each with what follows it, and the name of its type.
    Choice(&'static str, Vec<Field>),
}

impl Shape {
    /// The required fields of the record in it that has exactly these.
    pub(crate) fn required_among(&self, names: &[&str]) -> Option<Vec<&'static str>> {
        match self {
            Self::Record(_, fields) if fields.iter().map(|it| &it.name).eq(names) => {
                Some(fields.iter().filter(|it| it.required).map(|it| it.name).collect())
            }
            Self::Record(_, fields) | Self::Choice(_, fields) => {
                fields.iter().find_map(|it| it.shape.required_among(names))
            }
            Self::List(inner) | Self::Map(_, inner) => inner.required_among(names),
            Self::Tuple(items) => items.iter().find_map(|it| it.required_among(names)),
            _ => None,
        }
    }
}

/// A field of a record, or one of a choice's names.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// As it is written.
    pub name: &'static str,
    /// Its value.
    pub shape: Shape,
    /// Whether the record is refused without it.
    pub required: bool,
    /// Its doc comment, in Markdown; empty if it has none.
    pub meaning: &'static str,
}

/// Something that a plugin lets content name.
#[derive(Clone)]
pub struct Word {
    /// [`Self::SECTION`], [`Self::SETTINGS`], [`Self::PART`], or the noun of a family.
    pub kind: &'static str,
    /// As it is written.
    pub name: &'static str,
    /// Where it works, if it is a part.
    pub works_on: &'static [crate::Holder],
    rust_type: &'static str,
    /// The trait object of its family, if it is a member of one.
    family: &'static str,
    attempt: fn(Probe),
    sample: Option<Arc<dyn Fn() -> Option<Shared> + Send + Sync>>,
}

impl Word {
    /// The kind of a section of entries.
    pub const SECTION: &str = "section";
    /// The kind of a section that holds one value.
    pub const SETTINGS: &str = "settings";
    /// The kind of a part.
    pub const PART: &str = crate::schema::PART;

    pub(crate) fn new<T: DeserializeOwned>(kind: &'static str, name: &'static str) -> Self {
        Self {
            kind,
            name,
            works_on: &[],
            rust_type: type_name::<T>(),
            family: "",
            attempt: attempt::<T>,
            sample: None,
        }
    }

    pub(crate) fn member<F: Family + ?Sized, T: DeserializeOwned + 'static>(
        name: &'static str,
        wrap: fn(T) -> Arc<F>,
    ) -> Self {
        let sample = move || Some(Arc::new(wrap(T::deserialize(Sample).ok()?)) as Shared);
        let (family, word) = (type_name::<F>(), Self::new::<T>(F::NOUN, name));
        Self { sample: Some(Arc::new(sample)), family, ..word }
    }

    pub(crate) fn part<T: crate::Part>() -> Self {
        Self { works_on: T::WORKS_ON, ..Self::new::<T>(Self::PART, T::NAME) }
    }

    /// The doc comment of its type, in Markdown; empty if that has none.
    pub fn meaning(&self) -> &'static str {
        docs::of_type(self.rust_type)
    }

    /// The doc comment of its family's trait, likewise.
    pub fn family_meaning(&self) -> &'static str {
        docs::of_type(self.family)
    }
}

impl Schema {
    /// Every section, part and member, in the order in which they were added.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// What a [`documented`](crate::documented) plugin calls as it begins.
    pub fn note_plugin(&mut self, meaning: &'static str) {
        self.plugins.push(meaning);
    }

    /// The doc comment of each such plugin, in the order in which they began.
    pub fn plugin_meanings(&self) -> &[&'static str] {
        &self.plugins
    }

    /// How one entry, part or member is written.
    pub fn outline(&self, word: &Word) -> Shape {
        trace(word.attempt, self.words.clone())
    }
}

/// How a type that is no part of a schema is written, such as a whole file.
pub fn of<T: DeserializeOwned>() -> Shape {
    trace(attempt::<T>, Vec::new())
}

/// Called by a type that is about to read a simpler one, to say what it really takes.
pub fn mark(shape: impl FnOnce() -> Shape) {
    report(|| Node::Leaf(shape()));
}

/// Whether a type is being outlined, so that one which wraps another must read just that.
pub fn is_tracing() -> bool {
    TRACE.with_borrow(Option::is_some)
}

/// [`mark`], for a type that no sample would satisfy. While [`is_tracing`], it calls this in place
/// of reading, and then returns any value.
pub fn stand_in<'de, D: Deserializer<'de>>(from: D, shape: Shape) -> Result<(), D::Error> {
    mark(|| shape);
    // Serde learns that a field is required by seeing its type fail to read nothing.
    from.deserialize_ignored_any(IgnoredAny).map(drop)
}

/// Any member of a family.
pub(crate) fn any_member<F: Family + ?Sized, E: Error>() -> Result<Arc<F>, E> {
    let words = TRACE.with_borrow(|it| it.as_ref().map_or(Vec::new(), |it| it.words.clone()));
    let mut members = words.iter().filter(|word| word.kind == F::NOUN);
    let sample = |word: &Word| word.sample.as_ref()?()?.downcast_ref::<Arc<F>>().cloned();
    members.find_map(sample).ok_or_else(|| E::custom("the family is empty"))
}

struct Trace {
    words: Vec<Word>,
    /// Whether the end of the path is reached, so that the next report is the answer.
    arrived: bool,
    found: Option<Node>,
}

thread_local! {
    static TRACE: RefCell<Option<Trace>> = const { RefCell::new(None) };
}

fn arrive() {
    TRACE.with_borrow_mut(|it| it.iter_mut().for_each(|trace| trace.arrived = true));
}

fn report(node: impl FnOnce() -> Node) {
    TRACE.with_borrow_mut(|it| {
        if let Some(trace) = it.as_mut().filter(|it| it.arrived && it.found.is_none()) {
            trace.found = Some(node());
        }
    });
}

fn attempt<T: DeserializeOwned>(probe: Probe) {
    _ = T::deserialize(probe);
}

/// One step of a path.
#[derive(Clone, Copy)]
enum Step {
    /// Into the field, element or choice with this index.
    Into(usize),
    /// To whether a record can do without the field with this index.
    Without(usize),
}

fn trace(attempt: fn(Probe), words: Vec<Word>) -> Shape {
    let look = |path: &[Step]| {
        TRACE.set(Some(Trace { words: words.clone(), arrived: false, found: None }));
        attempt(Probe::new(path));
        TRACE.take().and_then(|trace| trace.found)
    };
    explore(&look, &[], "")
}

/// `within` is the name of the field or variant at the end of the path.
fn explore(look: &dyn Fn(&[Step]) -> Option<Node>, path: &[Step], within: &str) -> Shape {
    let then = |step| [path, &[step]].concat();
    let inner = |index| explore(look, &then(Step::Into(index)), "");
    let field = |index, name, required, meaning| Field {
        name,
        shape: explore(look, &then(Step::Into(index)), name),
        required,
        meaning,
    };
    match look(path).filter(|_| path.len() < DEEPEST) {
        None | Some(Node::Required) => Shape::Plain("any value".into()),
        Some(Node::Leaf(shape)) => shape,
        Some(Node::Wrapper) => inner(0),
        Some(Node::List) => Shape::List(inner(0).into()),
        Some(Node::Map) => Shape::Map(inner(0).into(), inner(1).into()),
        Some(Node::Tuple(length)) => Shape::Tuple((0..length).map(inner).collect()),
        Some(Node::Record(name, fields, rust_type)) => {
            // A record with no name of its own is a variant.
            let variant = if name.is_empty() { within } else { "" };
            let meaning = |name| docs::of_member(rust_type, variant, name);
            let required = |index| look(&then(Step::Without(index))).is_some();
            let fields = fields
                .iter()
                .enumerate()
                .map(|(at, name)| field(at, name, required(at), meaning(name)));
            Shape::Record(name, fields.collect())
        }
        Some(Node::Choice(name, names, rust_type)) => {
            // Serde lists aliases too, and the sample cannot tell them from names.
            let is_alias = |it: &str| names.iter().any(|n| *n != it && n.to_lowercase() == it);
            let names = names.iter().enumerate().filter(|(_, name)| !is_alias(name));
            let meaning = |name| docs::of_member(rust_type, "", name);
            Shape::Choice(
                name,
                names.map(|(at, name)| field(at, name, false, meaning(name))).collect(),
            )
        }
    }
}
