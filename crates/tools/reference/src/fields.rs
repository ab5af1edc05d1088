//! The page of every RON field.

use std::collections::BTreeMap;

use content::outline::{self, Shape, Word};
use content::{Holder, Manifest, Schema};
use presentation::{Builds, ConfigFile, Effects, Hints, Moods, Sounds};
use rules::Rules;

use crate::markdown::{Page, list};
use crate::meanings::Meanings;
use crate::plugins::{kinds, survey, title_of};
use crate::scenario;
use crate::shapes::Scribe;

const INTRODUCTION: &str = "A content file is `(section: …, section: …)`, and any file may hold \
    any section. Text and ids go in double quotes, a list is `[a, b]`, a map is `{\"key\": value}`, \
    and a group of fields is `(name: value, …)`. Below, `a.b` is the field `b` inside `a`, or inside \
    each element of `a`; a capital marks a choice, written `Name` or `Name(field: value)`. Unless its \
    meaning says otherwise, a field that is left out is empty, `false`, or the number nearest to 0 \
    that it takes.";

const PACKS: &str = "In a pack, `\"id\": Change(…)` changes only the fields that it names, and \
    `inherits: \"id\"` starts an entry from another, so neither need repeat a required field. \
    `Add([…])` and `Remove([…])` edit a list, and `None` takes a field, part or entry away.";

const SECTIONS: &str =
    "A section of entries is a map from ids to entries: `creatures: { \"ronin\": (…) }`.";
const SETTINGS: &str = "A section of settings holds one value: `birth: (points: 5)`.";
const PARTS: &str = "Creatures, statuses, items, traits, vows and lasting abilities give a \
    unit parts: `parts: (worth: 2, armour: (leaves: 0.75))`. Stats add up. Where only one part of \
    a name can count, the last source's does. One that works on any unit may be written on a creature, \
    a status, an item with a slot, a keepsake, a trait, a vow or the `lasting` of an ability. One that works \
    only for the player may be written on a clan, but on no other creature.";
const FILES: &str = "These files are no content. A scenario stands by itself. The others go at \
    the top of a pack, and their sections merge as the content's do.";
const SCENARIO: &str = "A small situation, for `--scenario` and `cursedrl-lab test`, which \
    also takes a list of them.";
const TYPES: &str = "Groups of fields that several places take.";

/// A file of the presentation: its name, its meaning, and its sections.
fn config_file<T: ConfigFile>() -> (&'static str, &'static str, Schema) {
    let mut schema = Schema::default();
    T::describe(&mut schema);
    (T::FILE, outline::meaning_of::<T>(), schema)
}

pub fn page(rulesets: &[Rules], meanings: &Meanings) -> String {
    let (mut page, plugins) = (Page::new("Every RON field"), survey(rulesets));
    let sections = plugins.iter().flat_map(|it| &it.words).filter(|it| it.kind == Word::SECTION);
    let sections = sections.map(|word| word.name).collect();
    let mut scribe = Scribe { meanings, sections, shared: BTreeMap::new() };
    page.paragraph(INTRODUCTION);
    page.paragraph(PACKS);
    let mut kinds = kinds(&plugins);
    kinds.retain(|kind| !scenario::is_field(kind));
    let titles = kinds.iter().copied().chain(["file", "type"]).map(title_of);
    page.paragraph(list(titles.map(|it| format!("[{it}](#{})", it.to_lowercase()))));

    for kind in kinds {
        let words = plugins.iter().flat_map(|it| it.words.iter().map(move |word| (it, word)));
        let mut words: Vec<_> = words.filter(|(_, word)| word.kind == kind).collect();
        words.sort_by_key(|(_, word)| word.name);
        let meaning = match kind {
            Word::SECTION => SECTIONS,
            Word::SETTINGS => SETTINGS,
            Word::PART => PARTS,
            _ => words.first().map_or("", |(_, word)| word.family_meaning()),
        };
        let meaning = meanings.of(&format!("kind {kind}"), meaning);
        introduce(&mut page, kind, &meaning, words.iter().map(|(_, word)| word.name));
        for (plugin, word) in words {
            let from =
                format!("{} From the [{1}](plugins.md#{1}) plugin.", works_on(word), plugin.name);
            let shape = plugin.schema.outline(word);
            entry(&mut page, &mut scribe, (kind, word.name, word.meaning()), &shape, &from);
        }
    }

    files(&mut page, &mut scribe, &scenario::outline(&plugins));

    introduce(&mut page, "type", TYPES, scribe.shared.keys().copied());
    // Writing one type can mention another.
    let mut done = Vec::new();
    while let Some((&name, shape)) = scribe.shared.iter().find(|(name, _)| !done.contains(*name)) {
        let (key, shape) = (format!("type {name}"), shape.clone());
        page.heading(3, &format!("Type {name}"));
        page.paragraph(meanings.of(&key, outline::shared_meaning(name).unwrap_or_default()));
        scribe.table(&mut page, &key, &shape);
        done.push(name);
    }
    page.finish()
}

