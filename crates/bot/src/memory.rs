//! What the bot remembers of the floor that it is on.

use assist::navigation::Tiles;
use rules::Pos;

use crate::situation::Situation;

#[derive(Default)]
pub struct Memory {
    floor: u32,
    /// The tiles known and the points earned. While either grows, the bot is getting somewhere.
    progress: (usize, u32),
    /// The turn on which each tile was last in sight.
    pub last_seen: Tiles<u64>,
    pub trodden: Tiles<bool>,
    /// Where the enemy being chased last stood.
    pub quarry: Option<Pos>,
    /// Where the search for a missing boss is heading.
    pub patrol: Option<Pos>,
    /// Whether the bot has stood in this floor's shop since it last earned points.
    pub shopped: bool,
    /// Turns spent closing with enemies since the last progress.
    pub chased: u32,
    /// Turns spent waiting for enemies to come since the last strike or progress.
    pub waited: u32,
}

impl Memory {
    pub fn update(&mut self, now: &Situation) {
        let (seen, map) = (now.seen, &now.seen.map);
        if self.floor != seen.floor {
            let (last_seen, trodden) = (Tiles::new(map, |_| 0), Tiles::new(map, |_| false));
            *self = Self { floor: seen.floor, last_seen, trodden, ..Self::default() };
        }
        for pos in map.positions().filter(|&pos| map.is_visible(pos)) {
            self.last_seen.set(pos, seen.turn);
        }
        self.trodden.set(now.me.pos, true);
        self.quarry = self.quarry.filter(|&pos| pos != now.me.pos);
        self.patrol = self.patrol.filter(|&pos| !map.is_visible(pos));

        let known = map.positions().filter(|&pos| map.terrain(pos).is_some()).count();
        let earned = now.player.progress.total_earned;
        self.shopped = seen.shop.is_some() || (self.shopped && earned == self.progress.1);
        if self.progress != (known, earned) {
            (self.progress, self.chased, self.waited) = ((known, earned), 0, 0);
        }
    }
}
