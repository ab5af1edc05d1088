//! The loader and `ron` agree on whatever `ron` accepts.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::ops::{Range, RangeInclusive};

use cursedrl_content::{Document, Source};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

fn ours<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let file = Document::open(&Source::new("test.ron", text.as_bytes().to_vec()));
    file.map_err(|it| it.to_string())?.read_all(None).map_err(|it| it.to_string())
}

/// Says whether `ron` accepts the text. Values are compared as they print, which suits NaN.
fn agree<T: DeserializeOwned + Debug>(text: &str) -> bool {
    let Ok(theirs) = ron::from_str::<T>(text) else { return false };
    let shown = |value: T| format!("{value:?}");
    assert_eq!(ours(text).map(shown), Ok(shown(theirs)), "{text:?}");
    true
}

/// Tries the same texts on every run. `ron` must accept enough of them for that to show anything.
fn try_all(texts: impl Strategy<Value = String>, accepted: impl Fn(&str) -> bool) {
    const TRIES: usize = 10_000;
    let mut runner = TestRunner::deterministic();
    let mut next = || texts.new_tree(&mut runner).expect("nothing is filtered").current();
    let count = (0..TRIES).filter(|_| accepted(&next())).count();
    assert!(count > TRIES / 20, "only {count} texts were RON");
}

/// Up to `most` of the pieces, which are written with `|` between them.
fn some_of(pieces: &'static str, most: usize) -> impl Strategy<Value = String> + Clone {
    let piece = select(pieces.split('|').collect::<Vec<_>>());
    prop::collection::vec(piece, 0..=most).prop_map(|it| it.concat())
}

#[derive(Debug, Deserialize)]
#[serde(from = "f64")]
#[expect(dead_code, reason = "it is only printed")]
struct Decimal(f64);

/// The whole number `-0` has no sign here.
impl From<f64> for Decimal {
    fn from(number: f64) -> Self {
        Self(number + 0.0)
    }
}

#[test]
fn they_agree_on_numbers() {
    let digits = "0|1|7|25|_|.|e|E|e-|f|A|99999999999|..|..=|inf|NaN";
    let parts = (some_of("+|-", 1), some_of("0x|0b|0o", 1), some_of(digits, 4));
    let texts = (parts, some_of("||||u8|i8|i64|u64|f32|f64", 1));
    try_all(texts.prop_map(|((a, b, c), d)| [a, b, c, d].concat()), |text| {
        [
            agree::<i8>(text),
            agree::<u8>(text),
            agree::<i64>(text),
            agree::<u64>(text),
            agree::<Decimal>(text),
            text.ends_with("f32") && agree::<f32>(text),
            agree::<Range<u8>>(text),
            agree::<RangeInclusive<i64>>(text),
        ]
        .contains(&true)
    });
}

#[test]
fn they_agree_on_text_characters_and_bytes() {
    const INSIDE: &str = "a|é|’|“| |\n|\t|#|\"|'|//|/*|\\|\\\n|\\n|\\r|\\t|\\0|\\\\|\\\"|\\'|\\x41|\
        \\xC3\\xA9|\\xE9|\\xF0\\x9F\\x98\\x80|\\u{e9}|\\u{1F600}|\\u{D800}|\\u{}";
    let quotes =
        ["\"|\"", "'|'", "r\"|\"", "r#\"|\"#", "r##\"|\"##", "b'|'", "b\"|\"", "br#\"|\"#"];
    let texts = (select(quotes.to_vec()), some_of(INSIDE, 4));
    try_all(texts.prop_map(|(quotes, inside)| quotes.replace('|', &inside)), |text| {
        let bytes = text.starts_with('b') && agree::<std::ffi::CString>(text);
        [agree::<String>(text), agree::<char>(text), agree::<u8>(text), bytes].contains(&true)
    });
}

#[derive(Debug, Deserialize)]
#[expect(dead_code, reason = "it is only printed")]
enum Value {
    Unit,
    #[serde(rename = "inf")]
    LikeANumber,
    #[serde(rename = "a-b.c")]
    Raw,
    #[serde(rename = "℘e\u{301}·")]
    Accented,
    Flag(bool),
    Pair(i8, String),
    Record {
        r#type: u8,
        maybe: Option<(u8, char)>,
    },
    Wrapped(Wrapper),
    List(Vec<Value>),
    Map(BTreeMap<i8, u8>),
}

#[derive(Debug, Deserialize)]
#[expect(dead_code, reason = "it is only printed")]
struct Wrapper(u8);

/// A document with `~` wherever space may stand.
fn document() -> impl Strategy<Value = String> {
    let leaves = "Unit|r#Unit|inf|r#a-b.c|℘e\u{301}·|Flag~(~true~)|Flag(false~,~)|\
        Pair(~-0x10~,~\"a\nb\"~)|Pair(1,\"\"~,)|Record(~r#type~:~1~)|Record(type: 1~,~maybe:~None~)|\
        Record(type:1,maybe:Some~(~(~2,~'x'~)~))|Record(type:1,maybe:(0o2,'x'))|\
        Record(type:1,maybe:Some(2,'x'))|Wrapped(Wrapper~(~b'a'~))|Wrapped((3))|Wrapped(3)|\
        Map({~})|Map({1~:~2,~3~:~4,~-5:6~,~})|List([~])";
    let leaf = select(leaves.split('|').map(String::from).collect::<Vec<_>>());
    let value = leaf.prop_recursive(2, 4, 2, |inner| {
        prop::collection::vec(inner, 1..3).prop_map(|it| format!("List~([~{}~])", it.join("~,~")))
    });
    let attributes = "#![enable(implicit_some)]|#~!~[~enable~(~unwrap_newtypes~,~)~]~|\
        #![enable(unwrap_variant_newtypes)]|#![type = \"a]b\"]|#![schema~=~r\"]\"]";
    (some_of(attributes, 2), value).prop_map(|(top, value)| format!("~{top}~{value}~"))
}

#[test]
fn they_agree_on_space_comments_attributes_and_names() {
    const SPACE: &str = " |\n|\r\n|\t|\x0b|\x0c|\u{85}|\u{200e}|\u{200f}|\u{2028}|\u{2029}|\
        // ) \" \n|/**/|/* : /* \" */ , */|/*/ */";
    let texts = (document(), prop::collection::vec(some_of(SPACE, 2), 7));
    let spaced = |(text, spaces): (String, Vec<String>)| {
        text.split('~').zip(spaces.iter().cycle()).flat_map(|(a, b)| [a, b]).collect()
    };
    try_all(texts.prop_map(spaced), agree::<Value>);
}

#[test]
fn literals_mean_what_they_do_in_rust() {
    assert_eq!(ours("\"one \\\n    line\""), Ok("one line".to_string()));
    assert_eq!(ours("-0x10"), Ok(-16));
    assert_eq!(ours(r#""\xC3\xA9""#), Ok("é".to_string()));
    assert_eq!(ours("{1: 2, 3.5: 4}"), Ok(IgnoredAny));
}

#[test]
fn some_spellings_that_ron_refuses_are_read() {
    assert_eq!(ours("[0x_10, 0x-10, -_1]"), Ok(vec![16, -16, -1]));
    assert_eq!(ours("[1._5, -infinity]"), Ok(vec![1.5, f64::NEG_INFINITY]));
    assert_eq!(ours(r#""caf\xE9 \"\u{0000041}\"\\""#), Ok("café \"A\"\\".to_string()));
    assert_eq!(ours(r"'\xE9'"), Ok('é'));
    assert_eq!(ours("#![enable(everything)]\u{200b}\u{a0}1"), Ok(1));
}
