//! Fluent files, and the keys in them.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::cache::Cache;
use crate::made_up;

pub(crate) type Bundle = FluentBundle<FluentResource>;

/// The English of one crate or plugin, in Fluent's syntax. It is parsed when it is first needed.
pub struct TextFile {
    pub(crate) name: &'static str,
    source: &'static str,
    english: OnceLock<Bundle>,
    made_up: OnceLock<Bundle>,
}

impl TextFile {
    /// A [`Language`](crate::Language) rewords it with a file called `NAME.ftl`.
    pub const fn new(name: &'static str, source: &'static str) -> Self {
        Self { name, source, english: OnceLock::new(), made_up: OnceLock::new() }
    }

    pub(crate) fn bundle(&self, made_up: bool) -> &Bundle {
        let slot = if made_up { &self.made_up } else { &self.english };
        slot.get_or_init(|| {
            let parsed = FluentResource::try_new(self.source.into());
            let english = "en".parse().unwrap_or_default();
            bundle(english, parsed.unwrap_or_else(|(rest, _)| rest), made_up)
        })
    }
}

pub(crate) fn bundle(locale: LanguageIdentifier, file: FluentResource, made_up: bool) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    // The marks that isolate each argument would reach terminals, JSON and CSV.
    bundle.set_use_isolating(false);
    bundle.set_transform(made_up.then_some(made_up::accent));
    bundle.add_function("SIGNED", signed).expect("a new bundle has no functions");
    bundle.add_resource_overriding(file);
    bundle
}

/// `SIGNED($change)` is "+3" or "-3".
fn signed<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::Number(number)] => format!("{:+}", number.value).into(),
        _ => FluentValue::Error,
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
}

impl PartialEq for Key {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.file.name == other.file.name
    }
}
