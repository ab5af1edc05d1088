//! A RON record whose fields are gathered one by one.

use ron::extensions::Extensions;
use ron::ser::PrettyConfig;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

/// The fields of one record, without those that have nothing to say.
#[derive(Default)]
pub(super) struct Fields(pub Vec<(&'static str, Box<dyn erased_serde::Serialize>)>);

impl Fields {
    pub fn add(&mut self, name: &'static str, value: Option<impl Serialize + 'static>) {
        self.0.extend(value.map(|value| (name, Box::new(value) as _)));
    }

    /// Adds a list or a map, unless it is empty.
    pub fn collect<C, T>(&mut self, name: &'static str, entries: impl IntoIterator<Item = T>)
    where
        C: FromIterator<T> + Serialize + 'static,
    {
        let mut entries = entries.into_iter().peekable();
        self.add(name, entries.peek().is_some().then(|| C::from_iter(entries)));
    }

    pub fn list<T: Serialize + 'static>(
        &mut self,
        name: &'static str,
        items: impl IntoIterator<Item = T>,
    ) {
        self.collect::<Vec<T>, T>(name, items);
    }

    /// Each field has a line, and so has each entry of a field.
    pub fn to_ron(&self) -> Result<String, ron::Error> {
        let bare = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_NEWTYPES;
        let layout = PrettyConfig::new().depth_limit(2).new_line("\n");
        ron::Options::default().with_default_extension(bare).to_string_pretty(self, layout)
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut record = serializer.serialize_struct("Record", self.0.len())?;
        self.0.iter().try_for_each(|(name, value)| record.serialize_field(name, value))?;
        record.end()
    }
}
