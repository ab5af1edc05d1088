//! Lays one value over another.

use std::collections::HashMap;

use text::{Text, text};

use crate::faults::Faults;
use crate::tree::{Node, Pair, Place, Tree, Value};

/// Inheriting copies an entry and `Remove` searches a list, so a small file could ask for endless
/// work. This is how many values they may go through in all.
const MOST_WORK: usize = 2_000_000;

const EDITS: [&str; 3] = ["Add", "AddFirst", "Remove"];

pub(crate) struct Merger<'a> {
    pub faults: &'a mut Faults,
    work: usize,
}

impl<'a> Merger<'a> {
    pub fn new(faults: &'a mut Faults) -> Self {
        Self { faults, work: 0 }
    }

    /// Whether there is room for this much more work. The first refusal is reported at `place`.
    pub fn affords(&mut self, work: usize, place: Place) -> bool {
        let before = self.work;
        self.work = before.saturating_add(work);
        if before <= MOST_WORK && self.work > MOST_WORK {
            let message = text!("too-much-merging", limit = MOST_WORK);
            self.faults.add_last(place, message);
        }
        self.work <= MOST_WORK
    }

    pub fn broken(&mut self, place: Place, message: Text) -> Tree {
        self.faults.add(place, message);
        Node::new(place, Value::Broken)
    }

    /// A field set to `None` stays, so that the decoder can say if there is no such field.
    pub fn merge(&mut self, base: Option<&Tree>, change: &Tree) -> Tree {
        let base = base.filter(|base| !base.is_none());
        let is_edit = |node: &Tree| EDITS.contains(&node.name());
        let value = match (base.map(|base| &base.value), &change.value) {
            (_, Value::Tuple(name, items)) if name == "Replace" && items.len() == 1 => {
                return self.merge(None, &items[0]);
            }
            (Some(Value::Broken), _) => Value::Broken,
            _ if is_edit(change) => {
                return self.edit(base, std::slice::from_ref(change), change.place);
            }
            (_, Value::List(items)) if items.iter().any(is_edit) => {
                return self.edit(base, items, change.place);
            }
            (Some(Value::Fields(old_name, old)), Value::Fields(name, new))
                if name.is_empty()
                    || old_name.is_empty()
                    || name.eq_ignore_ascii_case(old_name) =>
            {
                let name = if name.is_empty() { old_name } else { name };
                Value::Fields(name.clone(), self.merge_pairs(old, new))
            }
            (_, Value::Fields(name, new)) => {
                Value::Fields(name.clone(), self.merge_pairs(&[], new))
            }
            (Some(Value::Map(old)), Value::Map(new)) => Value::Map(self.merge_pairs(old, new)),
            (_, Value::Map(new)) => Value::Map(self.merge_pairs(&[], new)),
            _ => return change.clone(),
        };
        Node::new(change.place, value)
    }

    fn merge_pairs(&mut self, old: &[Pair], new: &[Pair]) -> Vec<Pair> {
        let places: HashMap<String, usize> =
            old.iter().map(|it| it.key.as_key()).zip(0..).collect();
        let mut merged = old.to_vec();
        for Pair { key, value } in new {
            let place = places.get(&key.as_key()).copied();
            let value = self.merge(place.map(|place| &old[place].value), value);
            match place {
                Some(place) => merged[place] = Pair { key: key.clone(), value },
                None => merged.push(Pair { key: key.clone(), value }),
            }
        }
        merged
    }

    fn edit(&mut self, base: Option<&Tree>, edits: &[Tree], place: Place) -> Tree {
        let mut list = match base.map(|base| &base.value) {
            None => Vec::new(),
            Some(Value::List(items)) => items.clone(),
            Some(_) => {
                return self.broken(place, text!("edit-of-no-list"));
            }
        };
        for edit in edits {
            let items = match edit.items() {
                [only] if EDITS.contains(&edit.name()) && matches!(only.value, Value::List(_)) => {
                    only.items()
                }
                _ => {
                    let message = text!("no-edit");
                    return self.broken(edit.place, message);
                }
            };
            let work = match edit.name() {
                "Add" => 0,
                "AddFirst" => list.len(),
                _ => edit.size.saturating_mul(list.iter().map(|item| item.size).sum()),
            };
            if !self.affords(work, edit.place) {
                return Node::new(place, Value::Broken);
            }
            match edit.name() {
                "Add" => list.extend_from_slice(items),
                "AddFirst" => list = [items, &list].concat(),
                _ => items.iter().for_each(|pattern| self.remove(&mut list, pattern)),
            }
        }
        Node::new(place, Value::List(list))
    }

    fn remove(&mut self, list: &mut Vec<Tree>, pattern: &Node) {
        let before = list.len();
        list.retain(|item| !matches(pattern, item));
        if list.len() == before {
            let message = text!("nothing-to-remove");
            self.faults.add(pattern.place, message);
        }
    }
}

/// A pattern need only say enough: `Cast` matches any `Cast(…)`, `Cast(with: "red")` any with that
/// field, and `"katana"` matches `("katana", 0.5)`.
fn matches(pattern: &Node, item: &Node) -> bool {
    let same_name = pattern.name().eq_ignore_ascii_case(item.name());
    match (&pattern.value, &item.value) {
        (Value::Word(_), _) if !item.name().is_empty() => same_name,
        (Value::Fields(_, wanted) | Value::Map(wanted), _) => {
            let has = |wanted: &Pair| {
                let is_it =
                    |it: &Pair| matches(&wanted.key, &it.key) && matches(&wanted.value, &it.value);
                item.pairs().iter().any(is_it)
            };
            same_name && wanted.iter().all(has)
        }
        (Value::Tuple(_, wanted) | Value::List(wanted), _) => {
            let alike = wanted.iter().zip(item.items()).all(|(wanted, it)| matches(wanted, it));
            same_name && wanted.len() == item.items().len() && alike
        }
        (_, Value::Tuple(_, items)) => items.first().is_some_and(|first| matches(pattern, first)),
        _ => pattern.as_key() == item.as_key(),
    }
}

/// How two things that one pack says of an entry go together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Overlap {
    /// They can be laid in the order in which they come.
    None,
    /// The first edits a list that the second gives.
    SecondFirst,
    /// Both give the same value.
    Clash,
}

pub(crate) fn overlap(first: &Node, second: &Node) -> Overlap {
    let is_edit = |node: &Node| EDITS.contains(&node.name());
    let edits = |node: &Node| is_edit(node) || node.items().iter().any(|it| is_edit(it));
    match (&first.value, &second.value) {
        _ if edits(second) => Overlap::None,
        _ if edits(first) => Overlap::SecondFirst,
        (Value::Fields(_, one) | Value::Map(one), Value::Fields(_, other) | Value::Map(other)) => {
            let values: HashMap<_, _> = one.iter().map(|it| (it.key.as_key(), &it.value)).collect();
            let shared = |it: &Pair| Some(overlap(values.get(&it.key.as_key())?, &it.value));
            other.iter().filter_map(shared).max().unwrap_or(Overlap::None)
        }
        _ => Overlap::Clash,
    }
}
