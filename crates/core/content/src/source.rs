//! A file's bytes, and how they become text.

use std::borrow::Cow;

use text::{Text, text};

use crate::Problem;
use crate::encoding::{self, unknown_encoding};
use crate::faults::{Faults, File};
use crate::parse::{Unreadable, parse};
use crate::tree::{Place, Tree};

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

    /// The text, from UTF-8 or what its byte order mark names, with line feeds for line ends.
    pub fn text(&self) -> Result<String, Problem> {
        match self.decode() {
            (text, None) => Ok(text),
            (text, Some((offset, cause))) => Err(Problem::at(&self.name, &text, offset, cause)),
        }
    }

    /// The text as far as it can be made out, and the offset and cause of what is wrong with it.
    fn decode(&self) -> (String, Option<(usize, Text)>) {
        let (text, unreadable) = encoding::whole(&self.bytes[..self.bytes.len().min(Self::LIMIT)]);
        let fault = if self.bytes.len() > Self::LIMIT {
            Some((0, text!("file-too-large", megabytes = Self::LIMIT >> 20)))
        } else {
            unreadable.map(|offset| (offset, unknown_encoding()))
        };
        (text, fault)
    }

    /// Its text, and the value in it. `index` is its place among the files of this load.
    pub(crate) fn parse(
        &self,
        index: usize,
        faults: &mut Faults,
    ) -> (File, Result<Option<Tree>, Unreadable>) {
        let (text, fault) = self.decode();
        let file = File { name: self.name().into(), text: text.into() };
        let tree = match fault {
            None => parse(&file, index, faults),
            Some((start, message)) => {
                faults.add(Place { file: index, start, end: start }, message);
                Err(Unreadable)
            }
        };
        (file, tree)
    }
}
