//! Turns what the packs say of each entry, and of its ancestors, into one value.

use std::collections::BTreeMap;

use text::text;

use crate::faults::Faults;
use crate::gather::Gathered;
use crate::loops::chain;
use crate::merge::Merger;
use crate::migrate::Migrations;
use crate::outliving::Removals;
use crate::scope::Key;
use crate::stacking::{Layer, Stack};
use crate::suggest::brief;
use crate::tree::{Node, Place, Tree, Value};
use crate::unknown;

const INHERITS: &str = "inherits";

#[derive(Clone)]
pub(crate) struct Entry {
    pub key: Key,
    /// Where the last pack to speak of it names it.
    pub name: Place,
    pub tree: Tree,
    /// The id of its first ancestor, or else its own.
    pub origin: String,
}

/// An entry's layers from the last one that starts it afresh.
struct Line<'a> {
    key: &'a Key,
    layers: &'a [Layer],
    parent: Option<&'a Tree>,
}

fn parent_of(layer: &Layer) -> Option<&Tree> {
    let is_fields = matches!(layer.tree.value, Value::Fields(..));
    let pair = layer.tree.pairs().iter().find(|pair| is_fields && pair.key.name() == INHERITS);
    pair.map(|pair| &pair.value)
}

/// None if the entry has been taken away.
fn line<'a>(stack: &'a Stack, all: &Gathered, faults: &mut Faults) -> Option<Line<'a>> {
    let (key @ (section, id), first) = (&stack.key, stack.layers.first()?);
    let parent = |layer| parent_of(layer).filter(|_| !id.is_empty());
    let removed = stack.layers.iter().rposition(|layer| layer.tree.is_none() && !id.is_empty());
    if removed.is_some() && first.tree.is_none() && !all.hidden.contains(id) && !faults.is_full() {
        let others = all.stacks.iter().filter(|it| it.key.0 == *section && it.key != *key);
        faults.add(first.name, unknown(crate::noun("id"), id, others.map(|it| it.key.1.as_str())));
    }
    let layers = &stack.layers[removed.map_or(0, |index| index + 1)..];
    let afresh = layers.iter().rposition(|layer| parent(layer).is_some());
    let layers = &layers[afresh.unwrap_or(0)..];
    Some(Line { key, layers, parent: parent(layers.first()?) })
}

/// Every entry in force, in order.
pub(crate) fn resolve(
    all: &Gathered,
    migrations: &Migrations,
    removals: &mut Removals,
    faults: &mut Faults,
) -> Vec<Entry> {
    let mut lines: Vec<Line> = all.stacks.iter().filter_map(|it| line(it, all, faults)).collect();
    lines.retain(|line| {
        let parent = line.parent.map(|node| (line.key.0, node.as_key().to_string()));
        let goes_too = parent.is_some_and(|parent| removals.excuse(line.key, &parent));
        removals.gone.extend(goes_too.then(|| line.key.clone()));
        !goes_too
    });
    let places: BTreeMap<&Key, usize> = lines.iter().map(|line| line.key).zip(0..).collect();
    let find_parent = |line: &Line| {
        let (section, node) = (line.key.0, line.parent?);
        let id = all.names.meant(node.place, section, node.as_key());
        let found = places.get(&(section, id.clone())).copied();
        if !matches!(node.value, Value::Text(_)) {
            faults.add(node.place, text!("expected-id", found = node.description()));
        } else if found.is_none() && !all.hidden.contains(&id) && !faults.is_full() {
            let others = places.keys().filter(|key| key.0 == section && **key != line.key);
            faults
                .add(node.place, unknown(crate::noun("id"), &id, others.map(|key| key.1.as_str())));
        }
        found
    };
    let parents: Vec<Option<usize>> = lines.iter().map(find_parent).collect();

    let mut merger = Merger::new(faults);
    let mut entries: Vec<Option<Entry>> = vec![None; lines.len()];
    let mut visited = vec![false; lines.len()];
    for start in 0..lines.len() {
        // Chains may be far longer than the call stack is deep.
        let (mut path, mut next) = (Vec::new(), Some(start));
        while let Some(index) = next.filter(|&index| !visited[index]) {
            visited[index] = true;
            path.push(index);
            next = parents[index];
        }
        if let Some(again) = path.iter().position(|&index| Some(index) == next) {
            report_loop(&lines, &path[again..], merger.faults);
        }
        for &index in path.iter().rev() {
            let parent = parents[index].and_then(|parent| entries[parent].as_ref());
            entries[index] = Some(build(&lines[index], parent, migrations, &mut merger));
        }
    }
    entries.into_iter().flatten().collect()
}

fn report_loop(lines: &[Line], ring: &[usize], faults: &mut Faults) {
    let first = &lines[ring[0]];
    let names = chain(ring.iter().map(|&index| lines[index].key.1.as_str()));
    let message = text!("inherits-from-itself", id = brief(&first.key.1), chain = names);
    faults.add(first.parent.map_or(first.layers[0].name, |node| node.place), message);
}

fn build(
    line: &Line,
    parent: Option<&Entry>,
    migrations: &Migrations,
    merger: &mut Merger,
) -> Entry {
    let (first, later) = (&line.layers[0], &line.layers[1..]);
    let lay = |merger: &mut Merger, base: Option<&Tree>, change: &Tree| {
        let change = migrations.apply(change, base, merger.faults);
        merger.merge(base, &change)
    };
    let start = match (line.parent, parent) {
        (None, _) => lay(merger, None, &first.tree),
        (Some(node), Some(parent)) if merger.affords(parent.tree.size, node.place) => {
            let own = first.tree.pairs().iter().filter(|pair| pair.key.name() != INHERITS);
            let own = Value::Fields(first.tree.name().into(), own.cloned().collect());
            lay(merger, Some(&parent.tree), &Node::new(first.tree.place, own))
        }
        _ => Node::new(first.tree.place, Value::Broken),
    };
    Entry {
        key: line.key.clone(),
        name: later.last().unwrap_or(first).name,
        tree: later.iter().fold(start, |base, layer| lay(merger, Some(&base), &layer.tree)),
        origin: parent.map_or(&line.key.1, |parent| &parent.origin).clone(),
    }
}
