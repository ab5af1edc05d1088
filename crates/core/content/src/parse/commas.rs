//! Commas that are missing, and commas that were meant as decimal points.

use text::{Text, text};

use super::{Parser, Unreadable, is_blank};
use crate::literal;
use crate::suggest::brief;
use crate::tree::{Node, Place, Tree, Value};

/// The complaint about two whole numbers that were probably meant as one.
fn decimal_comma(written: &str) -> Text {
    let written = brief(written);
    let (point, digits) =
        (written.replace(',', ".").replace(' ', ""), written.replace([',', ' '], ""));
    let thousands =
        !written.starts_with('0') && point.rfind('.').is_some_and(|at| point.len() - at == 4);
    match thousands {
        true => {
            text!("decimal-comma-or-thousands", written = written, point = point, digits = digits)
        }
        false => text!("decimal-comma", written = written, point = point),
    }
}

/// Whether the number at the start of `rest` is a key of a map.
fn is_key(rest: &str) -> bool {
    let after = rest[literal::number_as_written(rest).len()..].trim_start_matches(is_blank);
    // A new deserializer has passed any comments.
    ron::Deserializer::from_str(after).is_ok_and(|it| it.remainder().starts_with(':'))
}

impl Parser<'_> {
    /// Passes what stands between two values.
    pub(super) fn separator(&mut self) -> Result<(), Unreadable> {
        let after_value = self.since(self.at);
        self.skip_space()?;
        if self.take(';') {
            self.faults.add(after_value, text!("semicolon"));
        } else if !self.take(',')
            && self.rest().starts_with(|c: char| c.is_alphanumeric() || "\"'([{“".contains(c))
        {
            self.faults.add(after_value, text!("comma-missing"));
        }
        self.skip_space()
    }

    /// After `name: 0,` must come another name, so digits there are the rest of the number.
    pub(super) fn value_of_pair(&mut self) -> Result<Tree, Unreadable> {
        let value = self.value()?;
        while let (Value::Whole(_), Some(after)) = (&value.value, self.rest().strip_prefix(',')) {
            let after = after.trim_start_matches(' ');
            let digits = literal::word(after);
            let left = &after[digits.len()..];
            if digits.parse::<u64>().is_err() || is_key(after) {
                break;
            }
            self.move_to(left);
        }
        let whole = self.since(value.place.start);
        Ok(if whole.end > value.place.end && matches!(value.value, Value::Whole(_)) {
            self.joined(whole)
        } else {
            value
        })
    }

    /// In a list, `1,25` is one number if the other commas are followed by a space, and `1,05`
    /// always is.
    pub(super) fn join_decimals(&mut self, items: Vec<Tree>) -> Vec<Tree> {
        let text = &*self.file.text;
        let between = |a: &Tree, b: &Tree| &text[a.place.end..b.place.start];
        let spaced = items.windows(2).any(|two| between(&two[0], &two[1]) == ", ");
        let mut joined: Vec<Tree> = Vec::new();
        for item in items {
            let is_whole = |node: &Tree| matches!(node.value, Value::Whole(_));
            let written = &text[item.place.start..item.place.end];
            let suspect = is_whole(&item)
                && written.bytes().all(|it| it.is_ascii_digit())
                && (spaced || (written.len() > 1 && written.starts_with('0')));
            match joined.pop_if(|last| suspect && is_whole(last) && between(last, &item) == ",") {
                Some(last) => {
                    let place = Place { end: item.place.end, ..last.place };
                    let advice = decimal_comma(&text[place.start..place.end]);
                    self.faults.add(place, text!("decimal-comma-in-list", advice = advice));
                    joined.push(Node::new(place, Value::Broken));
                }
                None => joined.push(item),
            }
        }
        joined
    }

    fn joined(&mut self, place: Place) -> Tree {
        self.faults.add(place, decimal_comma(&self.file.text[place.start..place.end]));
        Node::new(place, Value::Broken)
    }
}
