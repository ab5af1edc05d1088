//! Sizes that no entry may pass, so that the rules and the screen need not guard against them.

use std::collections::BTreeMap;

use text::{Text, text};

use crate::faults::Faults;
use crate::inherit::Entry;
use crate::suggest::brief;
use crate::tree::{Node, Value};

const LONGEST_ID: usize = 60;
const LONGEST_TEXT: usize = 4_000;
pub(crate) const LONGEST_LIST: usize = 1_000;
const MOST_ENTRIES: usize = 5_000;

/// An id is a word in commands, and the name of a picture's file.
pub(crate) fn check_id(id: &str) -> Result<(), Text> {
    let belongs = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
    if id.chars().all(belongs) && (1..=LONGEST_ID).contains(&id.chars().count()) {
        return Ok(());
    }
    Err(text!("bad-id", id = brief(id), limit = LONGEST_ID))
}

pub(crate) fn check_entries(entries: &[Entry], faults: &mut Faults) {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for Entry { key: (section, _), name, tree, .. } in entries {
        if faults.is_full() {
            return;
        }
        let count = counts.entry(section).or_default();
        *count += 1;
        if *count == MOST_ENTRIES + 1 {
            faults.add(*name, text!("too-many-entries", section = *section, limit = MOST_ENTRIES));
        }
        check_value(tree, faults);
    }
}

pub(crate) fn check_value(node: &Node, faults: &mut Faults) {
    match &node.value {
        Value::Text(text) if text.chars().nth(LONGEST_TEXT).is_some() => {
            faults.add(node.place, text!("text-too-long", limit = LONGEST_TEXT));
        }
        Value::Text(text) if text.contains(|c: char| c.is_control() && !c.is_whitespace()) => {
            faults.add(node.place, text!("control-in-text"));
        }
        Value::Letter(letter) if letter.is_control() => {
            faults.add(node.place, text!("control-character"));
        }
        Value::List(items) if items.len() > LONGEST_LIST => {
            faults.add(node.place, text!("list-too-long", limit = LONGEST_LIST));
        }
        _ => {}
    }
    let values = node.pairs().iter().map(|pair| &pair.value);
    values.chain(node.items()).for_each(|inner| check_value(inner, faults));
}
