//! The names that the pages have found without a meaning.

use std::cell::RefCell;

/// Hands each meaning on, and keeps the key of each that is empty: `effect Damage`, or
/// `effect Damage.scale` for a field.
#[derive(Default)]
pub struct Meanings {
    missing: RefCell<Vec<String>>,
}

impl Meanings {
    pub fn of(&self, key: &str, doc_comment: &str) -> String {
        self.missing.borrow_mut().extend(doc_comment.is_empty().then(|| key.into()));
        doc_comment.into()
    }

    pub fn missing(self) -> Vec<String> {
        self.missing.into_inner()
    }
}
