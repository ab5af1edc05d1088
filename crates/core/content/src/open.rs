//! Values whose choices come from plugins, and lists that survive a plugin being left out.

use std::any::{Any, TypeId};
use std::ops::Deref;
use std::sync::Arc;

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use text::text;

use crate::decode::{decode, tree_of};
use crate::failure::Failure;
use crate::outline::{self, Shape};
use crate::schema::{PART, Shared};
use crate::scope::{self, skips};
use crate::tree::{Pair, Value};
use crate::{Holder, Label};

/// A named piece of data that a creature, status, item or trait gives to a unit.
pub trait Part: DeserializeOwned + Send + Sync + 'static {
    /// Its name in a `parts` list.
    const NAME: &'static str;
    /// Where it does something. `check` points it out anywhere else.
    const WORKS_ON: &'static [Holder] = Holder::UNIT;
}

/// Parts in the order written: `(armour: (keeps: 0.75), corpse: ())`. Cheap to clone.
#[derive(Clone, Default)]
pub struct Parts(Arc<[(TypeId, Shared)]>);

impl Parts {
    /// The same, less the part of one type.
    pub fn without<T: Part>(&self) -> Self {
        Self(self.0.iter().filter(|(id, _)| *id != TypeId::of::<T>()).cloned().collect())
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The type of each.
    pub fn types(&self) -> impl Iterator<Item = TypeId> {
        self.0.iter().map(|&(type_id, _)| type_id)
    }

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
        if outline::is_tracing() {
            return outline::stand_in(deserializer, Shape::Parts).map(|()| Self::default());
        }
        let (tree, schema) = (tree_of(deserializer)?, scope::schema());
        if !matches!(&tree.value, Value::Fields(name, _) if name.is_empty()) {
            return Err(Failure::Fault(text!("expected-parts", found = tree.description())).raise());
        }
        let (mut parts, holder) = (Vec::<(TypeId, Shared)>::new(), scope::holder(tree.place));
        for Pair { key, value } in tree.pairs().iter().filter(|pair| !skips(&pair.key)) {
            scope::with(|scope| scope.holder = holder.unwrap_or_default());
            let part = match schema.member(PART, key.name(), key.place) {
                Ok(_) if value.is_none() || skips(value) => continue,
                found => found.and_then(|decode| decode(value)),
            };
            match part {
                Ok(part) => {
                    holder.inspect(|&holder| doubt_place(&schema, key, holder));
                    parts.push((Any::type_id(&*part), part));
                }
                Err(Failure::Dormant) => {}
                Err(failure) => return Err(failure.raise()),
            }
        }
        Ok(Self(parts.into()))
    }
}

fn doubt_place(schema: &crate::Schema, key: &crate::tree::Node, holder: Holder) {
    let mut parts = schema.words().iter().filter(|it| it.kind == PART);
    let word = parts.find(|it| it.name.eq_ignore_ascii_case(key.name()));
    if let Some(word) = word.filter(|it| !it.works_on.contains(&holder)) {
        let (here, there) = (holder.noun(), Holder::list(word.works_on));
        let message = text!("part-does-nothing", part = word.name, here = here, there = there);
        scope::with(|scope| scope.notes.doubts.push((key.place, message)));
    }
}

/// A trait object whose implementations plugins add to the schema, such as an ability's effect.
pub trait Family: Send + Sync + 'static {
    /// What messages call one member.
    const NOUN: &'static str;
}

/// A member of a family, written `Name(field: value)` or just `Name`.
pub struct Named<F: ?Sized>(Arc<F>);

impl<F: ?Sized> Clone for Named<F> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<F: ?Sized> Deref for Named<F> {
    type Target = F;
    fn deref(&self) -> &F {
        &self.0
    }
}

