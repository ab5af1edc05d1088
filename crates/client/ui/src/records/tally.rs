//! The player's tally of a creature, ability or item, in words.

use rules::ArchiveCategory;
use storage::{ArchiveEntry, Count};

/// A sentence for each count: the words before the amount, the amount, and the words after it.
pub fn sentences(entry: &ArchiveEntry) -> Vec<(&'static str, String, &'static str)> {
    let sentence = |(&count, &amount): (&Count, &u64)| {
        let runs = format!("{amount} run{}", if amount == 1 { "" } else { "s" });
        let times = match amount {
            1 => "once".into(),
            2 => "twice".into(),
            _ => format!("{amount} times"),
        };
        let (number, damage) = (amount.to_string(), format!("{amount} damage"));
        match count {
            Count::Runs => ("It has appeared in ", runs, "."),
            Count::Met => ("You have met ", number, "."),
            Count::Slain => ("You have seen ", number, " slain."),
            Count::KilledYou => ("It has killed you ", times, "."),
            Count::Gained => ("You have picked it up or bought it ", times, "."),
            Count::Used => ("You have used it ", times, "."),
            Count::DamageDealt => ("Your side has dealt ", damage, dealt(entry)),
            Count::DamageTaken => ("You have taken ", damage, " from it."),
        }
    };
    entry.counts.iter().map(sentence).collect()
}

/// The damage of a creature that has never fallen as an enemy may be that of a summon.
fn dealt(entry: &ArchiveEntry) -> &'static str {
    match entry.category {
        ArchiveCategory::Creature if entry.counts.contains_key(&Count::Slain) => " to it.",
        ArchiveCategory::Creature => " to it or with it.",
        ArchiveCategory::Ability | ArchiveCategory::Item => " with it.",
    }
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
        let read = sentences(&entry).into_iter().map(|(a, b, c)| format!("{a}{b}{c}"));
        let expected = [
            "It has appeared in 1 run.",
            "You have seen 9 slain.",
            "It has killed you twice.",
            "Your side has dealt 70 damage to it.",
        ];
        assert_eq!(Vec::from_iter(read), expected);
    }
}
