//! A made-up language, which shows up text that is not translatable and layouts that are too tight.

use std::borrow::Cow;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "áƀçďéƒĝĥíĵķĺɱñóþɋŕšťúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŤÚṼŴẊÝŽ";

/// Accents every letter and doubles every vowel, which makes English a third longer.
pub(crate) fn accent(text: &str) -> Cow<'_, str> {
    let replace = |letter: char| {
        let accented = LETTERS.find(letter).and_then(|index| ACCENTED.chars().nth(index));
        let times = if "aeiouAEIOU".contains(letter) { 2 } else { 1 };
        std::iter::repeat_n(accented.unwrap_or(letter), times)
    };
    text.chars().flat_map(replace).collect()
}
