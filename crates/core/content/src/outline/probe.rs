//! A deserializer that follows one path into a type, and reports what is asked for at its end.

use std::any::type_name;

use serde::de::value::{Error, MapDeserializer, StrDeserializer};
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error as _, IntoDeserializer, MapAccess, SeqAccess,
    VariantAccess, Visitor,
};

use super::sample::Sample;
use super::{Shape, Step, arrive, report};

type Names = &'static [&'static str];

/// What a type asked for, without what is inside it.
pub(super) enum Node {
    Leaf(Shape),
    /// An option or a newtype, which is written as what it holds.
    Wrapper,
    List,
    Map,
    Tuple(usize),
    /// Its name for serde, its fields, and its type in Rust.
    Record(&'static str, Names, &'static str),
    Choice(&'static str, Names, &'static str),
    /// The answer to [`Step::Without`], when the record was refused.
    Required,
}

pub(super) struct Probe<'a>(&'a [Step]);

impl<'a> Probe<'a> {
    pub fn new(path: &'a [Step]) -> Self {
        if path.is_empty() {
            arrive();
        }
        Self(path)
    }

    /// The next step into this node, or else a report of it, which ends the attempt.
    fn enter(&self, node: Node) -> Result<Inside<'a>, Error> {
        match self.0 {
            [Step::Into(index), rest @ ..] => Ok(Inside { index: *index, rest, name: None }),
            _ => {
                report(|| node);
                Err(Error::custom("the path ends here"))
            }
        }
    }

    fn leaf<T>(self, shape: Shape) -> Result<T, Error> {
        self.enter(Node::Leaf(shape)).and(Err(Error::custom("nothing is inside")))
    }
}

macro_rules! leaves {
    ($($($method:ident)* => $shape:expr,)*) => {$($(
        fn $method<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
            self.leaf($shape)
        }
    )*)*};
}

impl<'de> Deserializer<'de> for Probe<'_> {
    type Error = Error;

    leaves! {
        deserialize_any deserialize_ignored_any => Shape::Plain("a number or text".into()),
        deserialize_bool => Shape::Plain("`true` or `false`".into()),
        deserialize_u8 => Shape::Whole(0, u8::MAX.into()),
        deserialize_u16 => Shape::Whole(0, u16::MAX.into()),
        deserialize_u32 deserialize_u64 => Shape::Plain("a whole number, 0 or more".into()),
        deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
            => Shape::Plain("a whole number".into()),
        deserialize_f32 deserialize_f64 => Shape::Plain("a decimal".into()),
        deserialize_char => Shape::Plain("one character, as `'x'`".into()),
        deserialize_str deserialize_string deserialize_identifier deserialize_bytes
            deserialize_byte_buf => Shape::Plain("text".into()),
        deserialize_unit => Shape::Nothing,
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, _: V) -> Result<V::Value, Error> {
        self.leaf(Shape::Nothing)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_some(self.enter(Node::Wrapper)?.probe())
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self.enter(Node::Wrapper)?.probe())
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(self.enter(Node::List)?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(self.enter(Node::Tuple(len))?)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        len: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(len, visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(self.enter(Node::Map)?)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        if let [Step::Without(index)] = self.0 {
            let others = fields.iter().filter(|&it| *it != fields[*index]).map(|&it| (it, Sample));
            if visitor.visit_map(MapDeserializer::<_, Error>::new(others)).is_err() {
                arrive();
                report(|| Node::Required);
            }
            return Err(Error::custom("the path ends here"));
        }
        let inside = self.enter(Node::Record(name, fields, type_name::<V::Value>()))?;
        visitor.visit_map(Inside { index: 0, name: Some(fields[inside.index]), ..inside })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        names: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let inside = self.enter(Node::Choice(name, names, type_name::<V::Value>()))?;
        visitor.visit_enum(Inside { name: Some(names[inside.index]), ..inside })
    }
}

/// The contents of a node: samples, until the value that the path goes into.
struct Inside<'a> {
    /// How many values come before that one.
    index: usize,
    rest: &'a [Step],
    /// The field or choice that leads to it.
    name: Option<&'static str>,
}

impl<'a> Inside<'a> {
    fn probe(&self) -> Probe<'a> {
        Probe::new(self.rest)
    }

    fn next<'de, S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        if self.index > 0 {
            self.index -= 1;
            return seed.deserialize(Sample);
        }
        seed.deserialize(self.probe()).and(Err(Error::custom("the path ends here")))
    }
}

impl<'de> SeqAccess<'de> for Inside<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        self.next(seed).map(Some)
    }
}

impl<'de> MapAccess<'de> for Inside<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        match self.name {
            Some(name) => seed.deserialize(name.into_deserializer()).map(Some),
            None => self.next(seed).map(Some),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        self.next(seed)
    }
}

impl<'de, 'a> EnumAccess<'de> for Inside<'a> {
    type Error = Error;
    type Variant = Probe<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Probe<'a>), Error> {
        let name = StrDeserializer::<Error>::new(self.name.unwrap_or_default());
        Ok((seed.deserialize(name)?, self.probe()))
    }
}

impl<'de> VariantAccess<'de> for Probe<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        self.leaf(Shape::Nothing)
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, len: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_tuple(len, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_struct("", fields, visitor)
    }
}
