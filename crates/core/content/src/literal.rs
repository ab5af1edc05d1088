//! Reads numbers, text and characters. Each reader takes the rest of a file and gives what it found
//! at the start, with its length in bytes.

use crate::suggest::brief;
use crate::tree::Value;

pub(crate) const TYPOGRAPHIC: [char; 10] = ['“', '”', '„', '«', '»', '‘', '’', '‚', '‹', '›'];
pub(crate) const USE_STRAIGHT_QUOTES: &str =
    "typographic quotes do not work here: use straight ones, \" or '";

pub(crate) struct Literal {
    pub value: Value,
    pub length: usize,
    /// A slip that does not stop the rest of the file being read.
    pub fault: Option<String>,
}

impl Literal {
    fn sound(value: Value, length: usize) -> Self {
        Self { value, length, fault: None }
    }

    fn faulty(value: Value, length: usize, fault: impl Into<String>) -> Self {
        Self { value, length, fault: Some(fault.into()) }
    }
}

pub(crate) fn word(rest: &str) -> &str {
    &rest[..rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len())]
}

pub(crate) fn number(rest: &str) -> Literal {
    let belongs = |c: char| c.is_alphanumeric() || "_.+-−–%".contains(c);
    let written = &rest[..rest.find(|c| !belongs(c)).unwrap_or(rest.len())];
    let plain = written.replace('_', "");
    let radix = |prefix, radix| i128::from_str_radix(plain.strip_prefix(prefix)?, radix).ok();
    let whole = plain.parse().ok().or_else(|| radix("0x", 16)).or_else(|| radix("0b", 2));
    match whole.map(Value::Whole).or_else(|| plain.parse().ok().map(Value::Decimal)) {
        Some(value) => Literal::sound(value, written.len()),
        None => {
            let advice = match written {
                _ if written.ends_with('%') => "write a share as a decimal, such as 0.5 for 50%",
                _ if written.contains(['−', '–']) => "write the minus as a plain `-`",
                _ => "write one like 12 or 0.75, or put text in double quotes",
            };
            let fault = format!("`{}` is not a number: {advice}", brief(written));
            Literal::faulty(Value::Broken, written.len(), fault)
        }
    }
}

/// `r"…"` or `r#"…"#`, if that is what stands here.
pub(crate) fn raw_text(rest: &str) -> Option<Literal> {
    let after = rest.strip_prefix('r')?;
    let hashes = &after[..after.len() - after.trim_start_matches('#').len()];
    let (text, _) = after[hashes.len()..].strip_prefix('"')?.split_once(&format!("\"{hashes}"))?;
    Some(Literal::sound(Value::Text(text.into()), text.len() + 2 * hashes.len() + 3))
}

/// Anything that begins with a quote of any kind. None if it never ends.
pub(crate) fn quoted(rest: &str) -> Option<Literal> {
    let opening = rest.chars().next()?;
    let single = "'‘’‚‹›".contains(opening);
    let closes = |c| match opening {
        '"' => c == '"',
        _ if single => "'‘’‚‹›".contains(c),
        _ => "\"“”„«»".contains(c),
    };
    let (mut text, mut fault) = (String::new(), None);
    let mut left = &rest[opening.len_utf8()..];
    let closing = loop {
        let c = left.chars().next().filter(|&c| c != '\n' || opening == '"')?;
        left = &left[c.len_utf8()..];
        // The character may itself be a quote, as in '’'.
        if closes(c) && !(single && text.is_empty() && left.starts_with('\'')) {
            break c;
        } else if c != '\\' {
            text.push(c);
        } else if let Some((meant, length)) = escape(left) {
            text.push(meant);
            left = &left[length..];
        } else {
            fault = Some("this has a `\\` that means nothing: write `\\\\` for a backslash");
        }
    };
    let letter = text.chars().next().filter(|c| single && c.len_utf8() == text.len());
    if TYPOGRAPHIC.contains(&opening) || TYPOGRAPHIC.contains(&closing) {
        fault = Some(USE_STRAIGHT_QUOTES);
    } else if single && letter.is_none() {
        fault = Some("single quotes hold one character: put text in double quotes");
    }
    let value = letter.map_or(Value::Text(text), Value::Letter);
    Some(Literal { value, length: rest.len() - left.len(), fault: fault.map(String::from) })
}

/// What follows a backslash.
fn escape(rest: &str) -> Option<(char, usize)> {
    let code = |digits: &str| char::from_u32(u32::from_str_radix(digits, 16).ok()?);
    match rest.chars().next()? {
        'n' => Some(('\n', 1)),
        'r' => Some(('\r', 1)),
        't' => Some(('\t', 1)),
        '0' => Some(('\0', 1)),
        c @ ('\\' | '"' | '\'') => Some((c, 1)),
        'x' => Some((code(rest.get(1..3)?)?, 3)),
        'u' => {
            let digits = word(rest.strip_prefix("u{")?);
            rest[digits.len() + 2..].strip_prefix('}')?;
            Some((code(digits)?, digits.len() + 3))
        }
        _ => None,
    }
}
