//! Numbers, text, characters and names, as `ron` reads them. Each reader takes the rest of a file
//! and gives what it found at the start, with its length in bytes.

mod slips;

use std::fmt;

use serde::de::{Deserializer, Error, Visitor};
use text::Text;

pub(crate) use self::slips::TYPOGRAPHIC;
use crate::tree::{Node, Pair, Place, Value};

pub(crate) struct Literal {
    pub value: Value,
    pub length: usize,
    /// A slip that does not stop the rest of the file being read.
    pub fault: Option<Text>,
}

impl Literal {
    fn sound(value: Value, length: usize) -> Self {
        Self { value, length, fault: None }
    }
}

/// Takes any literal, and no value that holds others.
struct AnyLiteral;

macro_rules! visits {
    ($($method:ident($value:ident: $type:ty) => $result:expr,)*) => {$(
        fn $method<E: Error>(self, $value: $type) -> Result<Value, E> {
            Ok($result)
        }
    )*};
}

impl Visitor<'_> for AnyLiteral {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a literal")
    }

    visits! {
        visit_i64(number: i64) => Value::Whole(number.into()),
        visit_u64(number: u64) => Value::Whole(number.into()),
        visit_f64(number: f64) => Value::Decimal(number),
        visit_char(letter: char) => Value::Letter(letter),
        visit_str(text: &str) => Value::Text(text.into()),
        visit_bytes(bytes: &[u8]) => Value::Bytes(bytes.into()),
    }
}

/// The literal that `ron` finds at the start of `rest`.
fn read(rest: &str) -> Option<Literal> {
    let mut ron = ron::Deserializer::from_str(rest).ok()?;
    let value = ron.deserialize_any(AnyLiteral).ok()?;
    Some(Literal::sound(value, rest.len() - ron.remainder().len()))
}

/// The value of some text that is one literal and nothing more.
fn read_whole(written: &str) -> Option<Value> {
    read(written).filter(|it| it.length == written.len()).map(|it| it.value)
}

pub(crate) fn word(rest: &str) -> &str {
    let belongs = |c: char| c.is_alphanumeric() || unicode_ident::is_xid_continue(c);
    &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())]
}

/// A name, which may be written raw as `r#name`, and the length of how it is written.
pub(crate) fn name(rest: &str) -> (&str, usize) {
    let is_raw = |c: char| unicode_ident::is_xid_continue(c) || ".+-".contains(c);
    let raw = rest.strip_prefix("r#").and_then(|after| after.split(|c| !is_raw(c)).next());
    match raw {
        Some(name) if !name.is_empty() => (name, name.len() + 2),
        _ => (word(rest), word(rest).len()),
    }
}

/// The flag that a word stands for.
pub(crate) fn flag(word: &str) -> Option<bool> {
    serde::Deserialize::deserialize(&mut ron::Deserializer::from_str(word).ok()?).ok()
}

/// The number that a word such as `inf` stands for. It may as well be the name of a choice.
pub(crate) fn named_number(word: &str) -> Option<f64> {
    if let Value::Decimal(number) = read_whole(word)? { Some(number) } else { None }
}

/// All that was probably meant as part of a number or a range of numbers.
pub(crate) fn number_as_written(rest: &str) -> &str {
    let belongs = |(at, c): &(usize, char)| {
        c.is_alphanumeric() || "_.+-−–%".contains(*c) || (*c == '=' && rest[..*at].ends_with(".."))
    };
    &rest[..rest.char_indices().find(|it| !belongs(it)).map_or(rest.len(), |it| it.0)]
}

/// A number, or a range such as `1..=5`. `start` is where `rest` begins.
pub(crate) fn number(rest: &str, start: Place) -> Literal {
    let written = number_as_written(rest);
    match read_whole(written).or_else(|| range(written, start)) {
        Some(value) => Literal::sound(value, written.len()),
        None => slips::number(written),
    }
}

/// A range stands for the fields of Rust's type for it.
fn range(written: &str, place: Place) -> Option<Value> {
    let (first, after) = written.split_once("..")?;
    let last = after.strip_prefix('=').unwrap_or(after);
    let name = match (first, last.len() < after.len(), last) {
        ("", false, "") => "RangeFull",
        (_, true, "") => return None,
        (_, false, "") => "RangeFrom",
        ("", false, _) => "RangeTo",
        ("", true, _) => "RangeToInclusive",
        (_, false, _) => "Range",
        (_, true, _) => "RangeInclusive",
    };
    let bounds = [("start", first, 0), ("end", last, written.len() - last.len())];
    let field = |(name, bound, offset): (&str, &str, usize)| {
        let start = place.start + offset;
        let place = Place { start, end: start + bound.len(), ..place };
        let key = Node::new(place, Value::Word(name.into()));
        Some(Pair { key, value: Node::new(place, read_whole(bound)?) })
    };
    let fields = bounds.into_iter().filter(|it| !it.1.is_empty()).map(field);
    Some(Value::Fields(name.into(), fields.collect::<Option<_>>()?))
}

/// Raw text, a byte or a byte string, if that is what stands here.
pub(crate) fn prefixed(rest: &str) -> Option<Literal> {
    const PREFIXES: [&str; 7] = ["r\"", "r#\"", "r##", "b'", "b\"", "br\"", "br#"];
    PREFIXES.iter().any(|it| rest.starts_with(it)).then(|| read(rest))?
}

/// Anything that begins with a quote of any kind. None if it never ends.
pub(crate) fn quoted(rest: &str) -> Option<Literal> {
    read(rest).or_else(|| slips::quoted(rest))
}
