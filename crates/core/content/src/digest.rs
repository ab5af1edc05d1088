//! A hash of all that can change a run: the merged entries, without their prose.

use std::collections::HashMap;
use std::hash::Hasher;

use fnv::FnvHasher;

use crate::inherit::Entry;
use crate::tree::{Node, Pair, Place, Value};

/// The fields of a look that are only shown. Its glyph counts, since a scenario's map names a
/// terrain by it.
const SHOWN_ONLY: [&str; 4] = ["name", "description", "art", "colour"];

/// What a value was decoded as, where that changes how it is hashed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    /// Only its being there counts, as the length of a list of names does.
    Prose,
    /// The order of its fields does not count.
    Record,
    /// A record with fields that do not count at all.
    Look,
}

#[derive(Default)]
pub(crate) struct Digest {
    hasher: FnvHasher,
    roles: HashMap<Place, Role>,
}

impl Digest {
    pub fn add(&mut self, entry: &Entry, roles: &[(Place, Role)]) {
        self.roles.clear();
        self.roles.extend(roles.iter().copied());
        self.token(b'S', entry.key.0.as_bytes());
        self.token(b'I', entry.key.1.as_bytes());
        self.token(b'O', entry.origin.as_bytes());
        self.value(&entry.tree);
    }

    pub fn finish(&self) -> u64 {
        self.hasher.finish()
    }

    /// `Hasher`'s methods for numbers differ between platforms, so this writes bytes only.
    fn token(&mut self, kind: u8, bytes: &[u8]) {
        self.hasher.write(&[kind]);
        self.hasher.write(&(bytes.len() as u32).to_le_bytes());
        self.hasher.write(bytes);
    }

    fn value(&mut self, node: &Node) {
        let role = self.roles.get(&node.place).copied();
        match &node.value {
            Value::Text(text) if role == Some(Role::Prose) => {
                self.token(b'p', &[text.is_empty().into()]);
            }
            Value::Text(text) => self.token(b't', text.as_bytes()),
            Value::Bytes(bytes) => self.token(b'b', bytes),
            Value::Whole(number) => self.token(b'i', &number.to_le_bytes()),
            Value::Decimal(number) => self.token(b'd', &number.to_le_bytes()),
            Value::Letter(letter) => self.token(b'c', &u32::from(*letter).to_le_bytes()),
            Value::Word(word) => self.token(b'w', word.as_bytes()),
            Value::Fields(name, pairs) => self.pairs(b'(', name, pairs, role),
            Value::Map(pairs) => self.pairs(b'{', "", pairs, None),
            Value::Tuple(name, items) => {
                self.token(b'<', name.as_bytes());
                items.iter().for_each(|item| self.value(item));
            }
            Value::List(items) => {
                self.token(b'[', &[]);
                items.iter().for_each(|item| self.value(item));
            }
            Value::Broken => {}
        }
        self.hasher.write(b";");
    }

    fn pairs(&mut self, kind: u8, name: &str, pairs: &[Pair], role: Option<Role>) {
        let is_shown = |it: &Pair| role == Some(Role::Look) && SHOWN_ONLY.contains(&it.key.name());
        let mut pairs: Vec<&Pair> =
            pairs.iter().filter(|it| !it.value.is_none() && !is_shown(it)).collect();
        if role.is_some() {
            pairs.sort_by_key(|it| it.key.name());
        }
        self.token(kind, name.as_bytes());
        for Pair { key, value } in pairs {
            self.value(key);
            self.value(value);
        }
    }
}
