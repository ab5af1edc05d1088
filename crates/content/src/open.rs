//! Values whose choices come from plugins, and lists that survive a plugin being left out.

use std::any::{Any, TypeId};
use std::ops::Deref;
use std::sync::Arc;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};

use crate::raw::{Fields, Raw};
use crate::schema::{PART, Shared};
use crate::scope::{self, Failure};

/// A named piece of data that a creature, status, item or trait gives to a unit.
pub trait Part: DeserializeOwned + Send + Sync + 'static {
    /// Its name in a `parts` list.
    const NAME: &'static str;
}

/// Parts in the order written: `(armour: (keeps: 0.75), corpse: ())`. Cheap to clone.
#[derive(Clone, Default)]
pub struct Parts(Arc<[(TypeId, Shared)]>);

impl Parts {
    /// The part of one type.
    pub fn get<T: Part>(&self) -> Option<&T> {
        self.find::<T>()?.downcast_ref()
    }

    /// The part of one type, to keep while the world changes.
    pub fn shared<T: Part>(&self) -> Option<Arc<T>> {
        self.find::<T>()?.clone().downcast().ok()
    }

    fn find<T: Part>(&self) -> Option<&Shared> {
        self.0.iter().find(|(type_id, _)| *type_id == TypeId::of::<T>()).map(|(_, part)| part)
    }
}

impl<'de> Deserialize<'de> for Parts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let schema = scope::schema();
        let mut parts: Vec<(TypeId, Shared)> = Vec::new();
        for (name, text) in Fields::deserialize(deserializer)?.0 {
            let part = match schema.decode_member(PART, &name, text, text) {
                Ok(part) => part,
                Err(Failure::Dormant) => continue,
                Err(failure) => return Err(failure.raise()),
            };
            let type_id = Any::type_id(&*part);
            if parts.iter().any(|(other, _)| *other == type_id) {
                return Err(Failure::at(text, format!("the part `{name}` is given twice")).raise());
            }
            parts.push((type_id, part));
        }
        Ok(Self(parts.into()))
    }
}

/// A trait object whose implementations plugins add to the schema, such as an ability's effect.
pub trait Family: Send + Sync + 'static {
    /// What messages call one member.
    const NOUN: &'static str;
}

/// A member of a family, written `Name(field: value)` or just `Name`.
pub struct Named<F: ?Sized>(Arc<F>);

impl<F: ?Sized> Deref for Named<F> {
    type Target = F;
    fn deref(&self) -> &F {
        &self.0
    }
}

impl<'de, F: Family + ?Sized> Deserialize<'de> for Named<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Raw(text) = Raw::deserialize(deserializer)?;
        let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
        let (name, fields) = text.split_at(end);
        let schema = scope::schema();
        let member = if fields.is_empty() {
            schema.decode_member(F::NOUN, name, text, "()").map_err(|failure| match failure {
                Failure::At(_, message) => Failure::at(text, message),
                Failure::Dormant => Failure::Dormant,
            })
        } else {
            schema.decode_member(F::NOUN, name, text, fields)
        };
        let member = member.map_err(Failure::raise)?.downcast_ref::<Arc<F>>().cloned();
        member.map(Self).ok_or_else(|| Error::custom("two families share one noun"))
    }
}

/// A list that leaves out the elements which need an absent plugin.
pub struct Lenient<T>(Vec<T>);

impl<T> Default for Lenient<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for Lenient<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut kept = Vec::new();
        for Raw(text) in Vec::<Raw>::deserialize(deserializer)? {
            match scope::decode(text) {
                Ok(element) => kept.push(element),
                Err(Failure::Dormant) => {}
                Err(failure) => return Err(failure.raise()),
            }
        }
        Ok(Self(kept))
    }
}
