//! Entries that lead back to themselves.

use std::collections::BTreeMap;

use text::{Text, text};

use crate::faults::Faults;
use crate::scope::{Key, Mention};
use crate::suggest::brief;

/// A way in which no entry may lead back to itself.
#[derive(Clone)]
pub struct ForbiddenLoop {
    /// Each step: a section, and the part, member or family in whose fields its entries name the
    /// next entry.
    pub steps: &'static [(&'static str, &'static str)],
    /// What is wrong, as in "a summon summons itself".
    pub cause: Text,
    /// What to do about it.
    pub advice: Text,
}

/// `a` → `b` → `a`, cut short if it is long.
pub(crate) fn chain(ring: impl Iterator<Item = impl AsRef<str>>) -> String {
    const LONGEST: usize = 8;
    let mut names: Vec<String> =
        ring.take(LONGEST + 1).map(|it| format!("`{}`", brief(it.as_ref()))).collect();
    if let Some(last) = names.get_mut(LONGEST) {
        *last = "…".into();
    }
    names.extend(names.first().cloned());
    names.join(" → ")
}

impl ForbiddenLoop {
    pub(crate) fn find(&self, entries: &BTreeMap<&Key, &[Mention]>, faults: &mut Faults) {
        let steps = |key: &Key| {
            let (section, mentions) = (key.0, entries.get(key).copied().unwrap_or_default());
            mentions.iter().filter(move |mention| {
                self.steps.iter().any(|(from, by)| *from == section && mention.within.contains(by))
            })
        };
        // For each entry that has been reached, its place on the path while it is on it.
        let mut reached: BTreeMap<&Key, Option<usize>> = BTreeMap::new();
        for &start in entries.keys() {
            if reached.contains_key(start) {
                continue;
            }
            reached.insert(start, Some(0));
            let mut path = vec![(start, steps(start), None)];
            while let Some((key, onward, taken)) = path.last_mut() {
                let Some(mention) = onward.next() else {
                    reached.insert(*key, None);
                    path.pop();
                    continue;
                };
                *taken = Some(mention.place);
                match reached.get(&mention.of) {
                    None => {
                        reached.insert(&mention.of, Some(path.len()));
                        path.push((&mention.of, steps(&mention.of), None));
                    }
                    Some(&Some(again)) if !faults.is_full() => {
                        let names = chain(
                            path[again..]
                                .iter()
                                .map(|((section, id), ..)| format!("{section}/{id}")),
                        );
                        // The step in the latest file is the one that closed the loop.
                        let place = path[again..].iter().filter_map(|step| step.2).max();
                        let message = text!(
                            "forbidden-loop",
                            cause = &self.cause,
                            chain = names,
                            advice = &self.advice
                        );
                        faults.add(place.unwrap_or(mention.place), message);
                    }
                    Some(_) => {}
                }
            }
        }
    }
}
