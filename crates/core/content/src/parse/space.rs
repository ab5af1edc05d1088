//! What holds no value: space, comments, and the attributes at the top of a file.

use ron::extensions::Extensions;
use text::text;

use super::{Parser, Unreadable};

/// RON's white space, and the unseen characters that pasted text brings along.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200e}' | '\u{200f}' | '\u{feff}' | '\u{200b}')
}

impl Parser<'_> {
    /// Most attributes, such as `#![enable(implicit_some)]`, ask for what is always on here, so
    /// one that `ron` does not know is passed over too.
    pub(super) fn skip_attributes(&mut self) -> Result<(), Unreadable> {
        self.skip_space()?;
        if let Ok(ron) = ron::Deserializer::from_str(self.rest()) {
            self.unwraps_variants = ron.extensions().contains(Extensions::UNWRAP_VARIANT_NEWTYPES);
            self.move_to(ron.remainder());
            self.skip_space()?;
        }
        while let Some((_, after)) =
            self.rest().strip_prefix("#![").and_then(|it| it.split_once(']'))
        {
            self.move_to(after);
            self.skip_space()?;
        }
        Ok(())
    }

    pub(super) fn skip_space(&mut self) -> Result<(), Unreadable> {
        loop {
            let rest = self.rest().trim_start_matches(is_blank);
            self.move_to(rest);
            if rest.starts_with("//") {
                self.at += rest.find('\n').unwrap_or(rest.len());
            } else if rest.starts_with("/*") {
                self.skip_block_comment()?;
            } else {
                return Ok(());
            }
        }
    }

    fn skip_block_comment(&mut self) -> Result<(), Unreadable> {
        let (bytes, mut length, mut open) = (self.rest().as_bytes(), 2, 1);
        while open > 0 {
            (length, open) = match bytes.get(length..length + 2) {
                Some(b"/*") => (length + 2, open + 1),
                Some(b"*/") => (length + 2, open - 1),
                Some(_) => (length + 1, open),
                None => {
                    return self.give_up(self.next_place(), text!("comment-unclosed"));
                }
            };
        }
        self.at += length;
        Ok(())
    }
}
