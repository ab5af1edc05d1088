//! Whether an entry of a pack changes one that lies under it, or is the pack's own.
//!
//! Entries that share an id and are not the same are kept apart. The topmost keeps the id, because
//! the pack's saves, scenarios and pictures know it by that, and each lower one is renamed.

use std::collections::BTreeMap;

use crate::scope::Key;
use crate::tree::{Node, Pair, Tree, Value};
use crate::{Manifest, Source};

/// Marks an entry as a change to one that lies under it.
const CHANGE: &str = "Change";

/// What the loader must know to lay packs over a game's own content.
pub struct Layering<'a> {
    /// How many of the first packs are the game's own.
    pub built_in: usize,
    /// The rulesets whose packs fit this one.
    pub rulesets: &'a [&'a str],
    /// Every ruleset that a manifest may name.
    pub all_rulesets: &'a [&'a str],
    /// Whether the author of a pack without a manifest knew of a built-in section and id.
    pub knew: &'a dyn Fn(&str, &str) -> Knew,
    /// Whether a pack loads without what it is to be told apart from.
    pub stands_alone: &'a dyn Fn(&[Source], Without) -> bool,
    /// The RON that says how retired words are written now.
    pub migrations: &'a str,
}

impl Default for Layering<'_> {
    /// Every pack changes those under it.
    fn default() -> Self {
        Self {
            built_in: usize::MAX,
            rulesets: &[],
            all_rulesets: &[],
            knew: &|_, _| Knew::Yes,
            stands_alone: &|_, _| false,
            migrations: "",
        }
    }
}

/// Whether a built-in id was there for a pack without a manifest to be written against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Knew {
    /// It was in every ruleset.
    Yes,
    /// It was only in some.
    Perhaps,
    /// It came later.
    No,
}

/// What a pack may not need.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Without {
    /// The other packs.
    OtherPacks,
    /// Those, and the content that only some rulesets have.
    OptionalContent,
}

/// An entry that has given way to another with its id.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Renamed {
    /// Its section.
    pub section: &'static str,
    /// The id that it was written with.
    pub written: String,
    /// The id that it has.
    pub id: String,
    /// Whether it is one of the game's own.
    pub built_in: bool,
}

impl Renamed {
    /// What the id of a built-in entry then begins with.
    pub const BUILT_IN: &str = "base-";

    /// The id that a built-in entry was written with.
    pub fn as_written(id: &str) -> &str {
        id.strip_prefix(Self::BUILT_IN).unwrap_or(id)
    }
}

/// For each id that several entries were written with, the one that each pack means by it.
pub(crate) type Aliases = BTreeMap<Key, Vec<String>>;

/// The packs of one load, and what their manifests say.
pub(crate) struct Packs<'a> {
    pub layering: &'a Layering<'a>,
    pub sources: &'a [Vec<Source>],
    pub manifests: Vec<Option<Manifest>>,
    pub stands_alone: BTreeMap<(usize, Without), bool>,
}

/// The value inside `Change(…)`, whose own brackets may be the record's.
pub(crate) fn unwrap_change(tree: &Tree) -> Option<Tree> {
    match &tree.value {
        Value::Tuple(name, items) if name == CHANGE && items.len() == 1 => Some(items[0].clone()),
        Value::Fields(name, pairs) if name == CHANGE => {
            Some(Node::new(tree.place, Value::Fields(String::new(), pairs.clone())))
        }
        _ => None,
    }
}

fn holds_text(node: &Node, id: &str) -> bool {
    let values = node.pairs().iter().map(|pair| &pair.value).chain(node.items());
    (matches!(node.value, Value::Text(_)) && node.as_key() == id)
        || values.into_iter().any(|it| holds_text(it, id))
}

/// Whether a pack names an id anywhere but in defining it.
pub(crate) fn is_used(sections: &[&Pair], id: &str) -> bool {
    sections.iter().any(|it| holds_text(&it.value, id))
}

impl Packs<'_> {
    pub fn is_built_in(&self, pack: usize) -> bool {
        pack < self.layering.built_in
    }

    /// Of the packs that have an entry with some id, the place of the one that `pack` means.
    pub fn meant_by(&self, pack: usize, owners: &[usize]) -> usize {
        let manifest = |pack: usize| self.manifests[pack].as_ref();
        let rank = |owner: usize| match (manifest(pack), manifest(owner)) {
            _ if owner == pack => 5,
            _ if owner > pack => 0,
            (Some(own), Some(other))
                if own.needs.iter().any(|it| Manifest::same_name(it, &other.name)) =>
            {
                4
            }
            (None, _) if !self.is_built_in(owner) => 3,
            _ if self.is_built_in(owner) => 2,
            _ => 1,
        };
        (0..owners.len()).max_by_key(|&index| rank(owners[index])).unwrap_or(0)
    }

    /// Whether an entry is a new one, though `owner` has one with its id. `sections` are all that
    /// its pack holds.
    pub fn is_own(
        &mut self,
        pack: usize,
        owner: usize,
        (section, id): &Key,
        entry: &Tree,
        sections: &[&Pair],
    ) -> bool {
        if entry.is_none() || entry.name() == "Replace" {
            return false;
        } else if self.manifests[pack].is_some() {
            return true;
        }
        let without = match self.is_built_in(owner).then(|| (self.layering.knew)(section, id)) {
            Some(Knew::Yes) => return false,
            Some(Knew::No) => return true,
            Some(Knew::Perhaps) => Without::OptionalContent,
            None => Without::OtherPacks,
        };
        // A look is all that many entries need, so only a use tells a new one from a new name.
        let has_look = entry.pairs().iter().any(|pair| pair.key.name() == "look");
        let (sources, test) = (&self.sources[pack], self.layering.stands_alone);
        (!has_look || is_used(sections, id))
            && *self.stands_alone.entry((pack, without)).or_insert_with(|| test(sources, without))
    }

    /// What goes before an id of this pack that has given way.
    pub fn prefix(&self, pack: usize) -> String {
        let plain = |c: char| if c.is_alphanumeric() { c } else { '_' };
        match &self.manifests[pack] {
            _ if self.is_built_in(pack) => Renamed::BUILT_IN.into(),
            Some(it) => {
                it.name.trim().to_lowercase().chars().take(30).map(plain).chain(['-']).collect()
            }
            None => format!("pack{}-", pack + 1 - self.layering.built_in),
        }
    }
}
