//! Literals that `ron` refuses. A few spellings have only one meaning and may stand in a pack, such
//! as `0x_10` and `"\xE9"`. The others get a message that says what to write.

use text::text;

use super::{Literal, read_whole, word};
use crate::suggest::brief;
use crate::tree::Value;

pub(crate) const TYPOGRAPHIC: [char; 10] = ['“', '”', '„', '«', '»', '‘', '’', '‚', '‹', '›'];
const SINGLE_QUOTES: &str = "'‘’‚‹›";
const DOUBLE_QUOTES: &str = "\"“”„«»";

pub(super) fn number(written: &str) -> Literal {
    let plain = written.replace('_', "");
    let radix = |prefix, radix| i128::from_str_radix(plain.strip_prefix(prefix)?, radix).ok();
    let whole = plain.parse().ok().or_else(|| radix("0x", 16)).or_else(|| radix("0b", 2));
    if let Some(value) = whole.map(Value::Whole).or_else(|| plain.parse().ok().map(Value::Decimal))
    {
        return Literal::sound(value, written.len());
    }
    let shown = brief(written);
    let fault = match written {
        _ if written.ends_with('%') => text!("percent-sign", written = shown),
        _ if written.contains(['−', '–']) => text!("typographic-minus", written = shown),
        _ => text!("not-a-number", written = shown),
    };
    Literal { value: Value::Broken, length: written.len(), fault: Some(fault) }
}

/// Finds where the quotes end, and lets `ron` read what is between them. None if they never do.
pub(super) fn quoted(rest: &str) -> Option<Literal> {
    let opening = rest.chars().next()?;
    let single = SINGLE_QUOTES.contains(opening);
    let closes = |c| match opening {
        '"' => c == '"',
        _ if single => SINGLE_QUOTES.contains(c),
        _ => DOUBLE_QUOTES.contains(c),
    };
    let (mut inside, mut left) = (String::new(), &rest[opening.len_utf8()..]);
    let closing = loop {
        let c = left.chars().next().filter(|&c| c != '\n' || opening == '"')?;
        left = &left[c.len_utf8()..];
        match c {
            // The character may itself be a quote, as in '’'.
            _ if closes(c) && !(single && inside.is_empty() && left.starts_with('\'')) => break c,
            '"' => inside += "\\\"",
            '\\' => left = respell_escape(left, &mut inside),
            _ => inside.push(c),
        }
    };
    let (text, mut fault) = match read_whole(&format!("\"{inside}\"")) {
        Some(Value::Text(text)) => (text, None),
        _ => (inside.replace('\\', ""), Some(text!("bad-escape"))),
    };
    let letter = text.chars().next().filter(|c| single && c.len_utf8() == text.len());
    if TYPOGRAPHIC.contains(&opening) || TYPOGRAPHIC.contains(&closing) {
        fault = Some(text!("typographic-quotes"));
    } else if single && letter.is_none() {
        fault = Some(text!("single-quoted-text"));
    }
    let value = letter.map_or(Value::Text(text), Value::Letter);
    Some(Literal { value, length: rest.len() - left.len(), fault })
}

/// Copies the escape after a backslash, with any code as `\u{…}`, and gives what is left.
fn respell_escape<'a>(rest: &'a str, out: &mut String) -> &'a str {
    let code = || {
        let (digits, left) = match rest.strip_prefix("u{") {
            Some(after) => (word(after), after[word(after).len()..].strip_prefix('}')?),
            None => rest.strip_prefix('x')?.split_at_checked(2)?,
        };
        Some((u32::from_str_radix(digits, 16).ok()?, left))
    };
    if let Some((code, left)) = code() {
        *out += &format!("\\u{{{code:x}}}");
        return left;
    }
    let left = rest.strip_prefix(['\\', '"', '\'']).unwrap_or(rest);
    out.push('\\');
    *out += &rest[..rest.len() - left.len()];
    left
}
