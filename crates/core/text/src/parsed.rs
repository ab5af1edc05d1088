//! A Fluent file from a user, read and checked.

use std::collections::BTreeSet;
use std::sync::Arc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{self, Pattern};
use fluent_syntax::parser::ErrorKind;

use crate::names::Names;
use crate::{Text, limits, text};

const MOST_ERRORS: usize = 100;

/// A Fluent file that is safe to word from.
pub struct ParsedFile(pub(crate) Arc<FluentResource>);

/// A message or a term of a [`ParsedFile`].
#[non_exhaustive]
pub struct Entry<'a> {
    /// Its id, without the `-` of a term.
    pub id: &'a str,
    /// The byte of the file at which its id stands.
    pub offset: usize,
    /// Whether it is a term, which only other messages can use.
    pub is_term: bool,
    /// The variables that it uses itself.
    pub variables: Vec<&'a str>,
    /// The ids of the messages and terms that it refers to.
    pub references: Vec<&'a str>,
    patterns: Vec<&'a Pattern<&'a str>>,
    /// The file up to its id.
    before: &'a str,
}

impl Entry<'_> {
    /// Whether its comment, or that of its `##` group, names a variable, which a translation may then use.
    pub fn offers(&self, variable: &str) -> bool {
        let (above, heads) = (self.before.lines().rev(), |line: &&str| line.starts_with("## "));
        let group = above.clone().skip_while(|line| !heads(line)).take_while(heads);
        let comment = above.take_while(|line| line.starts_with("# ")).chain(group);
        let mut words =
            comment.flat_map(|it| it.split(|it: char| !it.is_alphanumeric() && !"$_".contains(it)));
        words.any(|word| word.strip_prefix('$') == Some(variable))
    }
}

/// A place in a Fluent file that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SyntaxError {
    /// Its line, counted from 1.
    pub line: usize,
    /// Its byte in the file.
    pub offset: usize,
    /// What is wrong there.
    pub reason: Text,
}

impl ParsedFile {
    /// Reads a file, or gives up to 100 of its errors.
    pub fn new(source: &str) -> Result<Self, Vec<SyntaxError>> {
        let error = |(offset, reason): (usize, Text)| {
            let line = 1 + source.bytes().take(offset).filter(|&it| it == b'\n').count();
            SyntaxError { line, offset, reason }
        };
        limits::check_source(source).map_err(|fault| vec![error(fault)])?;
        let (resource, errors) = match FluentResource::try_new(source.into()) {
            Ok(resource) => (resource, Vec::new()),
            Err(partly) => partly,
        };
        let file = Self(Arc::new(resource));
        let unreadable = errors.iter().take(MOST_ERRORS).map(|it| {
            let reason = match &it.kind {
                ErrorKind::ExpectedCharRange { range } if range.starts_with('\n') => {
                    text!("variant-needs-line")
                }
                kind => text!("syntax-error", reason = Text::authored(&kind.to_string())),
            };
            // A brace that is not closed is noticed only where the next message begins.
            let last = it.slice.as_ref().map_or(source.len(), |junk| {
                source.get(..junk.end).map_or(junk.end, |before| before.trim_end().len())
            });
            (it.pos.start.min(last), reason)
        });
        let mut faults: Vec<_> = unreadable.chain(file.faults().take(MOST_ERRORS)).collect();
        faults.sort_by_key(|(offset, _)| *offset);
        match faults.is_empty() {
            true => Ok(file),
            false => Err(faults.into_iter().take(MOST_ERRORS).map(error).collect()),
        }
    }

    fn faults(&self) -> impl Iterator<Item = (usize, Text)> {
        let mut ids = BTreeSet::new();
        self.entries().filter_map(move |entry| {
            let twice = (!ids.insert(entry.id)).then(|| text!("given-twice", id = entry.id));
            let fault =
                twice.or_else(|| entry.patterns.into_iter().find_map(limits::check_pattern));
            Some((entry.offset, fault?))
        })
    }

    /// Its messages and terms, in order.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.0.entries().filter_map(|entry| {
            let (id, value, attributes, is_term) = match entry {
                ast::Entry::Message(it) => (it.id.name, it.value.as_ref(), &it.attributes, false),
                ast::Entry::Term(it) => (it.id.name, Some(&it.value), &it.attributes, true),
                _ => return None,
            };
            let patterns =
                Vec::from_iter(value.into_iter().chain(attributes.iter().map(|it| &it.value)));
            let mut names = Names::default();
            patterns.iter().for_each(|pattern| names.add(pattern));
            let offset = id.as_ptr().addr() - self.0.source().as_ptr().addr();
            Some(Entry {
                id,
                offset,
                before: &self.0.source()[..offset],
                is_term,
                variables: names.variables,
                references: [names.messages, names.terms].concat(),
                patterns,
            })
        })
    }
}
