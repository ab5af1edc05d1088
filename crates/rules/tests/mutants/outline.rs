//! Finds the pieces of a tidy RON file by its brackets and commas.

use std::ops::Range;

/// What stands between two commas: `name: value`, or just a value.
pub struct Piece<'a> {
    pub file: usize,
    /// The name of the nearest field or entry around it.
    pub holder: &'a str,
    /// The section that it is in.
    pub section: &'a str,
    pub name: Option<&'a str>,
    pub whole: Range<usize>,
    pub value: Range<usize>,
    pub text: &'a str,
    pub depth: usize,
}

#[derive(Default)]
struct Level<'a> {
    start: Option<usize>,
    name: Option<&'a str>,
    value: Option<usize>,
}

pub fn pieces(file: usize, text: &str) -> Vec<Piece<'_>> {
    let (bytes, mut found) = (text.as_bytes(), Vec::new());
    let (mut outer, mut level) = (Vec::<Level>::new(), Level::default());
    let (mut at, mut end) = (0, 0);
    while let Some(&byte) = bytes.get(at) {
        let length = match byte {
            b'/' => text[at..].find('\n').unwrap_or(1),
            b'"' | b'\'' => {
                let closes = |&it: &usize| bytes[it] == byte && bytes[it - 1] != b'\\';
                (at + 1..bytes.len()).find(closes).map_or(1, |it| it + 1 - at)
            }
            _ => 1,
        };
        match byte {
            b'/' | b' ' | b'\n' | b'\r' => {}
            b':' => (level.name, level.value) = (level.start.map(|start| &text[start..end]), None),
            b',' | b')' | b']' | b'}' => {
                if let Level { start: Some(start), name, value: Some(value) } =
                    std::mem::take(&mut level)
                {
                    let mut names = outer.iter().filter_map(|level| level.name);
                    let (section, holder) = (names.clone().next(), names.next_back());
                    found.push(Piece {
                        file,
                        holder: holder.unwrap_or_default(),
                        section: section.unwrap_or_default(),
                        name,
                        whole: start..end,
                        value: value..end,
                        text: &text[value..end],
                        depth: outer.len(),
                    });
                }
                if byte != b',' {
                    (level, end) = (outer.pop().unwrap_or_default(), at + 1);
                }
            }
            _ => {
                level.start.get_or_insert(at);
                level.value.get_or_insert(at);
                end = at + length;
                if b"([{".contains(&byte) {
                    outer.push(std::mem::take(&mut level));
                }
            }
        }
        at += length;
    }
    found
}

impl Piece<'_> {
    /// The id that it defines, if it is an entry of a section.
    pub fn id(&self) -> Option<&str> {
        self.name.filter(|name| self.depth == 2 && name.starts_with('"'))
    }
}
