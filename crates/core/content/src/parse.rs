//! Text to a tree. A slip whose meaning is plain, such as a missing comma, is reported and read
//! past. One that leaves the brackets in doubt ends the file, because all after it would be guesses.

mod commas;
mod space;

use std::collections::HashMap;

use space::is_blank;
use text::{Text, text};

use crate::faults::{Faults, File};
use crate::literal::{self, Literal, TYPOGRAPHIC};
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
    /// Whether the file turns on the extension by which `Some(a, b)` means `Some((a, b))`.
    unwraps_variants: bool,
    faults: &'a mut Faults,
}

/// The value that a file holds, if it holds more than space and comments.
pub(crate) fn parse(
    file: &File,
    index: usize,
    faults: &mut Faults,
) -> Result<Option<Tree>, Unreadable> {
    let mut parser = Parser { file, index, at: 0, depth: 0, unwraps_variants: false, faults };
    parser.skip_attributes()?;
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
            let message = text!("file-unbracketed");
            return parser.give_up(tree.place, message);
        }
        _ => text!("after-last-bracket"),
    };
    parser.give_up(parser.next_place(), message)
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.file.text[self.at..]
    }

    /// Goes on from where only this much of the file is left.
    fn move_to(&mut self, left: &str) {
        self.at = self.file.text.len() - left.len();
    }

    fn since(&self, start: usize) -> Place {
        Place { file: self.index, start, end: self.at }
    }

    fn next_place(&self) -> Place {
        Place { file: self.index, start: self.at, end: self.at + literal::word(self.rest()).len() }
    }

    fn give_up<T>(&mut self, place: Place, message: Text) -> Result<T, Unreadable> {
        self.faults.add(place, message);
        Err(Unreadable)
    }

    fn take(&mut self, mark: char) -> bool {
        let found = self.rest().starts_with(mark);
        self.at += if found { mark.len_utf8() } else { 0 };
        found
    }

    fn value(&mut self) -> Result<Tree, Unreadable> {
        let (start, rest) = (self.at, self.rest());
        let literal = match rest.chars().next() {
            Some('(' | '[' | '{') => return self.group(start, ""),
            Some('0'..='9' | '+' | '-' | '.' | '−' | '–') => {
                literal::number(rest, self.since(start))
            }
            Some(c) if c == '"' || c == '\'' || TYPOGRAPHIC.contains(&c) => self.quoted()?,
            Some(c) if c.is_alphabetic() || unicode_ident::is_xid_start(c) || c == '_' => {
                match literal::prefixed(rest) {
                    Some(literal) => literal,
                    None => return self.named(),
                }
            }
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
        let after = if written.contains('\n') { after.trim_start_matches(is_blank) } else { after };
        let ends_well = after.chars().next().is_none_or(|c| is_blank(c) || ",:=;)]}/".contains(c));
        if let Some(literal) = literal.filter(|_| ends_well) {
            return Ok(literal);
        }
        let message = match written.lines().next().is_some_and(|line| line.contains(TYPOGRAPHIC)) {
            true => text!("typographic-quotes"),
            false => {
                text!("text-unclosed")
            }
        };
        self.give_up(Place { end: self.at + written.len(), ..self.next_place() }, message)
    }

    fn named(&mut self) -> Result<Tree, Unreadable> {
        let (start, (name, length)) = (self.at, literal::name(self.rest()));
        self.at += length;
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
            let message = text!("nested-too-deeply", limit = DEEPEST);
            return self.give_up(bracket, message);
        }
        (self.at, self.depth) = (self.at + 1, self.depth + 1);
        let (mut items, mut pairs) = (Vec::new(), Vec::new());
        self.skip_space()?;
        while !self.take(close) {
            if self.rest().is_empty() {
                let (open, close) = (open.to_string(), close.to_string());
                return self
                    .give_up(bracket, text!("bracket-unclosed", open = open, close = close));
            } else if self.rest().starts_with([')', ']', '}']) {
                let (open, line, advice) = self.describe(bracket);
                let message =
                    text!("bracket-mismatched", open = open, line = line, advice = advice);
                return self.give_up(self.next_place(), message);
            }
            let first = self.value()?;
            if self.take_colon()? {
                let is_word = matches!(first.value, Value::Word(_));
                if open == '[' || !items.is_empty() || (open == '(' && !is_word) {
                    let (open, line, advice) = self.describe(bracket);
                    let message =
                        text!("name-misplaced", open = open, line = line, advice = advice);
                    return self.give_up(first.place, message);
                }
                pairs.push(Pair { key: first, value: self.value_of_pair()? });
            } else if open == '{' || !pairs.is_empty() {
                return self.give_up(first.place, text!("stands-alone"));
            } else {
                items.push(first);
            }
            self.separator()?;
        }
        self.depth -= 1;
        let is_option = name == "Some";
        let name = if is_option && self.unwraps_variants { "" } else { name };
        let value = match open {
            '[' => Value::List(self.join_decimals(items)),
            '{' => Value::Map(self.without_repeats(pairs)),
            // A file may open one section twice.
            _ if items.is_empty() && self.depth == 0 => Value::Fields(name.into(), pairs),
            _ if items.is_empty() => Value::Fields(name.into(), self.without_repeats(pairs)),
            _ if is_option && items.len() == 1 => return Ok(items.remove(0)),
            _ => Value::Tuple(name.into(), self.join_decimals(items)),
        };
        Ok(Node::new(self.since(start), value))
    }

    /// An open bracket, its line, and what to do if something does not fit inside it.
    fn describe(&self, bracket: Place) -> (&'a str, usize, Text) {
        let open = &self.file.text[bracket.start..=bracket.start];
        let advice = match open {
            "(" => text!("close-fields"),
            "[" => text!("close-list"),
            _ => text!("close-map"),
        };
        (open, self.file.line_of(bracket), advice)
    }

    fn take_colon(&mut self) -> Result<bool, Unreadable> {
        let before = self.at;
        self.skip_space()?;
        if self.rest().starts_with('=') {
            self.faults.add(self.next_place(), text!("equals-sign"));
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
                let message = text!("defined-on-line", name = name, line = line);
                self.faults.add(key.place, message);
            }
            first == key.place
        });
        pairs
    }
}

fn unexpected(found: Option<char>) -> Text {
    match found {
        None => text!("file-ends-early"),
        Some('#') => text!("stray-hash"),
        Some(',' | ')' | ']' | '}') => text!("value-missing"),
        Some(c) => text!("stray-character", character = c.escape_debug().to_string()),
    }
}
