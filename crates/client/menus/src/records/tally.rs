//! The player's tally of a creature, ability or item, in words.

use rules::{ArchiveCategory, Text, text};
use storage::{ArchiveEntry, Count};

/// A sentence for each count.
pub fn sentences(entry: &ArchiveEntry) -> Vec<Text> {
    let sentence = |(&count, &amount): (&Count, &u64)| match (count, entry.category) {
        (Count::Runs, _) => text!("tally-runs", count = amount),
        (Count::Met, _) => text!("tally-met", count = amount),
        (Count::Slain, _) => text!("tally-slain", count = amount),
        (Count::KilledYou, _) => text!("tally-killed-you", count = amount),
        (Count::Gained, _) => text!("tally-gained", count = amount),
        (Count::Used, _) => text!("tally-used", count = amount),
        (Count::DamageTaken, _) => text!("tally-taken", damage = amount),
        // The damage of a creature that has never fallen as an enemy may be that of a summon.
        (Count::DamageDealt, ArchiveCategory::Creature) => {
            text!(
                "tally-dealt-to",
                damage = amount,
                enemy = entry.counts.contains_key(&Count::Slain)
            )
        }
        (Count::DamageDealt, _) => text!("tally-dealt-with", damage = amount),
    };
    entry.counts.iter().map(sentence).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_read_as_sentences() {
        let look = rules::Rules::classic().unwrap().catalog().clans.remove(0).look;
        let counts =
            [(Count::Runs, 1), (Count::Slain, 9), (Count::KilledYou, 2), (Count::DamageDealt, 70)];
        let entry = ArchiveEntry {
            category: ArchiveCategory::Creature,
            id: String::new(),
            look,
            summary: "".into(),
            counts: counts.into(),
            group: None,
        };
        let read = sentences(&entry).into_iter().map(String::from);
        let expected = [
            "It has appeared in 1 run.",
            "You have seen 9 slain.",
            "It has killed you twice.",
            "Your side has dealt 70 damage to it.",
        ];
        assert_eq!(Vec::from_iter(read), expected);
    }
}
