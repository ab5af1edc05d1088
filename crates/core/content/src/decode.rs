//! A tree to typed values.

mod access;

use access::{Items, Pairs};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Visitor};
use serde::forward_to_deserialize_any;
use text::{Text, text};

use crate::digest::Role;
use crate::failure::{Failure, Gap};
use crate::suggest::brief;
use crate::tree::{Node, Pair, Tree, Value};
use crate::{literal, scope};

/// The name under which a type asks for the tree itself.
const TREE: &str = "$content::Tree";
/// The name of the engine's type for how an entry is shown.
const LOOK: &str = "Look";

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    node: &'a Tree,
    /// The name before the bracket has chosen the type, and is no part of the value.
    chosen: bool,
}

pub(crate) fn decode<T: DeserializeOwned>(node: &Tree) -> Result<T, Failure> {
    Reader { node, chosen: false }.read(std::marker::PhantomData)
}

/// Decodes `Name(…)` or `Name` as the type that the name stands for.
pub(crate) fn decode_chosen<T: DeserializeOwned>(node: &Tree) -> Result<T, Failure> {
    Reader { node, chosen: true }.read(std::marker::PhantomData)
}

/// The tree under a deserializer of this module.
pub(crate) fn tree_of<'de, D: de::Deserializer<'de>>(deserializer: D) -> Result<Tree, D::Error> {
    deserializer.deserialize_newtype_struct(TREE, de::IgnoredAny)?;
    let handed = scope::with(|scope| scope.handed.take()).flatten();
    handed.ok_or_else(|| de::Error::custom("this can only be read from content"))
}

impl<'a> Reader<'a> {
    fn of(node: &'a Tree) -> Self {
        Self { node, chosen: false }
    }

    fn read<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Failure> {
        let skipped = scope::with(|scope| {
            scope.place = self.node.place;
            scope.notes.skipped
        });
        seed.deserialize(self).map_err(|failure| match failure {
            // What is left of a value may well be wrong without the piece that was passed over.
            Failure::Fault(_) if scope::with(|scope| scope.notes.skipped) != skipped => {
                Failure::Echo.at(self.node.place)
            }
            other => other.at(self.node.place),
        })
    }

    fn note(self, role: Role) {
        scope::with(|scope| scope.notes.roles.push((self.node.place, role)));
    }

    /// Says what should stand here, given what does.
    fn refuse<T>(self, message: impl FnOnce(Text) -> Text) -> Result<T, Failure> {
        Err(Failure::Fault(message(self.node.description())))
    }

    fn is_called(self, name: &str) -> bool {
        self.chosen || self.node.name().is_empty() || self.node.name() == name
    }

    fn fields(self, name: &str) -> Option<&'a [Pair]> {
        match &self.node.value {
            Value::Fields(_, pairs) if self.is_called(name) => Some(pairs),
            Value::Word(_) if self.is_called(name) => Some(&[]),
            _ => None,
        }
    }

    fn number<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match &self.node.value {
            Value::Whole(_) | Value::Decimal(_) => de::Deserializer::deserialize_any(self, visitor),
            Value::Text(_) => self.refuse(|found| text!("expected-number-unquoted", found = found)),
            Value::Word(word) if let Some(number) = literal::named_number(word) => {
                visitor.visit_f64(number)
            }
            _ => self.refuse(|found| text!("expected-number", found = found)),
        }
    }
}

/// Notes the picture that a look asks for, which is its entry's unless it names another.
fn note_art(node: &Node) {
    let named = node.pairs().iter().find_map(|pair| match &pair.value.value {
        Value::Text(name) if pair.key.name() == "art" => Some((name.clone(), pair.value.place)),
        _ => None,
    });
    let art = named.unwrap_or_else(|| (scope::current_id(), node.place));
    scope::with(|scope| scope.notes.art.push(art));
}

