//! The content on both sides of a reload. A recording carries it, because the files have changed
//! by the time that anyone runs it again.

use std::collections::{BTreeMap, BTreeSet};

use rules::{Checksum, Rules, Source};
use serde::{Deserialize, Serialize};

use super::{is_bare, label};

/// The most bytes of text in one frame, which must stay within a line's limit.
const MOST_TEXT: usize = 4 << 20;

/// Some versions of the content. No file's name is kept, since a path may be private.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct ContentVersions {
    /// For the fingerprint of some rules, the checksums of their files, by pack.
    packs: BTreeMap<String, Vec<Vec<String>>>,
    /// The text that has a checksum.
    texts: BTreeMap<String, String>,
}

impl ContentVersions {
    /// Describes these rules, without the texts that were `written` in earlier frames.
    pub fn of(all: [&Rules; 2], written: &mut BTreeSet<String>) -> Self {
        let (mut versions, mut size) = (Self::default(), 0);
        for rules in all {
            let mut keep = |source: &Source| {
                let text = source.text().unwrap_or_default();
                let key = Checksum::of_text(&text).to_string();
                if size + text.len() <= MOST_TEXT && written.insert(key.clone()) {
                    size += text.len();
                    versions.texts.insert(key.clone(), text);
                }
                key
            };
            let packs = rules.sources().iter().map(|it| it.iter().map(&mut keep).collect());
            versions.packs.insert(label(rules), packs.collect());
        }
        versions
    }

    pub fn extend(&mut self, more: Self) {
        self.packs.extend(more.packs);
        self.texts.extend(more.texts);
    }

    /// The rules with a fingerprint: those at hand, or their mechanics with recorded content.
    pub fn rules(&self, fingerprint: &str, at_hand: &Rules) -> Option<Rules> {
        let fits = |rules: &Rules| is_bare(fingerprint) || super::is_label_of(fingerprint, rules);
        let is_recorded = is_bare(fingerprint) && self.packs.contains_key(fingerprint);
        if fits(at_hand) && !is_recorded {
            return Some(at_hand.clone());
        }
        // A short list could otherwise name one long text without end.
        let mut room = 16 * MOST_TEXT;
        let mut source = |key: &String| {
            let text = self.texts.get(key)?;
            room = room.checked_sub(text.len())?;
            Some(Source::new(format!("{key}.ron"), text.clone().into_bytes()))
        };
        let packs = self.packs.get(fingerprint)?.iter();
        let packs =
            packs.map(|pack| pack.iter().map(&mut source).collect()).collect::<Option<_>>()?;
        at_hand.ruleset().load_instead(packs).ok().filter(fits)
    }
}
