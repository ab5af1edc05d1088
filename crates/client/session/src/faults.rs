//! What is wrong with the files on disk.

use std::collections::BTreeMap;

use bevy::prelude::*;
use rules::Problem;

/// The problems that the banner shows until they are mended.
#[derive(Resource, Default)]
pub struct Faults(BTreeMap<&'static str, Vec<Problem>>);

impl Faults {
    /// Replaces all that one reader of files has found. An empty list clears it.
    pub fn set(&mut self, owner: &'static str, problems: Vec<Problem>) {
        match problems.is_empty() {
            true => self.0.remove(owner),
            false => self.0.insert(owner, problems),
        };
    }

    /// Every problem, by owner.
    pub fn iter(&self) -> impl Iterator<Item = &Problem> {
        self.0.values().flatten()
    }

    /// The problems of one owner.
    pub fn of(&self, owner: &str) -> &[Problem] {
        self.0.get(owner).map_or(&[], Vec::as_slice)
    }

    /// Whether one owner has any.
    pub fn has(&self, owner: &str) -> bool {
        self.0.contains_key(owner)
    }

    /// Whether all is well.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
