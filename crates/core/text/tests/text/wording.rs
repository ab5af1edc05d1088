//! Keys, arguments and languages.

use cursedrl_text::{Arg, Language, Text, text, times_read};

use crate::{TEXT, language};

#[test]
fn arguments_choose_the_wording_and_are_shown_as_they_are() {
    assert_eq!(text!("turns", count = 1), "1 turn");
    assert_eq!(text!("turns", count = 12_000), "12000 turns");
    assert_eq!(text!("turns", count = u64::MAX), "18446744073709551615 turns");
    assert_eq!([text!("door", open = true), text!("door", open = false)], ["open", "shut"]);
    assert_eq!([text!("change", by = 3), text!("change", by = -3)], ["+3 health", "-3 health"]);
    assert_eq!(text!("eats", name = "{ apple }"), "{ apple } eats the apple.");
    assert_eq!(text!("missing"), "missing");
}

#[test]
fn texts_are_put_together_without_the_empty_ones() {
    let parts = || [text!("apple"), Text::default(), "".into(), Text::authored("Éclair")];
    assert_eq!(Text::list(parts()).capitalized().as_sentence(), "Apple, Éclair.");
    assert_eq!(Text::phrases(parts()).lowercased(), "apple. éclair");
    assert_eq!(Text::sentences(parts().into_iter().rev()).uncapitalized(), "éclair apple");
    assert!(Text::list([""]).capitalized().as_sentence().is_empty());
}

#[test]
fn making_and_comparing_texts_words_nothing() {
    let make = |count: i32| Text::list([text!("turns", count = count), Text::authored("a")]);
    let before = times_read();
    assert!(make(1) == make(1) && make(1) != make(2) && !make(1).capitalized().is_empty());
    assert_eq!(times_read(), before);
    assert_eq!(make(1).len(), "1 turn, a".len());
    assert!(times_read() > before);
}

#[test]
fn stored_text_equals_what_it_was_worded_from() {
    let text = text!("turns", count = 2);
    let json = serde_json::to_string(&text).unwrap();
    assert_eq!(json, r#""2 turns""#);
    assert_eq!(serde_json::from_str::<Text>(&json).unwrap(), text);
}

#[test]
fn a_translation_has_its_own_plurals_and_what_it_lacks_keeps_the_english_ones() {
    let turns = "turns = { $count ->\n [one] tura\n [few] tury\n *[many] tur\n }";
    let polish = language("PL", &[turns]);
    let worded = [1, 3, 5].map(|count| polish.word(&text!("turns", count = count)));
    assert_eq!(worded, ["tura", "tury", "tur"]);
    let japanese = language("ja", &["apple = りんご"]);
    assert_eq!(japanese.word(&text!("turns", count = 1)), "1 turn");
    assert_eq!(japanese.word(&text!("quoted", words = text!("apple"))), "“りんご”");
}

#[test]
fn later_files_win_and_references_reach_across_them() {
    let eats = text!("eats", name = "Ann");
    assert_eq!(language("en", &["apple = fig", "apple = pear"]).word(&eats), "Ann eats the pear.");
    assert_eq!(language("fr", &["eats = { $name }: { apple }"]).word(&eats), "Ann: apple");
}

#[test]
fn a_message_that_cannot_be_worded_falls_back_to_english() {
    for file in ["apple = { $colour }", "apple = { pomme }", "apple = a { apple }"] {
        assert_eq!(language("fr", &[file]).word(&text!("apple")), "apple", "{file}");
    }
}

#[test]
fn the_made_up_language_spares_only_verbatim_text_and_marks() {
    let made_up = language("en-xa", &[]);
    assert_eq!(made_up.tag(), Language::MADE_UP);
    assert_eq!(made_up.word(&text!("eats", name = "Ann")), "Ann ééááťš ťĥéé ááþþĺéé.");
    assert_eq!(made_up.word(&Text::authored("Ann")), "ÁÁññ");
    assert_eq!(made_up.word(&text!("marked")), "<warning>Ŕúúñ <ñóóŵ");
}

#[test]
fn a_message_that_is_chosen_late_asks_for_its_variables() {
    static FILE: cursedrl_text::TextFile =
        cursedrl_text::TextFile::new("late", "outer = { $a } { inner }\ninner = { $bcd }");
    assert_eq!(FILE.word("outer", |name| Arg::from(name.len())), "1 3");
    assert!(FILE.has("inner") && !TEXT.has("inner"));
}

/// The other tests share the present language, so this rewords a file that they do not use.
#[test]
fn text_that_was_read_follows_a_change_of_language() {
    static FILE: cursedrl_text::TextFile = cursedrl_text::TextFile::new("fruit", "fruit = plum");
    static KEY: cursedrl_text::Key = cursedrl_text::Key::new(&FILE, "fruit");
    let (bare, composed) = (Text::keyed(&KEY, []), Text::keyed(&KEY, []).capitalized());
    let before = [bare.as_str(), composed.as_str()];
    let mut language = Language::english();
    language.add_file("fruit", "fruit = lime").unwrap();
    language.make_present();
    assert_eq!([before, [&bare, &composed]], [["plum", "Plum"], ["lime", "Lime"]]);
}
