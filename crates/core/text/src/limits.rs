//! What a file from a user may not hold. Fluent would overflow the stack or panic on some of it.

use fluent_syntax::ast::Pattern;
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::bundle::SIGNED;
use crate::names::{Inline, arguments, walk};
use crate::{Text, text};

/// The bytes of one message in its file, and the `{` and `(` in it.
const LONGEST_MESSAGE: usize = 16_000;
pub(crate) const MOST_BRACKETS: usize = 100;
/// The bytes of one message once it is worded.
pub(crate) const LONGEST_WORDING: usize = 64_000;
const LONGEST_NUMBER: usize = 12;

fn is_control(letter: char) -> bool {
    letter.is_control() && !matches!(letter, '\n' | '\r' | '\t')
}

/// The offset and cause of the first thing that makes a file unsafe to parse.
pub(crate) fn check_source(source: &str) -> Result<(), (usize, Text)> {
    let (mut offset, mut message, mut length, mut brackets) = (0, 0, 0, 0);
    for line in source.split_inclusive('\n') {
        let start = offset;
        offset += line.len();
        if line.starts_with('#') {
            continue;
        } else if begins_message(line) {
            (message, length, brackets) = (start, 0, 0);
        }
        length += line.len();
        brackets += line.matches(['{', '(']).count();
        if length > LONGEST_MESSAGE {
            return Err((message, text!("message-too-long", limit = LONGEST_MESSAGE)));
        } else if brackets > MOST_BRACKETS {
            return Err((message, text!("too-many-brackets", limit = MOST_BRACKETS)));
        } else if let Some(at) = line.find(is_control) {
            return Err((start + at, text!("control-character")));
        } else if let Some(at) = cut_escape(line) {
            return Err((start + at, text!("cut-escape")));
        }
    }
    Ok(())
}

/// No expression can go on past such a line, so the brackets since the last one limit the nesting.
fn begins_message(line: &str) -> bool {
    let rest = line.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || "-_".contains(it));
    rest.len() < line.len() && rest.trim_start_matches(' ').starts_with('=')
}

/// A `\u` or `\U` whose digits a letter outside ASCII cuts short.
fn cut_escape(line: &str) -> Option<usize> {
    let is_cut = |&at: &usize| {
        let (digits, rest) = match &line.as_bytes()[at + 1..] {
            [b'u', rest @ ..] => (4, rest),
            [b'U', rest @ ..] => (6, rest),
            _ => return false,
        };
        rest.iter().take(digits).find(|it| !it.is_ascii_hexdigit()).is_some_and(|it| !it.is_ascii())
    };
    line.match_indices('\\').map(|(at, _)| at).find(is_cut)
}

/// The first thing that makes a parsed message unsafe to word.
pub(crate) fn check_pattern(pattern: &Pattern<&str>) -> Option<Text> {
    let mut fault = None;
    walk(pattern, &mut |inline, selects| {
        fault = fault.take().or_else(|| check_expression(inline, selects));
    });
    fault
}

fn check_expression(inline: &Inline, selects: bool) -> Option<Text> {
    let is_literal =
        |it: &Inline| matches!(it, Inline::StringLiteral { .. } | Inline::NumberLiteral { .. });
    match inline {
        Inline::Placeable { .. } => Some(text!("doubled-braces")),
        _ if selects && is_literal(inline) => Some(text!("constant-selector")),
        Inline::NumberLiteral { value } if value.len() > LONGEST_NUMBER => {
            Some(text!("number-too-long", limit = LONGEST_NUMBER))
        }
        Inline::StringLiteral { value }
            if unescape_unicode_to_string(&ascii(value)).contains(is_control) =>
        {
            Some(text!("control-character"))
        }
        Inline::FunctionReference { id, arguments } => {
            let takes_variable =
                matches!(arguments.positional[..], [Inline::VariableReference { .. }]);
            let fits = id.name == SIGNED && takes_variable && arguments.named.is_empty();
            (!fits).then(|| text!("unknown-function", example = "SIGNED($change)"))
        }
        _ if !arguments(inline).all(is_literal) => Some(text!("term-argument")),
        _ => None,
    }
}

/// Fluent's unescaping takes the bytes of other letters for control characters.
fn ascii(text: &str) -> String {
    text.chars().filter(char::is_ascii).collect()
}
