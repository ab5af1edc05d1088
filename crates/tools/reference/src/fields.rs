//! The page of every RON field.

use std::collections::BTreeMap;

use content::Schema;
use content::outline::{Shape, Word};
use presentation::{Builds, ConfigFile, Effects, Hints, Moods, Sounds};
use rules::{Rules, inside};

use crate::markdown::{Page, list};
use crate::meanings::Meanings;
use crate::plugins::{kinds, survey, title_of};
use crate::shapes::Scribe;

const INTRODUCTION: &str = "A content file is `(section: …, section: …)`, and any file may hold \
    any section. Text and ids go in double quotes, a list is `[a, b]`, a map is `{\"key\": value}`, \
    and a group of fields is `(name: value, …)`. Below, `a.b` is the field `b` inside `a`, or inside \
    each element of `a`; a capital marks a choice, written `Name` or `Name(field: value)`. Unless its \
    meaning says otherwise, a field that is left out is empty, `false`, or the number nearest to 0 \
    that it takes.";

const PACKS: &str = "In a pack, an entry with a known id changes only the fields that it names, and \
    `inherits: \"id\"` starts an entry from another, so neither need repeat a required field. \
    `Add([…])` and `Remove([…])` edit a list, and `None` takes a field, part or entry away.";

/// The presentation's files: each one's name, and what adds its sections.
const BOOKS: [(&str, fn(&mut Schema)); 5] = [
    (Effects::FILE, Effects::describe),
    (Moods::FILE, Moods::describe),
    (Sounds::FILE, Sounds::describe),
    (Hints::FILE, Hints::describe),
    (Builds::FILE, Builds::describe),
];

pub fn page(rulesets: &[Rules], meanings: &Meanings) -> String {
    let (mut page, plugins) = (Page::new("Every RON field"), survey(rulesets));
    let sections = plugins.iter().flat_map(|it| &it.words).filter(|it| it.kind == Word::SECTION);
    let sections = sections.map(|word| word.name).collect();
    let mut scribe = Scribe { meanings, sections, shared: BTreeMap::new() };
    page.paragraph(INTRODUCTION);
    page.paragraph(PACKS);
    let titles = kinds(&plugins).into_iter().chain(["file", "type"]).map(title_of);
    page.paragraph(list(titles.map(|it| format!("[{it}](#{})", it.to_lowercase()))));

    for kind in kinds(&plugins) {
        let words = plugins.iter().flat_map(|it| it.words.iter().map(move |word| (it, word)));
        let mut words: Vec<_> = words.filter(|(_, word)| word.kind == kind).collect();
        words.sort_by_key(|(_, word)| word.name);
        introduce(&mut page, meanings, kind, words.iter().map(|(_, word)| word.name));
        for (plugin, word) in words {
            let from = format!(" From the [{0}](plugins.md#{0}) plugin.", plugin.name);
            entry(&mut page, &mut scribe, (kind, word.name), &plugin.schema.outline(word), &from);
        }
    }

    files(&mut page, &mut scribe);

    introduce(&mut page, meanings, "type", scribe.shared.keys().copied());
    // Writing one type can mention another.
    let mut done = Vec::new();
    while let Some((&name, shape)) = scribe.shared.iter().find(|(name, _)| !done.contains(*name)) {
        let (key, shape) = (format!("type {name}"), shape.clone());
        page.heading(3, &format!("Type {name}"));
        page.paragraph(meanings.of(&key));
        scribe.table(&mut page, &key, &shape);
        done.push(name);
    }
    page.finish()
}

fn files(page: &mut Page, scribe: &mut Scribe) {
    introduce(page, scribe.meanings, "file", ["scenario"].into_iter().chain(BOOKS.map(|it| it.0)));
    entry(page, scribe, ("file", "scenario"), &inside::scenario_outline(), "");
    for (file, describe) in BOOKS {
        page.heading(3, &format!("File `{file}`"));
        page.paragraph(scribe.meanings.of(&format!("file {file}")));
        let mut schema = Schema::default();
        describe(&mut schema);
        for word in schema.words() {
            page.heading(4, &format!("`{}` in `{file}`", word.name));
            let key = format!("{file} {}", word.name);
            explain(page, scribe, (word.kind, &key), &schema.outline(word), "");
        }
    }
}

fn introduce<'a>(
    page: &mut Page,
    meanings: &Meanings,
    kind: &str,
    names: impl Iterator<Item = &'a str>,
) {
    page.heading(2, &title_of(kind));
    page.paragraph(meanings.of(&format!("kind {kind}")));
    let anchor = |name: &str| name.to_lowercase().replace('.', "");
    page.paragraph(list(names.map(|name| format!("[`{name}`](#{kind}-{})", anchor(name)))));
}

fn entry(
    page: &mut Page,
    scribe: &mut Scribe,
    (kind, name): (&str, &str),
    shape: &Shape,
    from: &str,
) {
    let title = title_of(kind);
    let title = if kind == Word::SETTINGS { &title } else { title.trim_end_matches('s') };
    page.heading(3, &format!("{title} `{name}`"));
    explain(page, scribe, (kind, &format!("{kind} {name}")), shape, from);
}

fn explain(
    page: &mut Page,
    scribe: &mut Scribe,
    (kind, key): (&str, &str),
    shape: &Shape,
    from: &str,
) {
    let takes = match shape {
        Shape::Record(name, _) if !scribe.meanings.is_shared(name) => String::new(),
        Shape::Nothing if kind == Word::PART => " Write `()`.".into(),
        Shape::Nothing => " It has no fields.".into(),
        _ if kind == Word::SECTION => format!(" Each entry is {}.", scribe.words(shape)),
        _ => format!(" It takes {}.", scribe.words(shape)),
    };
    page.paragraph(format!("{}{takes}{from}", scribe.meanings.of(key)));
    scribe.table(page, key, shape);
}
