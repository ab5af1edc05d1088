//! Writing Markdown in which the content's words stay words.

use std::fmt::Display;

use engine::Look;

use crate::{BANNER, FindPicture};

/// The content's words, with nothing in them that Markdown or HTML would act on.
pub fn text(words: &str) -> String {
    let mut safe = String::new();
    for letter in words.chars() {
        match letter {
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '&' => safe.push_str("&amp;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => {
                safe.extend(['\\', letter])
            }
            _ if letter.is_control() => safe.push(' '),
            _ => safe.push(letter),
        }
    }
    safe
}

/// An id, as it is typed.
pub fn code(id: impl Display) -> String {
    let id = id.to_string();
    let is_plain = id.chars().all(|it| it.is_alphanumeric() || it == '_');
    if is_plain { format!("`{id}`") } else { text(&id) }
}

/// Some items with commas between them.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// "1 point", "5 points".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// Rising numbers, with each run as a range: "1–3, 6".
pub fn runs(numbers: &[i32]) -> String {
    list(numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => list(run),
    }))
}

/// A page being written. It takes Markdown, so the content's words go through [`text`] first.
pub struct Page<'a> {
    blocks: Vec<String>,
    find: Option<FindPicture<'a>>,
}

impl<'a> Page<'a> {
    pub fn new(title: &str) -> Self {
        Self { blocks: vec![BANNER.into(), format!("# {title}")], find: None }
    }

    pub fn with_pictures(self, find: FindPicture<'a>) -> Self {
        Self { find: Some(find), ..self }
    }

    pub fn heading(&mut self, level: usize, title: &str) {
        self.blocks.push(format!("{} {title}", "#".repeat(level)));
    }

    pub fn paragraph(&mut self, words: impl Into<String>) {
        self.blocks.extend(Some(words.into()).filter(|words| !words.is_empty()));
    }

    /// Titled lines, leaving out those with nothing to say.
    pub fn facts(&mut self, facts: impl IntoIterator<Item = (String, String)>) {
        let said = facts.into_iter().filter(|(_, words)| !words.is_empty());
        let lines: Vec<_> = said.map(|(title, words)| format!("- **{title}:** {words}")).collect();
        self.paragraph(lines.join("\n"));
    }

    /// A table, unless it would have no rows.
    pub fn table<Row: AsRef<[String]>>(
        &mut self,
        head: impl IntoIterator<Item = impl Display>,
        rows: impl IntoIterator<Item = Row>,
    ) {
        let line = |cells: &[String]| format!("| {} |", cells.join(" | "));
        let head: Vec<String> = head.into_iter().map(|it| it.to_string()).collect();
        let rows: Vec<String> = rows.into_iter().map(|row| line(row.as_ref())).collect();
        if !rows.is_empty() {
            let rule = "|---".repeat(head.len());
            self.blocks.push(format!("{}\n{rule}|\n{}", line(&head), rows.join("\n")));
        }
    }

    /// The picture of a look from a folder such as `sprites`, or nothing if there is none to link.
    pub fn picture(&self, folder: &str, look: &Look) -> String {
        let path = self.find.and_then(|find| find(&format!("{folder}/{}.png", look.art)));
        let encode = |byte: u8| match byte.is_ascii_alphanumeric() || b"/._-".contains(&byte) {
            true => char::from(byte).to_string(),
            false => format!("%{byte:02X}"),
        };
        let image = |path: String| format!("![]({})", path.bytes().map(encode).collect::<String>());
        path.map_or(String::new(), image)
    }

    /// A look's name, after its picture.
    pub fn named(&self, folder: &str, look: &Look) -> String {
        format!("{} {}", self.picture(folder, look), text(&look.name)).trim().into()
    }

    /// A look's portrait and lore, with its id.
    pub fn introduce(&mut self, id: impl Display, classification: &str, look: &Look) {
        self.heading(3, &text(&look.name));
        self.paragraph(self.picture("portraits", look));
        let (id, lore) = (code(id), text(&look.description));
        self.paragraph(format!("{id} · {}. {lore}", text(classification)).trim_end());
    }

    pub fn finish(self) -> String {
        self.blocks.join("\n\n") + "\n"
    }
}

/// A cell of a column that is a question.
pub fn yes(holds: bool) -> String {
    if holds { "Yes" } else { "" }.into()
}