macro_rules! numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
            self.number(visitor)
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Failure;

    numbers!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64 deserialize_f32);
    numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_f64);
    forward_to_deserialize_any!(bytes byte_buf identifier ignored_any);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match &self.node.value {
            &Value::Whole(number) => match (u64::try_from(number), i64::try_from(number)) {
                (Ok(number), _) => visitor.visit_u64(number),
                (_, Ok(number)) => visitor.visit_i64(number),
                _ => visitor.visit_f64(number as f64),
            },
            &Value::Decimal(number) => visitor.visit_f64(number),
            &Value::Letter(letter) => visitor.visit_char(letter),
            Value::Bytes(bytes) => visitor.visit_bytes(bytes),
            Value::Word(word) if let Some(flag) = literal::flag(word) => visitor.visit_bool(flag),
            Value::Text(text) | Value::Word(text) => visitor.visit_str(text),
            Value::Fields(_, pairs) | Value::Map(pairs) => {
                visitor.visit_map(Pairs::new(pairs, None))
            }
            Value::Tuple(_, items) | Value::List(items) => visitor.visit_seq(Items(items.iter())),
            Value::Broken => Err(Failure::Echo),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match literal::flag(self.node.name()) {
            Some(flag) => visitor.visit_bool(flag),
            None => self.refuse(|found| text!("expected-flag", found = found)),
        }
    }

    fn deserialize_char<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match &self.node.value {
            &Value::Letter(letter) => visitor.visit_char(letter),
            Value::Text(text) if text.chars().count() == 1 => visitor.visit_str(text),
            _ => self.refuse(|found| text!("expected-character", found = found)),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match &self.node.value {
            Value::Text(text) => visitor.visit_str(text),
            Value::Word(_) | Value::Whole(_) | Value::Letter(_) => {
                let word = brief(&self.node.as_key());
                self.refuse(|found| text!("expected-quoted-word", found = found, word = word))
            }
            _ => self.refuse(|found| text!("expected-text", found = found)),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        if self.node.is_none() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        self.deserialize_unit_struct("", visitor)
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Failure> {
        match self.fields(name) {
            Some([]) => visitor.visit_unit(),
            _ => Err(Failure::Fault(text!("takes-no-values"))),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Failure> {
        match &self.node.value {
            _ if name == TREE => {
                scope::with(|scope| scope.handed = Some(self.node.clone()));
                visitor.visit_unit()
            }
            Value::Text(text) if name == Text::SERDE_NAME => {
                self.note(Role::Prose);
                visitor.visit_str(text)
            }
            Value::Tuple(_, items) if items.len() == 1 && self.is_called(name) => {
                visitor.visit_newtype_struct(Reader::of(&items[0]))
            }
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match &self.node.value {
            Value::List(items) => visitor.visit_seq(Items(items.iter())),
            _ => self.refuse(|found| text!("expected-list", found = found)),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Failure> {
        self.deserialize_tuple_struct("", length, visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Failure> {
        let items = self.node.items();
        if !matches!(self.node.value, Value::Tuple(..)) || !self.is_called(name) {
            return self.refuse(|found| text!("expected-tuple", found = found, count = length));
        } else if items.iter().any(|item| scope::skips(item)) {
            return Err(Failure::Echo);
        } else if items.len() == length {
            return visitor.visit_seq(Items(items.iter()));
        }
        let split = |two: &[Tree]| two.iter().all(|it| matches!(it.value, Value::Whole(_)));
        let found = items.len();
        Err(Failure::Fault(match found > length {
            true if items.windows(2).any(split) => {
                text!("tuple-decimal-comma", count = length, found = found)
            }
            true => text!("tuple-too-long", count = length, found = found),
            false => text!("tuple-too-short", count = length, found = found),
        }))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Failure> {
        match &self.node.value {
            Value::Map(pairs) => visitor.visit_map(Pairs::new(pairs, None)),
            _ => self.refuse(|found| text!("expected-map", found = found)),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Failure> {
        let Some(pairs) = self.fields(name) else {
            let field = *fields.first().unwrap_or(&"name");
            return self.refuse(|found| text!("expected-fields", found = found, field = field));
        };
        if fields.contains(&"art") {
            note_art(self.node);
        }
        self.note(if name == LOOK { Role::Look } else { Role::Record });
        visitor.visit_map(Pairs::new(pairs, Some(fields))).map_err(|failure| {
            // A field that is faulty or misspelt is not missing as well.
            let stands_for = |field, pair: &Pair| {
                (pair.key.name() == field && !pair.value.is_none())
                    || !fields.contains(&pair.key.name())
            };
            match failure {
                Failure::Missing(field) if pairs.iter().any(|it| stands_for(field, it)) => {
                    Failure::Echo
                }
                Failure::Missing(first) => {
                    let given = pairs.iter().filter(|it| !it.value.is_none());
                    let given = given.map(|it| it.key.name().into()).collect();
                    Failure::Lacks(self.node.place, Gap { first, fields, given })
                }
                other => other,
            }
        })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Failure> {
        match self.node.name() {
            "" => {
                let choices = Text::list(variants.iter().copied());
                self.refuse(|found| text!("expected-choice", found = found, choices = choices))
            }
            _ => visitor.visit_enum(Reader { chosen: true, ..self }),
        }
    }
}
