//! Writing JSON quickly, in pieces that come from many mechanics.

use std::collections::BTreeMap;
use std::ops::Range;

use engine::prelude::*;
use serde::Serializer;
use serde::ser::SerializeMap;

use crate::Owner;

/// A JSON object that is written field by field, with no tree of values in between.
#[derive(Default)]
pub struct Json {
    /// Each field's stretch of `bytes`.
    fields: Vec<(&'static str, Range<usize>)>,
    bytes: Vec<u8>,
    player: Option<Box<Json>>,
}

impl Json {
    /// Sets a field. Its name must need no escapes.
    pub fn set(&mut self, name: &'static str, value: impl Serialize) -> &mut Self {
        let start = self.bytes.len();
        if serde_json::to_writer(&mut self.bytes, &value).is_ok() {
            self.fields.push((name, start..self.bytes.len()));
        }
        self
    }

    /// The object in its field `player`.
    pub fn player(&mut self) -> &mut Self {
        self.player.get_or_insert_default()
    }

    /// The object for the fields of a view with this owner.
    pub fn of(&mut self, owner: Owner) -> &mut Self {
        if owner == Owner::Player { self.player() } else { self }
    }

    /// Its text, with the fields in the order of their names. Of two with one name, the later counts.
    pub fn into_bytes(mut self) -> Vec<u8> {
        if let Some(player) = self.player.take() {
            let start = self.bytes.len();
            self.bytes.extend(player.into_bytes());
            self.fields.push(("player", start..self.bytes.len()));
        }
        let fields: BTreeMap<_, _> = self.fields.into_iter().collect();
        let mut text = Vec::with_capacity(self.bytes.len() + 20 * fields.len());
        text.push(b'{');
        for (name, value) in fields {
            let comma: &[u8] = if text.len() > 1 { b"," } else { b"" };
            for piece in [comma, b"\"", name.as_bytes(), b"\":", &self.bytes[value]] {
                text.extend_from_slice(piece);
            }
        }
        text.push(b'}');
        text
    }
}

/// Makes an object whose fields are written in the order given, for [`Json::set`].
#[macro_export]
macro_rules! record {
    ($($field:ident: $value:expr),+ $(,)?) => {
        $crate::Record(())$(.with(stringify!($field), $value))+
    };
}

/// What [`record!`] makes.
pub struct Record<F>(pub F);

impl<F> Record<F> {
    /// The same with one more field.
    pub fn with<T>(self, name: &'static str, value: T) -> Record<(F, &'static str, T)> {
        Record((self.0, name, value))
    }
}

trait Fields {
    fn write<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error>;
}

impl Fields for () {
    fn write<M: SerializeMap>(&self, _: &mut M) -> Result<(), M::Error> {
        Ok(())
    }
}

impl<F: Fields, T: Serialize> Fields for (F, &'static str, T) {
    fn write<M: SerializeMap>(&self, object: &mut M) -> Result<(), M::Error> {
        self.0.write(object)?;
        object.serialize_entry(self.1, &self.2)
    }
}

impl<F: Fields> Serialize for Record<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        self.0.write(&mut object)?;
        object.end()
    }
}

/// A list of what `row` makes of each entry, for [`Json::set`].
pub fn rows<'a, T, R: Serialize>(entries: &'a [T], row: impl Fn(&'a T) -> R) -> Vec<R> {
    entries.iter().map(row).collect()
}
