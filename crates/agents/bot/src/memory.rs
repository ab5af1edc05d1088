//! What a bot keeps from one command to the next.

use rules::{Pos, ProgressView};

use crate::exploring::Route;
use crate::fight::{Partners, Resolve};
use crate::known_map::KnownMap;
use crate::pachinko::Gamble;
use crate::shopping::Shops;
use crate::siege::Siege;
use crate::situation::Situation;

/// The most free commands before a turn is let pass.
const MOST_FREE_COMMANDS: u32 = 300;
/// Turns without progress after which it tries walking away from a fight, then fighting again.
const STALEMATE: u64 = 80;

#[derive(Default)]
pub struct Memory {
    /// The id of the style that it was told to play.
    pub style: Option<String>,
    /// What it was told to begin with.
    pub opening: Option<rules::Command>,
    /// The ids of what it has put on since it was last content with its gear.
    pub tried_on: Vec<String>,
    /// Whether it goes on into the Descent after a victory.
    pub descends: bool,
    pub known_map: KnownMap,
    pub route: Route,
    pub resolve: Resolve,
    pub partners: Partners,
    pub siege: Siege,
    pub shops: Shops,
    pub gamble: Gamble,
    /// Where enemies that may still live were last seen.
    pub sightings: Vec<Pos>,
    /// The most health that any enemy has had.
    pub toughest: i32,
    /// The hardest single hit that any enemy has had.
    pub hardest: i32,
    /// The most damage a turn of any domain that an enemy has known.
    pub worst_domain: i32,
    /// The carried stacks, the vows in force and whether food was short, when the gear was last found to be right.
    pub dressed: Option<(usize, usize, bool)>,
    /// The rings that it has taken off on this floor. A ring can seem better off the hand than on it.
    pub taken_off: Vec<String>,
    /// Turns since the last points, new tile or new floor.
    pub idle: u64,
    /// The turns that the dawdler has idled away on this floor.
    pub loitered: u32,
    progress: (u32, usize),
    floor: u32,
    turn: Option<u64>,
    free_commands: u32,
}

impl Memory {
    pub fn update(&mut self, now: &Situation) {
        let seen = now.seen;
        if self.floor != seen.floor || !self.known_map.fits(&seen.map) {
            (self.floor, self.known_map) = (seen.floor, KnownMap::new(&seen.map));
            (self.route, self.gamble, self.siege, self.idle, self.loitered) = Default::default();
            self.sightings.clear();
            self.taken_off.clear();
            self.shops.leave_floor();
        }
        if self.turn.replace(seen.turn) == Some(seen.turn) {
            self.free_commands += 1;
            return;
        }
        self.free_commands = 0;
        self.resolve.begin_turn();
        self.siege.note(now);
        self.known_map.tread(now.me.pos);
        self.sightings.retain(|&pos| !seen.map.is_visible(pos));
        for enemy in seen.enemies().filter(|it| !crate::siege::is_dormant(it)) {
            self.sightings.push(enemy.pos);
            self.partners.note(enemy);
            // What its resolve keeps it from losing in a turn is no reason to strike harder.
            let share = Some(enemy.qualities.get(&territories::RESOLVE))
                .filter(|&it| it > 0)
                .unwrap_or(100);
            let at_once = i64::from(enemy.max_hp) * i64::from(share.min(100)) / 100;
            self.toughest = self.toughest.max(at_once as i32);
            self.hardest = self.hardest.max(enemy.attack);
            let domains = enemy.profiles.iter().filter(|it| it.domain);
            self.worst_domain = domains.fold(self.worst_domain, |most, it| most.max(it.damage));
        }
        let progress = (ProgressView::of(now.player).total_earned, self.known_map.known());
        self.idle = if progress == self.progress { self.idle + 1 } else { 0 };
        self.progress = progress;
        // What cannot follow cannot be drawn off harmful ground either.
        let patience = if self.siege.is_known() { STALEMATE } else { STALEMATE * 2 };
        self.known_map.reckless = self.idle >= patience;
    }

    /// Whether a few of the hardest hits that it has seen would kill the player.
    pub fn is_frail(&self, now: &Situation) -> bool {
        self.hardest.max(8) > now.me.hp / 5
    }

    pub fn is_dithering(&self) -> bool {
        self.free_commands >= MOST_FREE_COMMANDS
    }

    /// Whether enemies are left alone for now, because fighting them has led nowhere.
    pub fn is_walking_away(&self) -> bool {
        self.idle / STALEMATE % 3 == 2
    }

    /// Whether a fight has gone on so long that only attacking will do.
    pub fn is_out_of_patience(&self) -> bool {
        self.idle >= STALEMATE
    }
}