fn works_on(word: &Word) -> String {
    match word.works_on {
        [] => String::new(),
        all if all == Holder::UNIT => " It works on any unit.".into(),
        all if all == Holder::PLAYER => " It works only for the player.".into(),
        all => format!(" It works on: {}.", Holder::list(all)),
    }
}

fn files(page: &mut Page, scribe: &mut Scribe, scenario: &Shape) {
    let files = [
        config_file::<Effects>(),
        config_file::<Moods>(),
        config_file::<Sounds>(),
        config_file::<Hints>(),
        config_file::<Builds>(),
    ];
    introduce(
        page,
        "file",
        FILES,
        ["manifest", "scenario"].into_iter().chain(files.iter().map(|it| it.0)),
    );
    entry(
        page,
        scribe,
        ("file", "manifest", outline::meaning_of::<Manifest>()),
        &outline::of::<Manifest>(),
        "",
    );
    entry(page, scribe, ("file", "scenario", SCENARIO), scenario, "");
    for (file, meaning, schema) in files {
        page.heading(3, &format!("File `{file}`"));
        page.paragraph(scribe.meanings.of(&format!("file {file}"), meaning));
        for word in schema.words() {
            page.heading(4, &format!("`{}` in `{file}`", word.name));
            let key = format!("{file} {}", word.name);
            explain(page, scribe, (word.kind, &key, word.meaning()), &schema.outline(word), "");
        }
    }
}

fn introduce<'a>(page: &mut Page, kind: &str, meaning: &str, names: impl Iterator<Item = &'a str>) {
    page.heading(2, &title_of(kind));
    page.paragraph(meaning);
    let anchor = |name: &str| name.to_lowercase().replace('.', "");
    page.paragraph(list(names.map(|name| format!("[`{name}`](#{kind}-{})", anchor(name)))));
}

fn entry(
    page: &mut Page,
    scribe: &mut Scribe,
    (kind, name, meaning): (&str, &str, &str),
    shape: &Shape,
    from: &str,
) {
    let title = title_of(kind);
    let title = if kind == Word::SETTINGS { &title } else { title.trim_end_matches('s') };
    page.heading(3, &format!("{title} `{name}`"));
    explain(page, scribe, (kind, &format!("{kind} {name}"), meaning), shape, from);
}

fn explain(
    page: &mut Page,
    scribe: &mut Scribe,
    (kind, key, meaning): (&str, &str, &str),
    shape: &Shape,
    from: &str,
) {
    let takes = match shape {
        Shape::Record(name, _) if outline::shared_meaning(name).is_none() => String::new(),
        Shape::Nothing if kind == Word::PART => " Write `()`.".into(),
        Shape::Nothing => " It has no fields.".into(),
        _ if kind == Word::SECTION => format!(" Each entry is {}.", scribe.words(shape)),
        _ => format!(" It takes {}.", scribe.words(shape)),
    };
    page.paragraph(format!("{}{takes}{from}", scribe.meanings.of(key, meaning)));
    scribe.table(page, key, shape);
}
