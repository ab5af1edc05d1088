//! A deserializer that gives the smallest value of any type, to fill the fields around a probe.

use std::iter;

use serde::de::value::{Error, MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, IntoDeserializer, Visitor};

/// Text that is also a colour.
const TEXT: &str = "#000000";

#[derive(Clone, Copy)]
pub(super) struct Sample;

impl IntoDeserializer<'_, Error> for Sample {
    type Deserializer = Self;
    fn into_deserializer(self) -> Self {
        self
    }
}

macro_rules! values {
    ($($method:ident => $visit:ident($($value:expr)?),)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            visitor.$visit($($value)?)
        }
    )*};
}

impl<'de> Deserializer<'de> for Sample {
    type Error = Error;

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 bytes byte_buf identifier ignored_any
    }

    values! {
        deserialize_any => visit_u8(1),
        deserialize_bool => visit_bool(false),
        deserialize_char => visit_char('x'),
        deserialize_str => visit_str(TEXT),
        deserialize_string => visit_str(TEXT),
        deserialize_unit => visit_unit(),
        deserialize_option => visit_none(),
        deserialize_seq => visit_seq(SeqDeserializer::new(iter::empty::<Self>())),
        deserialize_map => visit_map(MapDeserializer::new(iter::empty::<(Self, Self)>())),
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(SeqDeserializer::new(iter::repeat_n(self, len)))
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        len: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(len, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_map(MapDeserializer::new(fields.iter().map(|&name| (name, self))))
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let first = MapDeserializer::new(names.iter().take(1).map(|&name| (name, self)));
        visitor.visit_enum(MapAccessDeserializer::new(first))
    }
}
