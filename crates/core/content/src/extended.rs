//! Records to which plugins add fields.

use std::any::Any;
use std::ops::Deref;

use serde::de::{DeserializeOwned, Error, Visitor, value};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};

use crate::decode::{decode, tree_of};
use crate::failure::Failure;
use crate::schema::Shared;
use crate::scope::{self, skips};
use crate::tree::{Node, Pair, Value};
use crate::{Spanned, outline};

/// A struct to whose own fields plugins add others, with [`Schema::add_field`](crate::Schema::add_field).
pub trait Extensible: DeserializeOwned {
    /// What the schema files those fields under, such as "scenario field".
    const NOUN: &'static str;
}

/// An [`Extensible`] struct, and the other fields that were written in it.
#[derive(Default)]
pub struct Extended<T> {
    own: T,
    added: Vec<(&'static str, Spanned<Shared>)>,
}

impl<T> Extended<T> {
    /// The value of a plugin's field, if it was written.
    pub fn field(&self, name: &str) -> Option<Spanned<&dyn Any>> {
        let (_, value) = self.added.iter().find(|(other, _)| *other == name)?;
        Some(value.around(&***value as &dyn Any))
    }
}

impl<T> Deref for Extended<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.own
    }
}

impl<'de, T: Extensible> Deserialize<'de> for Extended<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if outline::is_tracing() {
            return T::deserialize(deserializer).map(|own| Self { own, added: Vec::new() });
        }
        let tree = tree_of(deserializer)?;
        let mut added = Vec::new();
        let own = match &tree.value {
            Value::Fields(name, pairs) => {
                let own = sort::<T>(pairs, &mut added).map_err(Failure::raise)?;
                Node::new(tree.place, Value::Fields(name.clone(), own))
            }
            _ => tree.clone(),
        };
        Ok(Self { own: decode(&own).map_err(Failure::raise)?, added })
    }
}

/// Decodes the plugins' fields into `added`, and gives the others.
fn sort<T: Extensible>(
    pairs: &[Pair],
    added: &mut Vec<(&'static str, Spanned<Shared>)>,
) -> Result<Vec<Pair>, Failure> {
    let (schema, own_names, mut own) = (scope::schema(), field_names::<T>(), Vec::new());
    let plugins = || schema.members.iter().filter(|(key, _)| key.0 == T::NOUN);
    for pair @ Pair { key, value } in pairs {
        let is_it = |name: &str| name.eq_ignore_ascii_case(key.name());
        let fault = |message| Err(Failure::Fault(message).at(key.place));
        if own_names.iter().any(|name| is_it(name)) || skips(key) {
            own.push(pair.clone());
        } else if let Some((&(_, name), decoder)) = plugins().find(|(key, _)| is_it(key.1)) {
            if !value.is_none() && !skips(value) {
                added.push((name, Spanned::at(value.place, decoder(value)?)));
            }
        } else if let Some(mechanic) = schema.owner_of(T::NOUN, key.name()) {
            return fault(text::text!("field-needs-mechanic", mechanic = mechanic));
        } else {
            let names = own_names.iter().copied().chain(plugins().map(|(key, _)| key.1));
            return fault(crate::unknown(crate::noun("field"), key.name(), names));
        }
    }
    Ok(own)
}

/// The fields that a struct asks a deserializer for.
fn field_names<T: DeserializeOwned>() -> &'static [&'static str] {
    struct Asked<'a>(&'a mut &'static [&'static str]);

    impl<'de> Deserializer<'de> for Asked<'_> {
        type Error = value::Error;

        fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
            Err(Error::custom(""))
        }

        fn deserialize_struct<V: Visitor<'de>>(
            self,
            _: &str,
            fields: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, Self::Error> {
            *self.0 = fields;
            self.deserialize_any(visitor)
        }

        forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
            unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
        }
    }

    let mut names: &[&str] = &[];
    _ = T::deserialize(Asked(&mut names));
    names
}
