//! Hands serde the insides of lists, maps and choices, without the pieces known to be faulty.

use std::slice::Iter;

use serde::de::{self, DeserializeSeed, Deserializer, Error, IntoDeserializer, Visitor};

use super::Reader;
use crate::failure::Failure;
use crate::scope::skips;
use crate::tree::{Pair, Tree};

pub(super) struct Items<'a>(pub Iter<'a, Tree>);

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Failure;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Failure> {
        self.0.find(|item| !skips(item)).map(|item| Reader::of(item).read(seed)).transpose()
    }
}

pub(super) struct Pairs<'a> {
    pairs: Iter<'a, Pair>,
    /// The names that a struct allows.
    fields: Option<&'static [&'static str]>,
    value: Option<&'a Tree>,
}

impl<'a> Pairs<'a> {
    pub fn new(pairs: &'a [Pair], fields: Option<&'static [&'static str]>) -> Self {
        Self { pairs: pairs.iter(), fields, value: None }
    }
}

impl<'de> de::MapAccess<'de> for Pairs<'_> {
    type Error = Failure;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Failure> {
        for Pair { key, value } in self.pairs.by_ref().filter(|pair| !skips(&pair.key)) {
            if let Some(fields) = self.fields.filter(|fields| !fields.contains(&key.name())) {
                return Err(Failure::unknown_field(key.name(), fields).at(key.place));
            } else if !value.is_none() && !skips(value) {
                self.value = Some(value);
                return Reader::of(key).read(seed).map(Some);
            }
        }
        Ok(None)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Failure> {
        Reader::of(self.value.take().ok_or(Failure::Echo)?).read(seed)
    }
}

impl<'de> de::EnumAccess<'de> for Reader<'_> {
    type Error = Failure;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Failure> {
        let name: de::value::StrDeserializer<Failure> = self.node.name().into_deserializer();
        Ok((seed.deserialize(name)?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Reader<'_> {
    type Error = Failure;

    fn unit_variant(self) -> Result<(), Failure> {
        de::Deserialize::deserialize(self)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Failure> {
        match self.node.items() {
            [only] if skips(only) => Err(Failure::Echo),
            [only] => Reader::of(only).read(seed),
            _ => self.read(seed),
        }
    }

    fn tuple_variant<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Failure> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Failure> {
        self.deserialize_struct("", fields, visitor)
    }
}
