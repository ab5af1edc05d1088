//! The language that text is shown in.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::file::{Bundle, bundle};
use crate::{Arg, Key, Text};

static PRESENT: LazyLock<RwLock<Arc<Language>>> =
    LazyLock::new(|| RwLock::new(Arc::new(Language::english())));
/// Counts the changes of language, so that a kept wording is known to be stale.
static GENERATION: AtomicU64 = AtomicU64::new(0);

/// Files that reword the built-in English. A message that they lack falls back to it.
pub struct Language {
    locale: LanguageIdentifier,
    made_up: bool,
    files: BTreeMap<String, Bundle>,
}

/// A line of a Fluent file that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// Counted from 1.
    pub line: usize,
    /// What Fluent says of it.
    pub reason: String,
}

impl Language {
    /// The tag of the made-up language, which lengthens and accents every text.
    pub const MADE_UP: &str = "en-XA";

    /// The built-in English.
    pub fn english() -> Self {
        Self::new("en").expect("`en` is a language tag")
    }

    /// A language with no files yet; none if this is no language tag.
    pub fn new(tag: &str) -> Option<Self> {
        let locale: LanguageIdentifier = tag.trim().parse().ok()?;
        Some(Self { made_up: locale == Self::MADE_UP, locale, files: BTreeMap::new() })
    }

    /// Lays Fluent text over the [`TextFile`](crate::TextFile) with this name, and over any that
    /// was added for it before. A file with errors changes nothing.
    pub fn add_file(&mut self, name: &str, source: &str) -> Result<(), Vec<SyntaxError>> {
        let line =
            |offset: usize| 1 + source.bytes().take(offset).filter(|&it| it == b'\n').count();
        let file = FluentResource::try_new(source.into()).map_err(|(_, errors)| {
            let errors = errors.into_iter();
            errors
                .map(|it| SyntaxError { line: line(it.pos.start), reason: it.kind.to_string() })
                .collect::<Vec<_>>()
        })?;
        match self.files.get_mut(name) {
            Some(bundle) => bundle.add_resource_overriding(file),
            None => {
                _ = self.files.insert(name.into(), bundle(self.locale.clone(), file, self.made_up))
            }
        }
        Ok(())
    }

    /// Shows all text in this language from now on, on every thread.
    pub fn make_present(self) {
        *PRESENT.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(self);
        GENERATION.fetch_add(1, Ordering::Release);
    }

    /// The language that text is shown in.
    pub fn present() -> Arc<Self> {
        PRESENT.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// A text in this language, whichever is present.
    pub fn word(&self, text: &Text) -> String {
        let mut words = String::new();
        text.write(self, &mut words);
        words
    }

    pub(crate) fn generation() -> u64 {
        GENERATION.load(Ordering::Acquire)
    }

    pub(crate) fn is_made_up(&self) -> bool {
        self.made_up
    }

    /// A message that is missing even in English shows as its key.
    pub(crate) fn write(&self, key: &Key, args: &[(&'static str, Arg)], out: &mut String) {
        let value = |arg: &Arg| match arg {
            Arg::Number(number) => FluentValue::from(*number),
            Arg::Flag(flag) => FluentValue::from(if *flag { "yes" } else { "no" }),
            Arg::Text(text) => FluentValue::from(self.word(text)),
        };
        let args: FluentArgs = args.iter().map(|(name, arg)| (*name, value(arg))).collect();
        let start = out.len();
        let mut write = |bundle: &Bundle| {
            out.truncate(start);
            let mut errors = Vec::new();
            let pattern = bundle.get_message(key.id)?.value()?;
            bundle.write_pattern(out, pattern, Some(&args), &mut errors).ok()?;
            errors.is_empty().then_some(())
        };
        let written = self.files.get(key.file.name).and_then(&mut write);
        if written.or_else(|| write(key.file.bundle(self.made_up))).is_none() && out.len() == start
        {
            out.push_str(key.id);
        }
    }
}
