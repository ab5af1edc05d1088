//! How text is worded, what a faulty file is told, and whether the project's keys match its files.

mod faults;
mod keys;
mod wording;

use cursedrl_text::{Language, TextFile};

static TEXT: TextFile = TextFile::new(
    "sample",
    "
apple = apple
change = { SIGNED($by) } health
turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
door =
    { $open ->
        [yes] open
       *[no] shut
    }
eats = { $name } eats the { apple }.
marked = <warning>Run <now
quoted = “{ $words }”
",
);

fn language(tag: &str, files: &[&str]) -> Language {
    let mut language = Language::new(tag).expect("a tag");
    files.iter().for_each(|file| language.add_file("sample", file).expect("a sound file"));
    language
}
