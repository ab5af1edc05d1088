//! A file's bytes, and how they become text.

use std::borrow::Cow;

use crate::Problem;

/// A file that someone else has read.
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    bytes: Cow<'static, [u8]>,
}

impl Source {
    /// The most bytes that a file may have.
    pub const LIMIT: usize = 4 << 20;

    /// A file with the name that problems will give it.
    pub fn new(name: impl Into<String>, bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    /// The name that it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The text, from UTF-8, or from UTF-16 with a byte order mark, with line feeds for line ends.
    pub fn text(&self) -> Result<String, Problem> {
        if self.bytes.len() > Self::LIMIT {
            return Err(Problem::at(&self.name, "", 0, "the file is larger than the 4 MB limit"));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&self.bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        match text.find(|c| c == '\0' || (malformed && c == char::REPLACEMENT_CHARACTER)) {
            Some(offset) => {
                let cause = "the text is in an unknown encoding: save it as UTF-8";
                Err(Problem::at(&self.name, &text, offset, cause))
            }
            None => Ok(text),
        }
    }
}
