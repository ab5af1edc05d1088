//! Text to a tree. A slip whose meaning is plain, such as a missing comma, is reported and read
//! past. One that leaves the brackets in doubt ends the file, because all after it would be guesses.

mod commas;

use std::collections::HashMap;

use crate::faults::{Faults, File};
use crate::literal::{self, Literal, TYPOGRAPHIC, USE_STRAIGHT_QUOTES};
use crate::suggest::brief;
use crate::tree::{Node, Pair, Place, Tree, Value};

const DEEPEST: usize = 64;

/// The file cannot be read any further. The cause has been reported.
pub(crate) struct Unreadable;

struct Parser<'a> {
    file: &'a File,
    index: usize,
    at: usize,
    depth: usize,
    faults: &'a mut Faults,
}

/// The value that a file holds, if it holds more than space and comments.
pub(crate) fn parse(
    file: &File,
    index: usize,
    faults: &mut Faults,
) -> Result<Option<Tree>, Unreadable> {
    let mut parser = Parser { file, index, at: 0, depth: 0, faults };
    parser.skip_space()?;
    // RON's own switches, such as `#![enable(implicit_some)]`, ask for what is always on here.
    while let Some(end) = parser.rest().strip_prefix("#![").and_then(|rest| rest.find(']')) {
        parser.at += end + 4;
        parser.skip_space()?;
    }
    if parser.rest().is_empty() {
        return Ok(None);
    }
    let tree = parser.value()?;
    parser.skip_space()?;
    if parser.rest().is_empty() {
        return Ok(Some(tree));
    }
    let message = match tree.value {
        Value::Word(_) | Value::Text(_) => {
            let message = "a file must begin with `(`: put everything between `(` and `)`";
            return parser.give_up(tree.place, message);
        }
        _ => "this comes after the file's last bracket: look above for one closed too early",
    };
    parser.give_up(parser.next_place(), message)
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.file.text[self.at..]
    }

    fn since(&self, start: usize) -> Place {
        Place { file: self.index, start, end: self.at }
    }

    fn next_place(&self) -> Place {
        Place { file: self.index, start: self.at, end: self.at + literal::word(self.rest()).len() }
    }

    fn give_up<T>(&mut self, place: Place, message: impl Into<String>) -> Result<T, Unreadable> {
        self.faults.add(place, message);
        Err(Unreadable)
    }

    fn take(&mut self, mark: char) -> bool {
        let found = self.rest().starts_with(mark);
        self.at += if found { mark.len_utf8() } else { 0 };
        found
    }

    fn skip_space(&mut self) -> Result<(), Unreadable> {
        loop {
            let blank = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}';
            let rest = self.rest().trim_start_matches(blank);
            self.at = self.file.text.len() - rest.len();
            if rest.starts_with("//") {
                self.at += rest.find('\n').unwrap_or(rest.len());
            } else if rest.starts_with("/*") {
                self.skip_block_comment()?;
            } else {
                return Ok(());
            }
        }
    }

    fn skip_block_comment(&mut self) -> Result<(), Unreadable> {
        let (bytes, mut length, mut open) = (self.rest().as_bytes(), 2, 1);
        while open > 0 {
            (length, open) = match bytes.get(length..length + 2) {
                Some(b"/*") => (length + 2, open + 1),
                Some(b"*/") => (length + 2, open - 1),
                Some(_) => (length + 1, open),
                None => {
                    return self.give_up(self.next_place(), "this comment never ends: add `*/`");
                }
            };
        }
        self.at += length;
        Ok(())
    }

    fn value(&mut self) -> Result<Tree, Unreadable> {
        let (start, rest) = (self.at, self.rest());
        let literal = match rest.chars().next() {
            Some('(' | '[' | '{') => return self.group(start, ""),
            Some('0'..='9' | '+' | '-' | '.' | '−' | '–') => literal::number(rest),
            Some(c) if c == '"' || c == '\'' || TYPOGRAPHIC.contains(&c) => self.quoted()?,
            Some(c) if c.is_alphabetic() || c == '_' => match literal::raw_text(rest) {
                Some(text) => text,
                None => return self.named(),
            },
            other => return self.give_up(self.next_place(), unexpected(other)),
        };
        self.at += literal.length;
        if let Some(fault) = literal.fault {
            self.faults.add(self.since(start), fault);
        }
        Ok(Node::new(self.since(start), literal.value))
    }

    /// Text that lacks its closing quote runs on to the next one, and ends where no text can.
    fn quoted(&mut self) -> Result<Literal, Unreadable> {
        let rest = self.rest();
        let literal = literal::quoted(rest);
        let (written, after) = rest.split_at(literal.as_ref().map_or(rest.len(), |it| it.length));
        let after = if written.contains('\n') { after.trim_start() } else { after };
        let ends_well =
            after.chars().next().is_none_or(|c| c.is_whitespace() || ",:=;)]}/".contains(c));
        if let Some(literal) = literal.filter(|_| ends_well) {
            return Ok(literal);
        }
        let message = match written.lines().next().is_some_and(|line| line.contains(TYPOGRAPHIC)) {
            true => USE_STRAIGHT_QUOTES,
            false => {
                "this text does not end where it should: close its quotes, and write \\\" for a quote inside it"
            }
        };
        self.give_up(Place { end: self.at + written.len(), ..self.next_place() }, message)
    }

    fn named(&mut self) -> Result<Tree, Unreadable> {
        let (start, name) = (self.at, literal::word(self.rest()));
        self.at += name.len();
        let word = self.since(start);
        self.skip_space()?;
        if self.rest().starts_with('(') {
            return self.group(start, name);
        }
        self.at = word.end;
        Ok(Node::new(word, Value::Word(name.into())))
    }

    fn group(&mut self, start: usize, name: &str) -> Result<Tree, Unreadable> {
        let bracket = self.next_place();
        let (open, close) = match self.rest().as_bytes().first() {
            Some(b'[') => ('[', ']'),
            Some(b'{') => ('{', '}'),
            _ => ('(', ')'),
        };
        if self.depth == DEEPEST {
            let message = format!("brackets are nested too deeply: the limit is {DEEPEST} levels");
            return self.give_up(bracket, message);
        }
        (self.at, self.depth) = (self.at + 1, self.depth + 1);
        let (mut items, mut pairs) = (Vec::new(), Vec::new());
        self.skip_space()?;
        while !self.take(close) {
            if self.rest().is_empty() {
                return self
                    .give_up(bracket, format!("this `{open}` is never closed: add a `{close}`"));
            } else if self.rest().starts_with([')', ']', '}']) {
                return self.misplaced(self.next_place(), bracket, "this bracket does not match");
            }
            let first = self.value()?;
            if self.take_colon()? {
                let is_word = matches!(first.value, Value::Word(_));
                if open == '[' || !items.is_empty() || (open == '(' && !is_word) {
                    return self.misplaced(
                        first.place,
                        bracket,
                        "this name does not belong inside",
                    );
                }
                pairs.push(Pair { key: first, value: self.value_of_pair()? });
            } else if open == '{' || !pairs.is_empty() {
                return self.give_up(first.place, "this stands alone: write `name: value`");
            } else {
                items.push(first);
            }
            self.separator()?;
        }
        self.depth -= 1;
        let value = match open {
            '[' => Value::List(self.join_decimals(items)),
            '{' => Value::Map(self.without_repeats(pairs)),
            // A file may open one section twice.
            _ if items.is_empty() && self.depth == 0 => Value::Fields(name.into(), pairs),
            _ if items.is_empty() => Value::Fields(name.into(), self.without_repeats(pairs)),
            _ if name == "Some" && items.len() == 1 => return Ok(items.remove(0)),
            _ => Value::Tuple(name.into(), self.join_decimals(items)),
        };
        Ok(Node::new(self.since(start), value))
    }

    fn misplaced<T>(&mut self, place: Place, bracket: Place, cause: &str) -> Result<T, Unreadable> {
        let (open, line) =
            (&self.file.text[bracket.start..=bracket.start], self.file.line_of(bracket));
        let advice = match open {
            "(" => "close that with `)` first; it holds fields, whose names have no quotes",
            "[" => "close that with `]` first; it holds a list, which has no names",
            _ => "close that with `}` first, or take out a bracket that is one too many",
        };
        self.give_up(place, format!("{cause} the `{open}` of line {line}: {advice}"))
    }

    fn take_colon(&mut self) -> Result<bool, Unreadable> {
        let before = self.at;
        self.skip_space()?;
        if self.rest().starts_with('=') {
            self.faults.add(self.next_place(), "`=` does not work here: write `name: value`");
        }
        if self.take(':') || self.take('=') {
            return self.skip_space().map(|()| true);
        }
        self.at = before;
        Ok(false)
    }

    fn without_repeats(&mut self, mut pairs: Vec<Pair>) -> Vec<Pair> {
        let mut seen = HashMap::new();
        pairs.retain(|Pair { key, .. }| {
            let first = *seen.entry(key.as_key()).or_insert(key.place);
            if first != key.place && !self.faults.is_full() {
                let (name, line) = (brief(&key.as_key()), self.file.line_of(first));
                let message =
                    format!("`{name}` is already defined on line {line}: keep one of the two");
                self.faults.add(key.place, message);
            }
            first == key.place
        });
        pairs
    }
}

fn unexpected(found: Option<char>) -> String {
    match found {
        None => "the file ends too early: finish this value, and close its brackets".into(),
        Some('#') => {
            "`#` means nothing here: a comment begins with `//`, and a colour goes in double quotes"
                .into()
        }
        Some(',' | ')' | ']' | '}') => {
            "a value is missing before this: add it, or take this out".into()
        }
        Some(c) => {
            format!("`{}` means nothing here: take it out, or put it in quotes", c.escape_debug())
        }
    }
}
