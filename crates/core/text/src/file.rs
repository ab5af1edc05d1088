//! Fluent files, and the keys in them.

use std::sync::{Arc, OnceLock};

use fluent_bundle::FluentResource;

use crate::bundle::Bundle;
use crate::cache::{Cache, count_read};
use crate::{Arg, Language};

/// The English of one crate or plugin, in Fluent's syntax. It is parsed when it is first needed.
pub struct TextFile {
    pub(crate) name: &'static str,
    source: &'static str,
    resource: OnceLock<Arc<FluentResource>>,
    english: OnceLock<Bundle>,
    made_up: OnceLock<Bundle>,
}

impl TextFile {
    /// A [`Language`] rewords it with a file called `NAME.ftl`.
    pub const fn new(name: &'static str, source: &'static str) -> Self {
        Self {
            name,
            source,
            resource: OnceLock::new(),
            english: OnceLock::new(),
            made_up: OnceLock::new(),
        }
    }

    /// The name that it was given.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its built-in English, as written.
    pub fn source(&self) -> &'static str {
        self.source
    }

    /// Whether its English has a message with this id.
    pub fn has(&self, id: &str) -> bool {
        self.bundle(false).has(id)
    }

    /// Words a message whose id is known only at run time, in the present language. `value` is
    /// asked for each variable that the message uses.
    pub fn word(&self, id: &str, value: impl Fn(&str) -> Arg) -> String {
        count_read();
        let mut words = String::new();
        Language::present().write_asking(self, id, value, &mut words);
        words
    }

    /// A message with a syntax error is left out, and the rest are kept.
    pub(crate) fn resource(&self) -> &Arc<FluentResource> {
        self.resource.get_or_init(|| {
            Arc::new(FluentResource::try_new(self.source.into()).unwrap_or_else(|(rest, _)| rest))
        })
    }

    pub(crate) fn bundle(&self, made_up: bool) -> &Bundle {
        let slot = if made_up { &self.made_up } else { &self.english };
        slot.get_or_init(|| {
            Bundle::new("en".parse().unwrap_or_default(), made_up, [self.resource()])
        })
    }
}

/// One message of a [`TextFile`]. [`text!`](crate::text!) makes them.
pub struct Key {
    pub(crate) file: &'static TextFile,
    pub(crate) id: &'static str,
    /// The wording of a message that takes no arguments.
    pub(crate) cache: Cache,
}

impl Key {
    /// The message with this id.
    pub const fn new(file: &'static TextFile, id: &'static str) -> Self {
        Self { file, id, cache: Cache::new() }
    }

    /// What [`label!`](crate::label) calls.
    pub fn words(&'static self) -> &'static str {
        count_read();
        self.cache.get(|language| language.word(&crate::Text::keyed(self, [])))
    }
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.file.name == other.file.name
    }
}
