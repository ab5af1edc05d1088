//! Putting an outline into words and rows.

use std::collections::BTreeMap;

use content::outline::{Field, Shape, shared_meaning};

use crate::markdown::{Page, list};
use crate::meanings::Meanings;
use crate::plugins::title_of;

/// Writes tables of fields, and keeps the shared types that they mention for later.
pub struct Scribe<'a> {
    pub meanings: &'a Meanings,
    /// The sections that have a heading to link to.
    pub sections: Vec<&'static str>,
    pub shared: BTreeMap<&'static str, Shape>,
}

impl Scribe<'_> {
    /// A table of all that is inside a shape, whose meanings are filed under `key`.
    pub fn table(&mut self, page: &mut Page, key: &str, shape: &Shape) {
        let mut rows = Vec::new();
        self.rows(key, "", shape, &mut rows);
        page.table(["Field", "Takes", "Required", "Meaning"], rows);
    }

    fn rows(&mut self, key: &str, path: &str, shape: &Shape, rows: &mut Vec<[String; 4]>) {
        let fields = match shape {
            Shape::Record(name, _) | Shape::Choice(name, _)
                if shared_meaning(name).is_some() && key != format!("type {name}") =>
            {
                return;
            }
            Shape::Record(_, fields) | Shape::Choice(_, fields) => fields,
            Shape::List(inner) | Shape::Map(_, inner) => return self.rows(key, path, inner, rows),
            Shape::Tuple(all) => return all.iter().for_each(|it| self.rows(key, path, it, rows)),
            _ => return,
        };
        for Field { name, shape: inner, required, meaning } in fields {
            let path = if path.is_empty() { name.to_string() } else { format!("{path}.{name}") };
            let required = match shape {
                Shape::Choice(..) => "A choice",
                _ if *required => "Yes",
                _ => "No",
            };
            let meaning = self.meanings.of(&format!("{key}.{path}"), meaning);
            rows.push([format!("`{path}`"), self.words(inner), required.into(), meaning]);
            self.rows(key, &path, inner, rows);
        }
    }

    /// What a value of this shape is, in a phrase.
    pub fn words(&mut self, shape: &Shape) -> String {
        match shape {
            Shape::Nothing => "nothing".into(),
            Shape::Whole(least, most) => format!("a whole number, {least} to {most}"),
            Shape::Plain(words) => words.clone(),
            Shape::Id(section) if !self.sections.contains(section) => {
                format!("an id from `{section}`")
            }
            Shape::Id(section) => format!("an id from [`{section}`](#section-{section})"),
            Shape::Parts => "[parts](#parts)".into(),
            Shape::Member(noun) => {
                let title = title_of(noun).to_lowercase();
                format!("one of the [{title}](#{title})")
            }
            Shape::List(inner) => format!("a list, each {}", self.words(inner)),
            Shape::Map(key, value) => {
                format!("a map from {} to {}", self.words(key), self.words(value))
            }
            Shape::Tuple(all) => {
                format!("({})", all.iter().map(|it| self.words(it)).collect::<Vec<_>>().join("; "))
            }
            Shape::Record(name, _) | Shape::Choice(name, _) if shared_meaning(name).is_some() => {
                self.shared.insert(name, shape.clone());
                format!("[{name}](#type-{})", name.to_lowercase())
            }
            Shape::Record(_, fields) => format!("`({})`", list(fields.iter().map(|it| it.name))),
            Shape::Choice(_, names) => {
                format!("one of {}", list(names.iter().map(|it| format!("`{}`", it.name))))
            }
        }
    }
}
