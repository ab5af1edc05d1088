//! The loaded rulesets, and which of them new runs use.

use bevy::prelude::*;
use rules::{Rules, Setup};

/// The rules that new runs use, and the choices that creation starts from.
#[derive(Resource)]
pub struct Lobby {
    /// The chosen ruleset.
    pub rules: Rules,
    /// The command line's choices at first, and afterwards the last run's with a fresh seed.
    pub setup: Setup,
    others: Vec<Rules>,
}

impl Lobby {
    /// The ruleset that the menus suggest.
    pub const SUGGESTED: &str = "haunted";

    /// A lobby with one ruleset.
    pub fn new(rules: Rules, setup: Setup) -> Self {
        Self { rules, setup, others: Vec::new() }
    }

    /// Every ruleset that the content fits, the chosen one first.
    pub fn all(&self) -> impl Iterator<Item = &Rules> {
        std::iter::once(&self.rules).chain(&self.others)
    }

    /// The latest content of the ruleset with this name.
    pub fn named(&self, ruleset: &str) -> Option<&Rules> {
        self.all().find(|rules| rules.name() == ruleset)
    }

    /// Adds a ruleset, or gives it other content.
    pub fn offer(&mut self, rules: Rules) {
        let mut all = std::iter::once(&mut self.rules).chain(&mut self.others);
        match all.find(|known| known.name() == rules.name()) {
            Some(known) => *known = rules,
            None => self.others.push(rules),
        }
    }

    /// Takes these rulesets in place of all that it has, and keeps its choice if it can.
    pub(crate) fn replace(&mut self, mut all: Vec<Rules>) {
        if let Some(rules) = all.pop() {
            let chosen = std::mem::replace(&mut self.rules, rules).name();
            self.others = all;
            self.choose(chosen);
        }
        // Its clan or its purchases may have gone with a pack.
        if rules::Game::new(&self.rules, &self.setup).is_err() {
            let earlier = std::mem::take(&mut self.setup);
            (self.setup.seed, self.setup.name) = (earlier.seed, earlier.name);
        }
    }

    /// Has new runs use the ruleset with this name, if it is loaded.
    pub fn choose(&mut self, ruleset: &str) {
        if let Some(other) = self.others.iter_mut().find(|rules| rules.name() == ruleset) {
            std::mem::swap(&mut self.rules, other);
        }
    }
}