impl<'de, F: Family + ?Sized> Deserialize<'de> for Named<F> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if outline::is_tracing() {
            return outline::stand_in(deserializer, Shape::Member(F::NOUN))
                .and_then(|()| outline::any_member())
                .map(Self);
        }
        let (tree, schema) = (tree_of(deserializer)?, scope::schema());
        if tree.name().is_empty() {
            let (noun, found) = (crate::noun(F::NOUN), tree.description());
            return Err(
                Failure::Fault(text!("expected-member", found = found, noun = noun)).raise()
            );
        }
        // A member that wraps another is handed its own value again if it holds none.
        let outer = scope::with(|scope| scope.member.replace(tree.clone())).flatten();
        let member = match outer.as_ref().is_some_and(|it| std::rc::Rc::ptr_eq(it, &tree)) {
            true => {
                let noun = crate::noun(F::NOUN);
                Err(Failure::Fault(text!("member-needs-one", name = tree.name(), noun = noun)))
            }
            false => schema.member(F::NOUN, tree.name(), tree.place).and_then(|it| it(&tree)),
        };
        scope::with(|scope| scope.member = outer);
        let member = member.map_err(Failure::raise)?.downcast_ref::<Arc<F>>().cloned();
        member.map(Self).ok_or_else(|| Error::custom("two families share one noun"))
    }
}

/// A list that leaves out the elements which need an absent plugin. With `NEEDS_LAST`, the
/// entry that holds the list is left out if its last element would be.
pub struct Lenient<T, const NEEDS_LAST: bool = false>(Vec<T>);

impl<T> Default for Lenient<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const NEEDS_LAST: bool> Deref for Lenient<T, NEEDS_LAST> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'de, T: DeserializeOwned, const NEEDS_LAST: bool> Deserialize<'de> for Lenient<T, NEEDS_LAST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if outline::is_tracing() {
            return Vec::deserialize(deserializer).map(Self);
        }
        let tree = tree_of(deserializer)?;
        if !matches!(tree.value, Value::List(_)) {
            return Err(Failure::Fault(text!("expected-list", found = tree.description())).raise());
        }
        let mut kept = Vec::new();
        let is_needed =
            |item| NEEDS_LAST && tree.items().last().is_some_and(|it| std::ptr::eq(it, item));
        for item in tree.items().iter().filter(|item| !skips(item)) {
            match decode(item) {
                Ok(element) => kept.push(element),
                Err(Failure::Dormant) if !is_needed(item) => {}
                Err(failure) => return Err(failure.raise()),
            }
        }
        Ok(Self(kept))
    }
}

/// `{"name": value}` in the order written, under names that content makes up. Like a [`Lenient`]
/// list, it leaves out the values which need an absent plugin.
pub struct Labelled<T>(pub Vec<(Label, T)>);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Labelled<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if outline::is_tracing() {
            return std::collections::BTreeMap::<String, T>::deserialize(deserializer)
                .map(|_| Self(Vec::new()));
        }
        let tree = tree_of(deserializer)?;
        if !matches!(tree.value, Value::Map(_)) {
            return Err(Failure::Fault(text!("expected-map", found = tree.description())).raise());
        } else if tree.pairs().len() > crate::limits::LONGEST_LIST {
            let limit = crate::limits::LONGEST_LIST;
            return Err(Failure::Fault(text!("list-too-long", limit = limit)).raise());
        }
        let mut kept = Vec::new();
        let counts =
            |pair: &&Pair| !pair.value.is_none() && !skips(&pair.key) && !skips(&pair.value);
        for Pair { key, value } in tree.pairs().iter().filter(counts) {
            match decode(key).and_then(|label| Ok((label, decode(value)?))) {
                Ok(pair) => kept.push(pair),
                Err(Failure::Dormant) => {}
                Err(failure) => return Err(failure.raise()),
            }
        }
        Ok(Self(kept))
    }
}

/// A record that can also be written as one whole number.
pub enum NumberOr<N, T> {
    /// The short form.
    Number(N),
    /// The record.
    Record(T),
}

impl<'de, N: DeserializeOwned, T: DeserializeOwned> Deserialize<'de> for NumberOr<N, T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if outline::is_tracing() {
            return T::deserialize(deserializer).map(Self::Record);
        }
        let tree = tree_of(deserializer)?;
        match tree.value {
            Value::Fields(..) => decode(&tree).map(Self::Record),
            Value::Whole(_) | Value::Decimal(_) => decode(&tree).map(Self::Number),
            _ => Err(Failure::Fault(text!("expected-amount", found = tree.description()))),
        }
        .map_err(Failure::raise)
    }
}
