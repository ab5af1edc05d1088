//! Files that are wrong, or too much for Fluent.

use cursedrl_text::{Language, ParsedFile, text};

use crate::language;

fn errors(source: &str) -> Vec<(usize, String)> {
    let errors = ParsedFile::new(source).err().unwrap_or_default();
    errors.into_iter().map(|it| (it.line, it.reason.into())).collect()
}

#[test]
fn each_fault_is_told_with_its_line() {
    for (message, cause) in [
        ("b two", "not Fluent's syntax"),
        ("b = { $open", "not Fluent's syntax"),
        ("b = { $n -> *[one] x }", "each variant on a line"),
        ("a = again", "`a` is given twice"),
        ("b = \u{1b}[2J", "control character"),
        (r#"b = { "\u001b" }"#, "control character"),
        (r#"b = { "\u0é" }"#, "too few digits"),
        ("b = { { a } }", "inside braces"),
        ("b = { 1 ->\n *[one] x\n }", "by a constant"),
        ("b = { -t(n: 1.00000000000000000000001) }", "too long a number"),
        ("b = { NUMBER($n) }", "SIGNED"),
        ("b = { -t(a) }", "no constant"),
        (&format!("b = {}", "{".repeat(10_000)), "too many braces"),
        (&format!("b = {{\n{}", "F(\n".repeat(1_000_000)), "too many braces"),
        (&format!("b = {}", "x".repeat(20_000)), "too long"),
    ] {
        let found = errors(&format!("a = fine\n\n{message}\n\nc = fine\n"));
        assert!(matches!(&found[..], [(3, reason)] if reason.contains(cause)), "{found:?}");
    }
    assert_eq!(errors(&"a\n".repeat(5_000)).len(), 100);
    assert_eq!(errors("a = { \"\\u00e9 à\" } (\n-t = { $n }\nb = { -t(n: 1.5) }"), []);
}

#[test]
fn a_faulty_file_changes_nothing() {
    let mut language = language("en", &["apple = fig"]);
    assert!(language.add_file("sample", "apple = pear\nbroken").is_err());
    assert_eq!(language.word(&text!("apple")), "fig");
    assert!(Language::new("no such tag").is_none() && Language::new("").is_none());
}

#[test]
fn messages_that_multiply_fall_back_to_english() {
    let level = |it: u32| format!("m{it} = {}\n", format!("{{ m{} }}", it + 1).repeat(9));
    let laughs = format!("apple = {{ m0 }}\nm30 = ha\n{}", String::from_iter((0..30).map(level)));
    assert_eq!(language("fr", &[&laughs]).word(&text!("apple")), "apple");

    let echoes = language("fr", &[&format!("quoted = {}", "{ $words }".repeat(99))]);
    let nested = (0..8).fold(text!("apple"), |words, _| text!("quoted", words = words));
    assert!(echoes.word(&nested).len() < 64_000);
}

#[test]
fn no_jumble_of_syntax_makes_fluent_panic() {
    const PIECES: [&str; 28] = [
        "{", "}", "{ ", " }", "(", ")", "\"", "\\", "\\u", "é", "\n", "\n ", "\r\n", " ", "-t",
        ".x", "apple", "$n", " ->\n", "*[one]", "[2]", "1.5", "SIGNED", ":", "=", "#", "\n-t = ",
        "\nb = ",
    ];
    let (mut state, mut sound) = (1_u64, 0);
    let mut next = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize
    };
    for _ in 0..100_000 {
        let jumble: String = (0..1 + next() % 12).map(|_| PIECES[next() % PIECES.len()]).collect();
        let mut language = language("fr", &[]);
        if language.add_file("sample", &format!("apple = {{ {jumble} }}")).is_ok() {
            sound += 1;
            language.word(&text!("apple", n = 1));
        }
    }
    assert!(sound > 500, "only {sound} could be read");
}
