//! The language that text is shown in.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, OnceLock, PoisonError, RwLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::bundle::Bundle;
use crate::cache::count_read;
use crate::{Arg, Key, ParsedFile, SyntaxError, Text, TextFile};

static PRESENT: LazyLock<RwLock<Arc<Language>>> =
    LazyLock::new(|| RwLock::new(Arc::new(Language::english())));
/// Counts the changes of language, so that a kept wording is known to be stale.
static GENERATION: AtomicU64 = AtomicU64::new(0);

/// Files that reword the built-in English. A message that they lack falls back to it.
pub struct Language {
    locale: LanguageIdentifier,
    made_up: bool,
    overlays: BTreeMap<String, Overlay>,
}

/// The files that reword one [`TextFile`].
#[derive(Default)]
struct Overlay {
    files: Vec<Arc<FluentResource>>,
    ids: BTreeSet<String>,
    /// The files over the English, so that a message can refer to one that only the English has.
    bundle: OnceLock<Bundle>,
}

impl Language {
    /// The tag of the made-up language, which lengthens and accents every text.
    pub const MADE_UP: &str = "en-XA";

    /// The built-in English.
    pub fn english() -> Self {
        Self::new("en").expect("`en` is a language tag")
    }

    /// A language with no files yet; none if this is no language tag. Letter case does not matter.
    pub fn new(tag: &str) -> Option<Self> {
        let locale: LanguageIdentifier = tag.trim().parse().ok()?;
        Some(Self { made_up: locale == Self::MADE_UP, locale, overlays: BTreeMap::new() })
    }

    /// Its tag in the usual letter case, such as `pt-BR`.
    pub fn tag(&self) -> String {
        self.locale.to_string()
    }

    /// Lays Fluent text over the [`TextFile`] with this name, and over any that was added for it
    /// before. A file with errors changes nothing.
    pub fn add_file(&mut self, name: &str, source: &str) -> Result<(), Vec<SyntaxError>> {
        ParsedFile::new(source).map(|file| self.add_parsed(name, file))
    }

    /// The same for a file that has been read already.
    pub fn add_parsed(&mut self, name: &str, file: ParsedFile) {
        let overlay = self.overlays.entry(name.into()).or_default();
        overlay.ids.extend(file.entries().map(|entry| entry.id.into()));
        overlay.files.push(file.0);
        overlay.bundle = OnceLock::new();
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
        count_read();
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

    pub(crate) fn write(&self, key: &Key, args: &[(&'static str, Arg)], out: &mut String) {
        let args: FluentArgs = args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        self.write_with(key.file, key.id, out, |bundle, out| bundle.write(key.id, &args, out));
    }

    pub(crate) fn write_asking(
        &self,
        file: &TextFile,
        id: &str,
        value: impl Fn(&str) -> Arg,
        out: &mut String,
    ) {
        self.write_with(file, id, out, |bundle, out| {
            let names = bundle.variables(id).into_iter();
            bundle.write(id, &names.map(|name| (name, self.value(&value(name)))).collect(), out)
        });
    }

    /// A message that cannot be worded falls back to English, and then to its id.
    fn write_with(
        &self,
        file: &TextFile,
        id: &str,
        out: &mut String,
        write: impl Fn(&Bundle, &mut String) -> bool,
    ) {
        let start = out.len();
        if self.reworded(file, id).is_some_and(|bundle| write(bundle, out)) {
            return;
        }
        out.truncate(start);
        if !write(file.bundle(self.made_up), out) && out.len() == start {
            out.push_str(id);
        }
    }

    /// Under another language's plural rules, a message that is still English would go wrong.
    fn reworded(&self, file: &TextFile, id: &str) -> Option<&Bundle> {
        let overlay = self.overlays.get(file.name)?;
        (self.locale.language == "en" || overlay.ids.contains(id)).then(|| {
            overlay.bundle.get_or_init(|| {
                let files = [file.resource()].into_iter().chain(&overlay.files);
                Bundle::new(self.locale.clone(), self.made_up, files)
            })
        })
    }

    fn value(&self, arg: &Arg) -> FluentValue<'static> {
        match arg {
            Arg::Number(number) => FluentValue::from(*number),
            Arg::Flag(flag) => FluentValue::from(if *flag { "yes" } else { "no" }),
            Arg::Text(text) => FluentValue::from(self.word(text)),
        }
    }
}
