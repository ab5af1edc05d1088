//! A made-up language, which shows up text that is not translatable and layouts that are too tight.

use std::borrow::Cow;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "áƀçďéƒĝĥíĵķĺɱñóþɋŕšťúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŤÚṼŴẊÝŽ";

/// Accents every letter and doubles every vowel, which makes English a third longer. A mark such
/// as `<warning>` is left as it is.
pub(crate) fn accent(text: &str) -> Cow<'_, str> {
    let (mut accented, mut mark_end) = (String::new(), 0);
    for (at, letter) in text.char_indices() {
        if letter == '<' {
            let rest =
                text[at + 1..].trim_start_matches(|it: char| it.is_ascii_lowercase() || it == '_');
            mark_end = if rest.starts_with('>') { text.len() - rest.len() } else { 0 };
        }
        match LETTERS.find(letter).filter(|_| at >= mark_end) {
            Some(index) => {
                let times = if "aeiouAEIOU".contains(letter) { 2 } else { 1 };
                (0..times).for_each(|_| accented.extend(ACCENTED.chars().nth(index)));
            }
            None => accented.push(letter),
        }
    }
    accented.into()
}
