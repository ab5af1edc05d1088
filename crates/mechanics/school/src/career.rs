//! All that a profile holds: what its runs have earned, and what its player has chosen.

use serde::{Deserialize, Serialize};

use crate::Counts;

/// The names that several systems count under. They are stored, so none may change.
pub mod names {
    /// 1 for each run.
    pub const RUNS: &str = "runs";
    /// 1 for a run that was won.
    pub const VICTORIES: &str = "victories";
    /// The deepest floor of the tower.
    pub const FLOOR: &str = "floor";
    /// The floors past the last one.
    pub const DEPTH: &str = "depth";
    /// Experience, by where it came from.
    pub const EXPERIENCE: &str = "experience";
    /// By clan, one more than the difficulty at which it won.
    pub const CLEARED: &str = "cleared";
    /// By boss or named curse, one more than the difficulty at which it was slain.
    pub const SLAIN: &str = "slain";
    /// By clan, 1 for a run of it.
    pub const CLANS: &str = "clans";
    /// By land, 1 for a run through it.
    pub const LANDS: &str = "lands";
    /// By relic, 1 for a run that had it.
    pub const RELICS: &str = "relics";
    /// By creature, or else by cause, 1 for a run that it ended.
    pub const KILLERS: &str = "killers";
    /// The floors beyond the first of a run that counted nothing itself.
    pub const PLAIN_FLOORS: &str = "plain/floors";
    /// 1 for such a run that was won.
    pub const PLAIN_VICTORIES: &str = "plain/victories";
    /// Among the choices, the materials that have been spent.
    pub const SPENT: &str = "spent";
    /// Among the choices, what is pledged on the next run: its materials and its rite.
    pub const PLEDGED: &str = "pledged";
    /// 1 for a run that carried a pledge, which is then released.
    pub const PLEDGE_CARRIED: &str = "pledge_carried";
    /// By rite and material, what a pledge has cost. Only the best counts, so it is paid once.
    pub const PAID: &str = "paid";
    /// Among the choices, that runs take no bonus.
    pub const NO_BONUSES: &str = "switches/no_bonuses";
    /// Among the choices, that everything is open.
    pub const ALL_OPEN: &str = "switches/all_open";
    /// Among the choices, that everything has been open at some time.
    pub const MARKED: &str = "switches/marked";
}

/// A profile. It names no content by type, so any ruleset and any packs can read it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Career {
    /// Each count, summed over all ranked runs.
    pub totals: Counts,
    /// The most that each came to in one run.
    pub bests: Counts,
    /// Those of the last ranked run.
    pub last: Counts,
    /// What the bests that it raised were before.
    bests_before: Counts,
    /// What has been bought, set and taken along.
    pub choices: Counts,
}

impl Career {
    /// Takes in what a ranked run has earned.
    pub fn add_run(&mut self, earned: &Counts) {
        self.bests_before = Counts::default();
        for (name, number) in earned.iter() {
            self.bests_before.set(name, self.bests.get(name));
            self.totals.add(name, number);
            self.bests.raise(name, number);
        }
        if earned.get(names::PLEDGE_CARRIED) > 0 {
            let pledged =
                Vec::from_iter(self.choices.under(names::PLEDGED).map(|it| it.0.to_owned()));
            for name in pledged {
                self.choices.set(&format!("{}/{name}", names::PLEDGED), 0);
            }
        }
        self.last.clone_from(earned);
    }

    /// Takes in some choices.
    pub fn choose(&mut self, changes: &[(String, u64)]) {
        changes.iter().for_each(|(name, number)| self.choices.set(name, *number));
    }

    /// As it was before its last run.
    #[must_use]
    pub fn before_last_run(&self) -> Self {
        let mut before = Self { last: Counts::default(), ..self.clone() };
        for (name, number) in self.last.iter() {
            before.totals.set(name, self.totals.get(name).saturating_sub(number));
            before.bests.set(name, self.bests_before.get(name));
        }
        before
    }

    /// One that has had only this one's last run.
    #[must_use]
    pub fn only_last_run(&self) -> Self {
        let mut alone = Self::default();
        alone.add_run(&self.last);
        alone
    }

    /// Whether everything has been opened by the switch at some time.
    pub fn is_marked(&self) -> bool {
        self.choices.get(names::MARKED) > 0
    }
}

/// What a run earns that counted nothing itself, being of another ruleset or an earlier version. Its
/// victory opens things only if it was won in the School's own tower.
pub fn credit(clan: &str, floor: u32, is_won: bool, is_own_tower: bool) -> Counts {
    let mut counts = Counts::default();
    counts.set(names::RUNS, 1);
    counts.set(names::PLAIN_FLOORS, floor.saturating_sub(1).into());
    counts.set(names::PLAIN_VICTORIES, is_won.into());
    if is_own_tower {
        counts.set(names::FLOOR, floor.into());
        counts.set(names::VICTORIES, is_won.into());
        counts.set(&format!("{}/{clan}", names::CLANS), 1);
        counts.set(&format!("{}/{clan}", names::CLEARED), is_won.into());
    }
    counts
}
