//! Pairs of runs on the same seed and clan, added up.

use std::collections::BTreeMap;

use crate::Fate;
use crate::baseline::Brief;
use crate::statistics::Mean;
use crate::totals::ByClan;

/// How many flipped seeds are kept for each direction.
const FLIPS_KEPT: usize = 15;

/// One measure on both sides, and its difference within each pair.
#[derive(Default)]
pub(crate) struct Paired {
    pub before: Mean,
    pub after: Mean,
    pub change: Mean,
}

impl Paired {
    fn add(&mut self, before: f64, after: f64) {
        self.before.add(before);
        self.after.add(after);
        self.change.add(after - before);
    }
}

#[derive(Default)]
pub(crate) struct Pairs {
    pub count: u64,
    /// Pairs whose two runs ended in the very same state.
    pub identical: u64,
    pub won_both: u64,
    pub gained: u64,
    pub lost: u64,
    pub floor: Paired,
    pub turns: Paired,
    pub health: Paired,
}

impl Pairs {
    fn add(&mut self, before: &Brief, after: &Brief) {
        self.count += 1;
        self.identical += u64::from(after.checksum.is_some() && before.checksum == after.checksum);
        match (before.outcome == Fate::Won, after.outcome == Fate::Won) {
            (true, true) => self.won_both += 1,
            (false, true) => self.gained += 1,
            (true, false) => self.lost += 1,
            (false, false) => {}
        }
        self.floor.add(before.floor.into(), after.floor.into());
        self.turns.add(before.turns as f64, after.turns as f64);
        if let Some((before, after)) = before.hp.zip(after.hp) {
            self.health.add(before.into(), after.into());
        }
    }
}

#[derive(Default)]
pub(crate) struct Comparison {
    pub pairs: ByClan<Pairs>,
    /// The first pairs that were won only after, and only before.
    pub gained: Vec<(Brief, Brief)>,
    pub lost: Vec<(Brief, Brief)>,
    /// By the kind of the unit that struck the last blow.
    pub killers: BTreeMap<String, Kills>,
}

/// The pairs in which one kind of enemy killed the player.
#[derive(Default)]
pub(crate) struct Kills {
    pub both: u64,
    pub only_before: u64,
    pub only_after: u64,
}

impl Comparison {
    pub fn add(&mut self, before: Brief, after: Brief) {
        self.pairs.update(&after.clan, |pairs| pairs.add(&before, &after));
        // A saved line with only the barest fields says nothing of its killer.
        if before.hp.is_some() {
            self.add_killers(&before, &after);
        }
        let flips = match (before.outcome == Fate::Won, after.outcome == Fate::Won) {
            (false, true) => &mut self.gained,
            (true, false) => &mut self.lost,
            _ => return,
        };
        if flips.len() < FLIPS_KEPT {
            flips.push((before, after));
        }
    }

    fn add_killers(&mut self, before: &Brief, after: &Brief) {
        if let Some(kind) = &before.killer {
            let kills = self.killers.entry(kind.clone()).or_default();
            match after.killer == before.killer {
                true => kills.both += 1,
                false => kills.only_before += 1,
            }
        }
        if let Some(kind) = after.killer.as_ref().filter(|_| after.killer != before.killer) {
            self.killers.entry(kind.clone()).or_default().only_after += 1;
        }
    }
}
