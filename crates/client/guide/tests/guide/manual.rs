use cursedrl_guide::{Block, Manual, Span, Style, matches, spans};

fn span(text: &str, style: Style) -> Span {
    Span { text: text.into(), style }
}

#[test]
fn marks_are_read_and_stray_ones_are_kept() {
    let expected = [
        span("a", Style::Bold),
        span("b", Style::Italic),
        span("[", Style::Code),
        span("d", Style::Link("e".into())),
        span("rest", Style::Key),
        span(" 2 * [3]", Style::Plain),
    ];
    assert_eq!(spans("**a***b*`[`[d](#e){rest} 2 * [3]"), expected);
}

#[test]
fn paragraphs_lists_and_tables_are_told_apart() {
    let manual =
        Manual::read("## It's on\nup to\n20. Yes\n- a\n  b\n2. c\n| x | |\n|-|-|\n| y | z |");
    let plain = |text| vec![span(text, Style::Plain)];
    let expected = [
        Block::Paragraph(plain("up to 20. Yes")),
        Block::Item(None, plain("a b")),
        Block::Item(Some(2), plain("c")),
        Block::Table(vec![vec![plain("x"), vec![]], vec![plain("y"), plain("z")]]),
    ];
    assert_eq!(manual.section("its-on").unwrap().blocks, expected);
}

#[test]
fn every_link_of_the_manual_leads_somewhere_and_no_mark_is_left() {
    let manual = Manual::bundled();
    for span in manual.sections.iter().flat_map(|section| section.spans()) {
        match &span.style {
            Style::Link(anchor) => assert!(manual.section(anchor).is_some(), "{anchor}"),
            Style::Code => {}
            _ => assert!(!span.text.contains(['*', '`']), "{}", span.text),
        }
    }
    assert!(manual.section("keys").is_some());
}

#[test]
fn a_search_ignores_case_and_needs_every_word() {
    let manual = Manual::read("# One\nBlack Flash, **black**\n# Two\nA flash");
    let found = |query| -> Vec<_> {
        manual.search(query).iter().map(|(it, count)| (it.title.as_str(), *count)).collect()
    };
    assert_eq!(found("FLASH"), [("One", 1), ("Two", 1)]);
    assert_eq!(found(" flash bLaCk "), [("One", 3)]);
    assert_eq!(found("two"), [("Two", 1)]);
    assert_eq!(found("").len(), 2);
    assert!(found("(.*").is_empty());
}

#[test]
fn matches_never_overlap_or_split_a_letter() {
    assert_eq!(matches("İ×Ю banana", "ю ana nan"), [4..6, 8..13]);
}
