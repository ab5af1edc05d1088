//! What the game has gained since a pack was written must not stop that pack from taking an older entry
//! away. Such a later entry goes with what it needs, as it does with a plugin that is left out.

use std::collections::BTreeSet;

use crate::gather::Gathered;
use crate::scope::Key;
use crate::stacking::Stack;
use crate::{Knew, Layering};

/// What packs have taken away, and who can do without it.
#[derive(Clone, Default)]
pub(crate) struct Removals {
    pub gone: BTreeSet<Key>,
    later: BTreeSet<Key>,
}

impl Removals {
    pub fn new(all: &Gathered, layering: &Layering) -> Self {
        let knew = |stack: &Stack| (layering.knew)(stack.key.0, &stack.key.1) != Knew::No;
        let is_gone =
            |it: &&Stack| it.layers.last().is_some_and(|it| it.tree.is_none()) && knew(it);
        let gone = BTreeSet::from_iter(all.stacks.iter().filter(is_gone).map(|it| it.key.clone()));
        let is_later = |it: &&Stack| {
            !gone.is_empty() && it.layers.iter().all(|it| it.pack < layering.built_in) && !knew(it)
        };
        Self { later: all.stacks.iter().filter(is_later).map(|it| it.key.clone()).collect(), gone }
    }

    /// Whether an entry's need of another is to be dropped, and not reported.
    pub fn excuse(&self, user: &Key, needed: &Key) -> bool {
        self.gone.contains(needed) && self.later.contains(user)
    }
}
