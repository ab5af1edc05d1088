//! Telling when a bot is getting nowhere.

use rules::{Observation, ProgressView};

/// The most commands in a row that may bring neither points nor a deeper floor.
pub const STALL_LIMIT: usize = 1500;

/// How long ago a run last went deeper or earned points.
#[derive(Default)]
pub(crate) struct StallDetector {
    deepest: u32,
    earned: u32,
    floor: u32,
    fruitless: usize,
}

impl StallDetector {
    /// Takes what is seen before each command, and says whether [`STALL_LIMIT`] has been reached.
    pub fn stalls_at(&mut self, seen: &Observation) -> bool {
        let experience =
            seen.get::<levelling::GrowthView>().map_or(0, |it| it.experience.unsigned_abs());
        let earned = ProgressView::of(&seen.player).total_earned + experience;
        // The way back is as much progress as the way down.
        let climbs = std::mem::replace(&mut self.floor, seen.floor) > seen.floor && seen.bottomless;
        let progressed = climbs || seen.floor > self.deepest || earned > self.earned;
        (self.deepest, self.earned) = (self.deepest.max(seen.floor), earned);
        self.fruitless = if progressed { 0 } else { self.fruitless + 1 };
        self.fruitless >= STALL_LIMIT
    }
}
