//! The page of every RON field.

use std::collections::BTreeMap;

use content::outline::{Shape, Word};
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
    that it takes. A pack that changes or inherits an entry need not repeat its required fields.";

/// The files that are no content: each one's name, and how it is written.
fn files() -> Vec<(&'static str, Shape)> {
    vec![("scenario", inside::scenario_outline())]
}

pub fn page(rulesets: &[Rules], meanings: &Meanings) -> String {
    let (mut page, plugins) = (Page::new("Every RON field"), survey(rulesets));
    let mut scribe = Scribe { meanings, shared: BTreeMap::new() };
    page.paragraph(INTRODUCTION);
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

    let files = files();
    introduce(&mut page, meanings, "file", files.iter().map(|(name, _)| *name));
    for (name, shape) in &files {
        entry(&mut page, &mut scribe, ("file", name), shape, "");
    }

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
    let key = format!("{kind} {name}");
    let title = title_of(kind);
    let title = if kind == Word::SETTINGS { &title } else { title.trim_end_matches('s') };
    page.heading(3, &format!("{title} `{name}`"));
    let takes = match shape {
        Shape::Record(name, _) if !scribe.meanings.is_shared(name) => String::new(),
        Shape::Nothing if kind == Word::PART => " Write `()`.".into(),
        Shape::Nothing => " It has no fields.".into(),
        _ if kind == Word::SECTION => format!(" Each entry is {}.", scribe.words(shape)),
        _ => format!(" It takes {}.", scribe.words(shape)),
    };
    page.paragraph(format!("{}{takes}{from}", scribe.meanings.of(&key)));
    scribe.table(page, &key, shape);
}
