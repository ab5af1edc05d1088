//! RON as a tree in which every value knows where it was written, so that values from many files
//! can be merged and a fault still names the right one.

use std::rc::Rc;

use text::{Text, text};

/// A stretch of one file's text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Place {
    pub file: usize,
    pub start: usize,
    pub end: usize,
}

pub(crate) type Tree = Rc<Node>;

pub(crate) struct Node {
    pub place: Place,
    /// About how much work it is to decode.
    pub size: usize,
    pub value: Value,
}

#[derive(Clone)]
pub(crate) enum Value {
    Whole(i128),
    Decimal(f64),
    Text(String),
    Letter(char),
    Bytes(Vec<u8>),
    /// A bare name, such as `Hunt`, `true` or `None`.
    Word(String),
    /// `Name(field: value, …)`, where the name may be empty. So is `()`.
    Fields(String, Vec<Pair>),
    /// `Name(value, …)`, where the name may be empty.
    Tuple(String, Vec<Tree>),
    List(Vec<Tree>),
    Map(Vec<Pair>),
    /// Stands for a value whose fault has been reported.
    Broken,
}

#[derive(Clone)]
pub(crate) struct Pair {
    pub key: Tree,
    pub value: Tree,
}

impl Node {
    pub fn new(place: Place, value: Value) -> Tree {
        let inside = match &value {
            Value::Text(text) | Value::Word(text) => text.len() / 32,
            Value::Bytes(bytes) => bytes.len() / 32,
            Value::Tuple(_, items) | Value::List(items) => items.iter().map(|it| it.size).sum(),
            Value::Fields(_, pairs) | Value::Map(pairs) => {
                pairs.iter().map(|pair| pair.key.size + pair.value.size).sum()
            }
            _ => 0,
        };
        Rc::new(Self { place, size: inside + 1, value })
    }

    pub fn is_none(&self) -> bool {
        matches!(&self.value, Value::Word(word) if word == "None")
    }

    /// The word, or the name before the bracket. Empty for anything else.
    pub fn name(&self) -> &str {
        match &self.value {
            Value::Word(name) | Value::Fields(name, _) | Value::Tuple(name, _) => name,
            _ => "",
        }
    }

    pub fn pairs(&self) -> &[Pair] {
        match &self.value {
            Value::Fields(_, pairs) | Value::Map(pairs) => pairs,
            _ => &[],
        }
    }

    pub fn items(&self) -> &[Tree] {
        match &self.value {
            Value::Tuple(_, items) | Value::List(items) => items,
            _ => &[],
        }
    }

    /// Equal for two keys that mean the same.
    pub fn as_key(&self) -> String {
        match &self.value {
            Value::Text(text) | Value::Word(text) => text.trim().to_lowercase(),
            Value::Letter(letter) => letter.to_string(),
            Value::Whole(number) => number.to_string(),
            Value::Decimal(number) => number.to_string(),
            _ => format!("{:?}", self.place),
        }
    }

    /// The field or text inside that reads `word`. Of several, the one in the latest file.
    pub fn find(&self, word: &str) -> Option<Place> {
        if matches!(self.value, Value::Text(_) | Value::Word(_)) {
            let verbatim = matches!(&self.value, Value::Text(text) if **text == *word);
            return (verbatim || self.as_key() == word).then_some(self.place);
        }
        let pairs = self.pairs().iter().flat_map(|pair| [&pair.key, &pair.value]);
        let found = pairs.chain(self.items()).filter_map(|node| node.find(word));
        found.min_by_key(|place| std::cmp::Reverse(place.file))
    }

    /// Whether a field or a member with this name is written anywhere in it.
    pub fn names(&self, name: &str) -> bool {
        let pairs = self.pairs().iter().flat_map(|pair| [&pair.key, &pair.value]);
        self.name().eq_ignore_ascii_case(name) || pairs.chain(self.items()).any(|it| it.names(name))
    }

    /// What a message calls it.
    pub fn description(&self) -> Text {
        match &self.value {
            Value::Whole(_) | Value::Decimal(_) => text!("found-number"),
            Value::Text(_) => text!("found-text"),
            Value::Letter(_) => text!("found-character"),
            Value::Bytes(_) => text!("found-bytes"),
            Value::List(_) => text!("found-list"),
            Value::Map(_) => text!("found-map"),
            _ if !self.name().is_empty() => {
                text!("found-name", name = crate::suggest::brief(self.name()))
            }
            _ => text!("found-tuple"),
        }
    }
}
