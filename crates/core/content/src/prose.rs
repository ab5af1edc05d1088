//! Ids for the content's prose, so that a stored name can be worded again by later content.

use std::collections::HashMap;

use rustc_hash::FxHashMap;
use text::Text;

use crate::digest::Role;
use crate::inherit::Entry;
use crate::tree::{Node, Place, Value};

/// Every [`Text`] of some content. An id is the path to it, such as `creatures/ronin/look/name`.
#[derive(Default)]
pub struct Prose {
    /// In the order in which they were defined.
    texts: Vec<(String, Text)>,
    /// The id and the name of each look, by its picture.
    looks: FxHashMap<String, Vec<(String, Text)>>,
}

impl Prose {
    /// The text with an id.
    pub fn get(&self, id: &str) -> Option<&Text> {
        self.texts.iter().find(|(other, _)| other == id).map(|(_, text)| text)
    }

    /// Each text with its id, in the order in which they were defined.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Text)> {
        self.texts.iter().map(|(id, text)| (id.as_str(), text))
    }

    /// The id of the first text that was written as this one was.
    pub fn id_of(&self, text: &Text) -> Option<&str> {
        self.texts.iter().find(|(_, other)| other == text).map(|(id, _)| id.as_str())
    }

    /// The id of the first look that was written with this picture and name, such as
    /// `creatures/ronin/look`. One in `section` comes before any other.
    pub fn look_id(&self, section: &str, art: &str, name: &Text) -> Option<&str> {
        let alike = self.looks.get(art)?.iter().filter(|(_, other)| other == name);
        let ids = alike.map(|(id, _)| id.as_str());
        ids.min_by_key(|id| id.split('/').next() != Some(section))
    }

    pub(crate) fn add(&mut self, entry: &Entry, roles: &[(Place, Role)]) {
        let mut path = format!("{}/{}", entry.key.0, entry.key.1);
        self.visit(&entry.tree, &mut path, &entry.origin, &roles.iter().copied().collect());
    }

    fn visit(&mut self, node: &Node, path: &mut String, art: &str, roles: &HashMap<Place, Role>) {
        match (&node.value, roles.get(&node.place)) {
            (Value::Text(text), Some(Role::Prose)) => {
                self.texts.push((path.clone(), Text::authored(text)));
            }
            (_, Some(Role::Look)) => {
                let name = Text::authored(field(node, "name").unwrap_or_default());
                let art = field(node, "art").unwrap_or(art);
                self.looks.entry(art.into()).or_default().push((path.clone(), name));
            }
            _ => {}
        }
        let fields = node.pairs().iter().map(|pair| (pair.key.as_key(), &pair.value));
        let items = node.items().iter().enumerate().map(|(index, it)| (index.to_string(), it));
        let length = path.len();
        for (step, inner) in fields.chain(items) {
            path.extend(["/", &step]);
            self.visit(inner, path, art, roles);
            path.truncate(length);
        }
    }
}

fn field<'a>(record: &'a Node, name: &str) -> Option<&'a str> {
    match &record.pairs().iter().find(|pair| pair.key.name() == name)?.value.value {
        Value::Text(text) => Some(text),
        _ => None,
    }
}
