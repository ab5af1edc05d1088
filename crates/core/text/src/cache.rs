//! A text's wording, kept from the first time that it is read.

use std::cell::Cell;
use std::sync::OnceLock;

use crate::Language;

thread_local! {
    static TIMES_READ: Cell<u64> = const { Cell::new(0) };
}

/// How often this thread has read the wording of any text. Tests use it to show that the rules
/// never do.
pub fn times_read() -> u64 {
    TIMES_READ.get()
}

pub(crate) fn count_read() {
    TIMES_READ.set(TIMES_READ.get() + 1);
}

/// An old wording may still be borrowed when the language changes, so a new one is chained on.
#[derive(Default)]
pub(crate) struct Cache(OnceLock<Box<Wording>>);

struct Wording {
    generation: u64,
    words: String,
    newer: Cache,
}

impl Cache {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    /// The wording in the present language.
    pub fn get(&self, word: impl Fn(&Language) -> String) -> &str {
        let (generation, mut cache) = (Language::generation(), self);
        loop {
            let wording = cache.0.get_or_init(|| {
                let words = word(&Language::present());
                Box::new(Wording { generation, words, newer: Cache::new() })
            });
            if wording.generation >= generation {
                return &wording.words;
            }
            cache = &wording.newer;
        }
    }
}
